import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import type { Mood } from '../../../engine/audio/song.ts';
import type { Presentation, Screen } from '../../../engine/screen.ts';
import { rich, t } from '../../../ui/text.ts';
import type { BlocksView } from '../rules/view.ts';
import { EMPTY_ROW } from '../rules/well.ts';
import { ACTIONS, BlocksControls, STEP_ACTIONS } from './controls.ts';
import { Hud } from './hud.tsx';
import { BlocksScene, isInDanger } from './scene.ts';
import { liveFinesse, repeatDelay, repeatInterval, retakeFaults, softDropSpeed, touchControls } from './settings.ts';
import { Summary } from './summary.tsx';
import { practiceAddress, prepare } from './training/prepare.ts';
import { RetakingControls } from './training/retaking.ts';
import { trainingOf } from './training/training.ts';
import type { BlocksTypes } from './types.ts';
import { versus } from './versus.tsx';

const howToPlay = (): JSX.Element => (
  <>
    <p>{t('Fill a row from wall to wall and it vanishes. The game is lost when the stack reaches the top.')}</p>
    <ul>
      <li>{rich('More rows at once score more. Four is a <b>quad</b>: keep a column open for the long piece.')}</li>
      <li>
        {rich(
          '<b>Hold</b> puts a piece by for later, once a turn. A piece that has landed can still be moved for half a second.',
        )}
      </li>
      <li>
        {rich(
          'Turn a T into a gap so that three of its corners are blocked, and it is a <b>T-spin</b>. Quads and T-spins <b>back to back</b> pay half as much again, and clears in a row build a <b>combo</b>.',
        )}
      </li>
      <li>
        {rich(
          '<b>Classic</b> has no hold, spins or combos. Each cell that rests on something scores 10, and rows score 100, 400, 900 or 1,600.',
        )}
      </li>
      <li>{rich('In <b>Dig</b>, clear the grey rows. More rise after a piece that clears nothing.')}</li>
      <li>
        {rich(
          '<b>By touch</b>, drag sideways to move and down to lower. Tap the left or right half to turn that way. Flick down to drop, and up to hold.',
        )}
      </li>
    </ul>
  </>
);

/** Above the stack a piece can still go anywhere, so the advice holds until it gets down among the cells. */
function positionOf({ pieces, canHold, rows, piece }: BlocksView): string {
  const inTheOpen = piece.y > 0 && rows.at(-piece.y) === EMPTY_ROW;
  return `${pieces} ${canHold} ${inTheOpen ? '' : piece.cells}`;
}

const LINGER_MS: Record<string, number | undefined> = { down: 16, drop: 130, hold: 130 };

function mood(view: BlocksTypes['view']): Mood {
  return { danger: isInDanger(view), streak: view.combo > 1 || view.backToBack };
}

export const screen: Screen<BlocksTypes> = {
  open(run, play): Presentation<BlocksTypes> {
    trainingOf(run, play);
    const Controls = run.config.mode === 'practice' && !run.config.lesson ? RetakingControls : BlocksControls;
    return {
      createScene: (stage) => new BlocksScene(stage, run),
      hud: <Hud key={run} run={run} play={play} />,
      controls: play ? new Controls(run, play) : undefined,
    };
  },
  actions: [...ACTIONS, ...STEP_ACTIONS],
  intro: {
    keys: [
      { actions: ['left', 'right'], does: msg('move') },
      { actions: ['ccw', 'cw'], does: msg('turn') },
      { actions: ['down'], does: msg('lower') },
      { actions: ['drop'], does: msg('drop') },
      { actions: ['hold'], does: msg('hold'), exceptIn: 'classic' },
      { actions: ['undo-piece'], does: msg('undo'), modes: ['practice'] },
    ],
    touch: msg('Drag to move, tap to turn, flick down to drop.'),
  },
  howToPlay,
  music: { song: async () => (await import('./song.ts')).SONG, mood },
  coaching: { position: positionOf, hint: 'steady', linger: (input) => LINGER_MS[input] ?? 70 },
  demo: { replay: () => import('./demo.json'), from: 420 },
  settings: [repeatDelay, repeatInterval, softDropSpeed, touchControls, liveFinesse, retakeFaults],
  outro: ({ outcome }) => (outcome === 'lost' ? 1200 : 1800),
  summary: (run) => <Summary run={run} />,
  review: async () => (await import('./training/review.tsx')).FinesseReview,
  practiceAddress,
  prepare,
  menu: async () => (await import('./training/menu.tsx')).TrainingMenu,
  pages: {
    lessons: async () => (await import('./training/lessons.tsx')).Lessons,
    editor: async () => (await import('./training/editor.tsx')).Editor,
    form: async () => (await import('./training/form.tsx')).FormPage,
  },
  versus,
};
