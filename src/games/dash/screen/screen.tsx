import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import { everyLevel, nextLevelAfter, prepareLevel } from '../../../editor/addresses.ts';
import { campaignMenuOf, levelSelectOf } from '../../../editor/lazy-pages.tsx';
import type { Mood } from '../../../engine/audio/song.ts';
import type { Screen, Setup } from '../../../engine/screen.ts';
import { freshSeed } from '../../../runs/fresh-seed.ts';
import { rich } from '../../../ui/text.ts';
import { ACTIONS } from './controls.ts';
import { Summary } from './hud.tsx';
import { LEVELS } from './levels.tsx';
import { present } from './presentation.tsx';
import type { DashTypes } from './types.ts';

const howToPlay = (): JSX.Element => (
  <>
    <p>
      {rich(
        'Get the cube to the last tile by <b>hopping</b> 1, 2 or 3 tiles at a time. Only the tile that you land on matters. A <b>spike</b> ends the run, and so does hopping past the end.',
      )}
    </p>
    <p>
      {rich(
        'A hop costs one <b>energy</b> for each tile. <b>Resting</b> gives one back and counts as a move, but you can rest only while you have less than 3. Some levels set a <b>target</b>: the energy to have left at the finish.',
      )}
    </p>
    <p>
      {rich(
        'A <b>teleport</b> carries you four tiles further for free, whatever is there. Follow its line before you jump.',
      )}
    </p>
    <p>
      {rich(
        '<b>Par</b> is the fewest moves that can win. Finishing earns a star, two over par or better earns two, and par earns three.',
      )}
    </p>
  </>
);

function randomSetup(): Setup {
  return { config: { mode: 'random' }, next: { label: msg('New level'), href: `#/dash/random?seed=${freshSeed()}` } };
}

/** Short of the energy to finish with, or well on the way and still in time for par. */
function mood({ energy, target, moves, par }: DashTypes['view']): Mood {
  return { danger: energy !== null && energy <= target, streak: par !== null && moves >= par / 2 && moves < par };
}

export const screen: Screen<DashTypes> = {
  open: present,
  actions: ACTIONS,
  intro: {
    keys: [
      { actions: ['hop-1', 'hop-2', 'hop-3'], does: msg('hop') },
      { actions: ['rest'], does: msg('rest') },
      { actions: ['look-back', 'look-ahead'], does: msg('look') },
    ],
    touch: msg('Tap a tile or a button to hop. Drag to look ahead.'),
  },
  howToPlay,
  music: { song: async () => (await import('./song.ts')).SONG, mood },
  coaching: { position: ({ moves }) => moves, hint: 'once', linger: () => 650 },
  demo: { replay: () => import('./demo.json'), from: 0 },
  shape: 'wide',
  drawsGhost: true,
  retriesSeed: true,
  outro: ({ outcome }) => (outcome === 'won' ? 1400 : 1100),
  summary: (run) => <Summary view={run.view.value} />,
  levels: (services) => everyLevel(LEVELS, services),
  prepare: async (mode, props) => (mode === 'level' ? prepareLevel(LEVELS, props) : randomSetup()),
  nextAfter: (config) => (config.mode === 'level' ? nextLevelAfter(LEVELS, config) : randomSetup().next),
  menu: () => campaignMenuOf(LEVELS),
  pages: {
    designer: async () => (await import('./designer/designer.tsx')).DashDesigner,
    marking: async () => (await import('./marking.tsx')).MarkingPage,
    levels: () => levelSelectOf(LEVELS),
  },
};
