import { useComputed } from '@preact/signals';
import { ArrowLeftRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Message, msg } from '../../../core/message.ts';
import type { ShownRun } from '../../../engine/screen.ts';
import { Arena, Field, Gauge, Stat } from '../../../ui/arena.tsx';
import { Button } from '../../../ui/button.tsx';
import { Stars } from '../../../ui/stars.tsx';
import { numberOf, rich, t } from '../../../ui/text.ts';
import { starLimits, starsFor } from '../levels/built-in.ts';
import { BOMB, INDESTRUCTIBLE, KIND_NAMES, LIGHTNING, STAR } from '../rules/kinds.ts';
import { hasPressure } from '../rules/pressure.ts';
import type { BubblesControls } from './controls.ts';
import { aspectOf } from './layout.ts';
import { parOf, starsOfWin } from './levels.tsx';
import { BubbleIcon } from './pictures.tsx';
import { Sights } from './sights.tsx';
import { OpeningRules, SurvivalStats, SurvivalSummary } from './survival-hud.tsx';
import type { BubblesTypes } from './types.ts';
import './hud.css';

type BubblesRun = ShownRun<BubblesTypes>;

const FEW_SHOTS = 5;

const LESSONS: Record<string, Message> = {
  [BOMB]: msg('Bursts all its neighbours.'),
  [LIGHTNING]: msg('Bursts its whole row.'),
  [STAR]: msg('Bursts every bubble of your shot’s colour.'),
  [INDESTRUCTIBLE]: msg('Never bursts. Cut it loose, or leave it.'),
};

function parIn({ config, seed }: BubblesRun): number | undefined {
  return config.mode === 'level' ? parOf(config.level, seed) : undefined;
}

export function Legend({ kinds = Object.keys(LESSONS) }: { kinds?: readonly string[] }): JSX.Element {
  return (
    <ul class="bubbles-legend">
      {kinds.map((kind) => (
        <li key={kind}>
          <BubbleIcon kind={kind} />
          <p>
            <b>{t(KIND_NAMES[kind])}</b> {t(LESSONS[kind])}
          </p>
        </li>
      ))}
    </ul>
  );
}

function Stats({ run }: { run: BubblesRun }): JSX.Element {
  // The view is new at every tick, and these change far less often.
  const score = useComputed(() => run.view.value.score).value;
  const fired = useComputed(() => run.view.value.fired).value;
  const queue = useComputed(() => run.view.value.queue).value;
  const { shotsLeft } = run.view.peek();
  const par = parIn(run);
  return (
    <>
      <Stat id="score" label={t('Score')} value={numberOf(score)} />
      <Stat id="shots" label={t('Shots')} value={fired} unit={par === undefined ? undefined : t('par {par}', { par })}>
        {par !== undefined && <Stars count={starsFor(fired, par)} size={16} />}
      </Stat>
      <Stat id="shots-left" label={t('Shots left')} value={numberOf(shotsLeft)}>
        <Gauge share={shotsLeft / (shotsLeft + fired)} low={shotsLeft <= FEW_SHOTS} />
        <span class="unseen">
          {t('Loaded first: {colours}', { colours: [...queue].map((colour) => t(KIND_NAMES[colour])).join(', ') })}
        </span>
      </Stat>
    </>
  );
}

function VersusStats({ run }: { run: BubblesRun }): JSX.Element {
  const attack = useComputed(() => run.view.value.attack).value;
  const fired = useComputed(() => run.view.value.fired).value;
  return (
    <>
      <Stat id="attack" label={t('Attack')} value={attack} />
      <Stat id="shots" label={t('Shots')} value={fired} />
    </>
  );
}

/** It lies over the waiting bubbles, so a tap on them swaps too. */
export function SwapButton({ controls }: { controls: BubblesControls }): JSX.Element | null {
  if (!controls.isPlayed) return null;
  return (
    <Button
      keepsFocus
      kind="quiet"
      class="bubbles-swap"
      icon={ArrowLeftRight}
      label={t('Swap bubbles')}
      onClick={() => controls.press('swap')}
    />
  );
}

const STATS = { level: Stats, random: Stats, versus: VersusStats, survival: SurvivalStats };

export function Hud({ controls }: { controls: BubblesControls }): JSX.Element {
  const { run } = controls;
  const { mode, width, rows } = useRef(run.view.peek()).current;
  const kinds = Object.keys(LESSONS).filter((kind) => rows.some((row) => row.includes(kind)));
  const ModeStats = STATS[mode];
  return (
    <Sights controls={controls}>
      <Arena
        class={`bubbles-arena bubbles-${mode}`}
        aspect={aspectOf({ mode, width })}
        stats={<ModeStats run={run} />}
        aside={mode === 'survival' ? <OpeningRules run={run} /> : kinds.length > 0 && <Legend kinds={kinds} />}
      >
        <Field>{hasPressure(mode) && <SwapButton controls={controls} />}</Field>
      </Arena>
    </Sights>
  );
}

function parAndNextGoal(par: number, stars: number): string {
  const { two, three } = starLimits(par);
  if (stars === 1) return t('Par is {par}. {two, plural, one {# shot} other {# shots}} earn two stars.', { par, two });
  if (stars === 2)
    return t('Par is {par}. {three, plural, one {# shot} other {# shots}} earn all three.', { par, three });
  return t('Par is {par}.', { par });
}

export function Summary({ run }: { run: BubblesRun }): JSX.Element {
  if (run.config.mode === 'survival') return <SurvivalSummary view={run.view.value} />;
  const { score, fired, ending } = run.view.value;
  const par = ending === 'cleared' ? parIn(run) : undefined;
  const { config, seed } = run;
  const stars = ending === 'cleared' && config.mode === 'level' ? starsOfWin(config.level, seed, fired) : 0;

  return (
    <div class="bubbles-summary">
      {stars > 0 && <Stars count={stars} size={46} />}
      <p>{rich('Score <b>{score, number}</b>', { score })}</p>
      {par !== undefined && <p class="muted">{parAndNextGoal(par, stars)}</p>}
    </div>
  );
}
