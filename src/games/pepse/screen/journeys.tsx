// Pepse's review: where two runs in one world went, and the chains that they made.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, grouped } from '../../../core/words.ts';
import type { Recorder } from '../../../runs/run.ts';
import { BEST_CHAIN } from '../rules/body.ts';
import type { PepseConfig } from '../rules/config.ts';
import { World } from '../rules/world.ts';
import { PENS, type Pen } from './art/trail.ts';
import { type Journey, journeyOf } from './journey.ts';
import { JourneyMap } from './journey-map.tsx';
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
        {score > 0 && <b>{grouped(score)} points</b>}{' '}
        <p class="muted">
          {fruit.length === 0
            ? '0 fruit picked'
            : `${counted(fruit.length, 'fruit', 'fruit')} in ${counted(chains.length, 'chain')}, the longest of ${Math.max(...chains)}`}
        </p>
      </header>
      <ol class="journey-chains" aria-label="Chains, in order">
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
  const world = useMemo(() => new World(played.config as PepseConfig, played.seed), [played]);
  return (
    <div class="journeys">
      <JourneyMap world={world} journeys={journeys} />
      <Harvest title="Played" journey={journeys[0]} pen={PENS[0]} />
      <Harvest title="The coach" journey={journeys[1]} pen={PENS[1]} />
    </div>
  );
}
