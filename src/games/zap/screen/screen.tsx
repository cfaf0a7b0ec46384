import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import type { Mood } from '../../../engine/audio/song.ts';
import type { Play, Presentation, Screen, ShownRun } from '../../../engine/screen.ts';
import { t } from '../../../ui/text.ts';
import { ACTIONS } from './aiming.ts';
import { ClassicControls, dangerOverlay } from './controls.ts';
import { HowToPlayClassic } from './how-to-play.tsx';
import { Hud } from './hud.tsx';
import { ClassicScene } from './scene.ts';
import type { ClassicTypes, VoyageTypes, ZapTypes } from './types.ts';
import { VoyageControls } from './voyage/controls.ts';
import { HowToVoyage } from './voyage/how-to-play.tsx';
import { VoyageHud, VoyageSummary } from './voyage/hud.tsx';
import { VoyageScene } from './voyage/scene.ts';

function howToPlay(mode?: string): JSX.Element {
  if (mode) return mode === 'voyage' ? <HowToVoyage /> : <HowToPlayClassic />;
  return (
    <>
      <h3>{t('Voyage')}</h3>
      <HowToVoyage />
      <h3>{t('Baby-Q, Baby-Zap and Gauntlet')}</h3>
      <HowToPlayClassic />
    </>
  );
}

function openClassic(run: ShownRun<ClassicTypes>, play: Play | null): Presentation<ClassicTypes> {
  const controls = new ClassicControls(run, play);
  return {
    createScene: (stage) => new ClassicScene(stage, controls),
    hud: <Hud key={controls} controls={controls} />,
    controls,
  };
}

function openVoyage(run: ShownRun<VoyageTypes>, play: Play | null): Presentation<VoyageTypes> {
  const controls = new VoyageControls(run, play);
  return {
    createScene: (stage) => new VoyageScene(stage, controls),
    hud: <VoyageHud key={controls} controls={controls} />,
    controls,
  };
}

const LAST_MOVES = 3;

function mood(view: ZapTypes['view']): Mood {
  const isShortOfMoves = view.limit - view.moves <= LAST_MOVES;
  if (view.mode !== 'voyage') return { danger: isShortOfMoves, streak: false };
  return { danger: isShortOfMoves || view.hull === 1, streak: view.needed === 0 };
}

export const screen: Screen<ZapTypes> = {
  open: (run, play) =>
    run.config.mode === 'voyage'
      ? openVoyage(run as ShownRun<VoyageTypes>, play)
      : openClassic(run as ShownRun<ClassicTypes>, play),
  actions: ACTIONS,
  intro: {
    keys: [
      { actions: ['rest'], does: msg('rest') },
      { actions: ['left', 'up', 'down', 'right'], does: msg('aim') },
      { actions: ['jump'], does: msg('jump') },
    ],
    touch: msg('Tap a cell to see what follows, and again to go.'),
  },
  howToPlay,
  music: { song: async () => (await import('./song.ts')).SONG, mood },
  coaching: {
    position: (view) => (view.mode === 'voyage' ? `${view.sector} ${view.moves}` : view.moves),
    hint: 'once',
    linger: (input) => (input === 'rest' ? 550 : input.startsWith('take') ? 1800 : 900),
  },
  demo: { replay: () => import('./demo.json'), from: 7 },
  shape: 'square',
  drawsGhost: true,
  summary: ({ view: { value: view } }) => view.mode === 'voyage' && <VoyageSummary view={view} />,
  settings: [dangerOverlay],
  outro: ({ outcome }) => (outcome === 'won' ? 3200 : 1500),
};
