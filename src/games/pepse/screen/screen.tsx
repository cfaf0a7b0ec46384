import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import type { Presentation, Screen } from '../../../engine/screen.ts';
import { rich, t } from '../../../ui/text.ts';
import { World } from '../rules/world.ts';
import { Landscape } from './art/landscape.ts';
import { ACTIONS, PepseControls } from './controls.ts';
import { Hud, Summary } from './hud.tsx';
import { Journeys } from './journeys.tsx';
import { preparePlace } from './places.ts';
import { PepseScene } from './scene.ts';
import { TUNE } from './sounds.ts';
import type { PepseTypes, Preview } from './types.ts';

const howToPlay = (): JSX.Element => (
  <>
    <p>{t('Walk as far as you like, either way. The world has no end, and it is the same when you come back.')}</p>
    <ul>
      <li>{t('Walking and jumping are free. Trunks are solid, and you can stand on them.')}</li>
      <li>{rich('<b>Flying</b> uses energy. Standing on anything restores it, and so does <b>fruit</b>.')}</li>
      <li>
        {rich(
          'In <b>Roam</b>, the World button changes the seed, the land and the day, and makes a link or a picture.',
        )}
      </li>
      <li>
        {rich(
          'In <b>Harvest</b> you have three days. Fruit picked without landing scores 1, 2, 3, 4 and then 5 each. Once you take flight, energy drains until you land.',
        )}
      </li>
    </ul>
  </>
);

const TICKS_PER_HINT = 20;

export const screen: Screen<PepseTypes> = {
  open(run, play): Presentation<PepseTypes> {
    const [world, preview] = [new World(run.config, run.seed), signal<Preview>(null)];
    const landscape = new Landscape();
    return {
      createScene: (stage) => new PepseScene(stage, { world, landscape, preview }),
      paintsEveryFrame: true,
      hud: <Hud key={run} run={run} play={play} world={world} preview={preview} />,
      controls: play ? new PepseControls(run, play) : undefined,
    };
  },
  actions: ACTIONS,
  intro: {
    keys: [
      { actions: ['left', 'right'], does: msg('walk') },
      { actions: ['jump'], does: msg('jump') },
      { actions: ['fly'], does: msg('hold to fly') },
    ],
    touch: msg('Walk, jump, and hold the feather to fly.'),
  },
  howToPlay,
  tune: TUNE,
  coaching: {
    position: ({ ticks, harvested }) => `${Math.floor(ticks / TICKS_PER_HINT)} ${harvested}`,
    hint: 'steady',
    linger: () => 0,
  },
  demo: { replay: () => import('./demo.json'), from: 240 },
  outro: () => 900,
  summary: (run) => <Summary view={run.view.value} />,
  drawsGhost: true,
  compare: (played, coached) => <Journeys played={played} coached={coached} />,
  prepare: preparePlace,
};
