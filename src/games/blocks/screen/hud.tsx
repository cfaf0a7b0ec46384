import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { formatTicks } from '../../../core/words.ts';
import { upright } from '../../../engine/input/device.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { Arena, Field, Gauge, Stat } from '../../../ui/arena.tsx';
import { numberOf, t } from '../../../ui/text.ts';
import { TERMS } from '../rules/config.ts';
import type { BlocksView } from '../rules/view.ts';
import type { Grader } from './finesse/grader.ts';
import { aspectOf, RAIL_SHARE } from './layout.ts';
import { liveFinesse, touchControls } from './settings.ts';
import { GestureSurface, thumbsFor } from './touch.tsx';
import { PracticePanel } from './training/practice-panel.tsx';
import { LatestSplit } from './training/splits.tsx';
import { trainingOf } from './training/training.ts';
import type { BlocksTypes } from './types.ts';
import './hud.css';

/** Over a second at least, or the first piece would show as sixty a second. */
export function piecesPerSecond({ pieces, ticks }: BlocksView): string {
  return numberOf((pieces * TICKS_PER_SECOND) / Math.max(ticks, TICKS_PER_SECOND), 2);
}

function Finesse({
  faults,
  keysPerPiece,
  pieces,
}: Pick<Grader, 'faults' | 'keysPerPiece'> & { pieces: number }): JSX.Element {
  // Pieces that were placed without keys are not graded.
  const isKnown = pieces === 0 || keysPerPiece > 0;
  return (
    <>
      <Stat id="faults" label={t('Faults')} value={isKnown ? faults : '–'} />
      <Stat id="keys-per-piece" label={t('Keys/piece')} value={isKnown ? numberOf(keysPerPiece, 2) : '–'} />
    </>
  );
}

function PracticeStats({ run, view }: { run: ShownRun<BlocksTypes>; view: BlocksView }): JSX.Element {
  const most = view.practice?.lesson?.pieces;
  const { faults, keysPerPiece } = trainingOf(run).finesse();
  return (
    <>
      <Stat id="pieces" label={t('Pieces')} value={view.pieces} unit={most ? `/${most}` : undefined} tight />
      <Stat id="rows" label={t('Rows')} value={numberOf(view.lines)} />
      <Finesse faults={faults} keysPerPiece={keysPerPiece} pieces={view.pieces} />
    </>
  );
}

function Stats({ run }: { run: ShownRun<BlocksTypes> }): JSX.Element {
  const view = run.view.value;
  const { mode, score, level, ticks, timeLimit, pieces, garbageDug, garbageLeft, splits } = view;
  if (mode === 'practice') return <PracticeStats run={run} view={view} />;
  const { timed } = TERMS[mode];
  const [clock, hundredths] = formatTicks(timeLimit === null ? ticks : timeLimit - ticks, true).split('.');
  const [rows, goal] = garbageLeft === null ? [view.lines, view.goal] : [garbageDug, garbageDug + garbageLeft];
  const training = trainingOf(run);
  const grader = liveFinesse.value && mode !== 'versus' ? training.finesse() : undefined;
  return (
    <>
      {timed && <Stat id="pieces" label={t('Pieces')} value={pieces} />}
      {mode === 'versus' && <Stat id="attack" label={t('Attack')} value={view.attack} />}
      {!timed && mode !== 'versus' && <Stat id="score" label={t('Score')} value={numberOf(score)} />}
      {mode === 'marathon' && <Stat id="level" label={t('Level')} value={level} />}
      <Stat id="rows" label={t('Rows')} value={numberOf(rows)} unit={goal === null ? undefined : `/${goal}`} tight>
        {goal !== null && <Gauge share={rows / goal} />}
      </Stat>
      <Stat id="pieces-per-second" label={t('Pieces/s')} value={piecesPerSecond(view)} />
      {grader && <Finesse faults={grader.faults} keysPerPiece={grader.keysPerPiece} pieces={view.pieces} />}
      {timed && mode !== 'dig' && <LatestSplit splits={splits} best={training.bestSplits.value} />}
      <Stat id="time" label={t('Time')} value={clock} unit={timed || timeLimit ? `.${hundredths}` : undefined} tight />
    </>
  );
}

export function Hud({ run, play }: { run: ShownRun<BlocksTypes>; play: Play | null }): JSX.Element {
  const { mode } = run.config;
  const thumbs = play && touchControls.value === 'buttons' ? thumbsFor(play, TERMS[mode].modern) : undefined;
  const arena = (
    <Arena
      class={`blocks blocks-mode-${mode} ${TERMS[mode].timed ? 'blocks-timed' : ''}`}
      aspect={aspectOf(mode, upright.value ? 'slim' : 'full')}
      stats={<Stats run={run} />}
      aside={play && mode === 'practice' && <PracticePanel run={run} play={play} />}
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
