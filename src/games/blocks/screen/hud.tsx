import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { type Message, msg } from '../../../core/message.ts';
import { formatTicks, grouped } from '../../../core/words.ts';
import { upright } from '../../../engine/input/device.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { Arena, Field, Gauge, Stat } from '../../../ui/arena.tsx';
import { t } from '../../../ui/text.ts';
import { TERMS } from '../rules/config.ts';
import type { Tally } from '../rules/state.ts';
import type { BlocksView } from '../rules/view.ts';
import { aspectOf, RAIL_SHARE } from './layout.ts';
import { touchControls } from './settings.ts';
import { GestureSurface, thumbsFor } from './touch.tsx';
import type { BlocksTypes } from './types.ts';
import './hud.css';

/** Over a second at least, or the first piece would show as sixty a second. */
function piecesPerSecond({ pieces, ticks }: BlocksView): string {
  return ((pieces * TICKS_PER_SECOND) / Math.max(ticks, TICKS_PER_SECOND)).toFixed(2);
}

function Stats({ run }: { run: ShownRun<BlocksTypes> }): JSX.Element {
  const view = run.view.value;
  const { mode, score, level, lines, goal, ticks, timeLimit, pieces } = view;
  const [clock, hundredths] = formatTicks(timeLimit === null ? ticks : timeLimit - ticks, true).split('.');
  const timed = mode === 'sprint' || mode === 'ultra';
  return (
    <>
      {mode === 'sprint' && <Stat id="pieces" label={t('Pieces')} value={pieces} />}
      {mode === 'versus' && <Stat id="attack" label={t('Attack')} value={view.attack} />}
      {mode !== 'sprint' && mode !== 'versus' && <Stat id="score" label={t('Score')} value={grouped(score)} />}
      {mode === 'marathon' && <Stat id="level" label={t('Level')} value={level} />}
      <Stat id="rows" label={t('Rows')} value={grouped(lines)} unit={goal === null ? undefined : `/${goal}`} tight>
        {goal !== null && <Gauge share={lines / goal} />}
      </Stat>
      <Stat id="pieces-per-second" label={t('Pieces/s')} value={piecesPerSecond(view)} />
      <Stat id="time" label={t('Time')} value={clock} unit={timed ? `.${hundredths}` : undefined} tight />
    </>
  );
}

export function Hud({ run, play }: { run: ShownRun<BlocksTypes>; play: Play | null }): JSX.Element {
  const { mode } = run.config;
  const thumbs = play && touchControls.value === 'buttons' ? thumbsFor(play, TERMS[mode].modern) : undefined;
  const arena = (
    <Arena
      class={`blocks blocks-${mode}`}
      aspect={aspectOf(mode, upright.value ? 'slim' : 'full')}
      stats={<Stats run={run} />}
      thumbs={thumbs}
    >
      <Field role="img" aria-label={t('The well')} />
    </Arena>
  );
  return (
    <div style={{ '--rail-share': RAIL_SHARE }}>
      {play ? (
        <GestureSurface run={run} play={play}>
          {arena}
        </GestureSurface>
      ) : (
        arena
      )}
    </div>
  );
}

const CLEARS: [keyof Tally, Message][] = [
  ['singles', msg('Singles')],
  ['doubles', msg('Doubles')],
  ['triples', msg('Triples')],
  ['quads', msg('Quads')],
];
const FEATS: [keyof Tally, Message][] = [
  ['spins', msg('T-spins')],
  ['backToBacks', msg('Back to back')],
  ['bestCombo', msg('Best combo')],
  ['perfectClears', msg('All clears')],
];

/** For the end screen. */
export function Summary({ view }: { view: BlocksView }): JSX.Element {
  const tally = { ...view.tally, spins: view.tally.spins + view.tally.miniSpins };
  const counts = TERMS[view.mode].modern ? [...CLEARS, ...FEATS] : CLEARS;
  const figures = [
    ['rows', t('Rows'), grouped(view.lines)],
    ['pieces', t('Pieces'), grouped(view.pieces)],
    ['pieces-per-second', t('Pieces/s'), piecesPerSecond(view)],
    view.ending === 'goal' && view.mode === 'sprint'
      ? ['score', t('Score'), grouped(view.score)]
      : ['time', t('Time'), formatTicks(view.ticks)],
    ...counts.map(([field, label]) => [field, t(label), grouped(tally[field])]),
  ];
  return (
    <dl class="blocks-summary">
      {figures.map(([id, label, value]) => (
        <div key={id} data-figure={id} data-none={value === '0'}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
