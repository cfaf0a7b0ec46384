// Pepse's review: where two runs in one world went, and the chains that they made.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Recorder } from '../../../runs/run.ts';
import { t } from '../../../ui/text.ts';
import { BEST_CHAIN } from '../rules/body.ts';
import type { PepseConfig } from '../rules/config.ts';
import { PENS, type Pen } from './art/trail.ts';
import { type Journey, journeyOf } from './journey.ts';
import { JourneyMap } from './journey-map.tsx';
import { landOf } from './scenery/land.ts';
import './journeys.css';

function Harvest({ title, journey, pen }: { title: string; journey: Journey; pen: Pen }): JSX.Element {
  const { fruit, chains, score } = journey;
  return (
    <section class="panel stack journey" style={{ '--hue': pen.colour }}>
      <header>
        <svg width={40} height={8} aria-hidden="true">
          <path d="M2 4h36" stroke-dasharray={pen.dashes.join(' ')} />
        </svg>
        <h2>{title}</h2>
        {score > 0 && <b>{t('{score, number} points', { score })}</b>}{' '}
        <p class="muted">
          {fruit.length === 0
            ? t('0 fruit picked')
            : t('{fruit, number} fruit in {chains, plural, one {# chain} other {# chains}}, the longest of {longest}', {
                fruit: fruit.length,
                chains: chains.length,
                longest: Math.max(...chains),
              })}
        </p>
      </header>
      <ol class="journey-chains" aria-label={t('Chains, in order')}>
        {chains.map((length, index) => (
          <li key={index} class="badge" data-long={length >= BEST_CHAIN}>
            ×{length}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Journeys({ played, coached }: { played: Recorder; coached: Recorder }): JSX.Element {
  const journeys = useMemo(() => [played, coached].map((run) => journeyOf(run, coached.ticks)), [played, coached]);
  const land = useMemo(() => landOf(played.config as PepseConfig, played.seed), [played]);
  return (
    <div class="journeys">
      <JourneyMap land={land} journeys={journeys} />
      <Harvest title={t('Played')} journey={journeys[0]} pen={PENS[0]} />
      <Harvest title={t('The coach')} journey={journeys[1]} pen={PENS[1]} />
    </div>
  );
}
