import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import type { Mood } from '../../../engine/audio/song.ts';
import type { Screen, ShownRun } from '../../../engine/screen.ts';
import { rich, t } from '../../../ui/text.ts';
import { ACTIONS } from './controls.ts';
import { ExpeditionSummary } from './expedition/hud.tsx';
import { NIGHT_NEAR, NIGHTFALL_MS } from './expedition/scene.ts';
import { WalkSummary } from './hud.tsx';
import { Journeys } from './journeys.tsx';
import { preparePlace } from './places.ts';
import { isExpedition, logbooks, openExpedition, openWalk } from './presentations.tsx';
import type { PepseTypes, WalkTypes } from './types.ts';

const howToPlay = (): JSX.Element => (
  <>
    <p>{rich('In <b>Expedition</b> the night is behind you, and gains speed. Go as far as you can.')}</p>
    <ul>
      <li>
        {rich('<b>Hold</b> to dive, and gather speed down a slope. <b>Let go</b> to climb, and fly off the crest.')}
      </li>
      <li>
        {rich(
          'Land along a downslope for a <b>perfect landing</b>. Each adds to a chain, which raises your top speed. Landing uphill, too steeply or in water breaks it.',
        )}
      </li>
      <li>
        {rich(
          'Falling with the button let go, you <b>glide</b> and gain speed, for energy. Fruit and perfect landings restore it.',
        )}
      </li>
    </ul>
    <p>
      {t('On foot, walk as far as you like, either way. The world has no end, and it is the same when you come back.')}
    </p>
    <ul>
      <li>{t('Walking and jumping are free. Trunks are solid, and you can stand on them.')}</li>
      <li>{rich('<b>Flying</b> uses energy. Standing on anything restores it, and so does <b>fruit</b>.')}</li>
      <li>
        {rich(
          'In <b>Roam</b>, the World button changes the seed, the land and the day. The camera saves a picture, and landmarks go in your journal.',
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

const TICKS_PER_HINT = 15;

function mood(view: PepseTypes['view']): Mood {
  return { danger: view.mode === 'expedition' && view.avatar.x - view.night < NIGHT_NEAR, streak: view.chain > 1 };
}

export const screen: Screen<PepseTypes> = {
  open: (run, play) => (isExpedition(run) ? openExpedition(run, play) : openWalk(run as ShownRun<WalkTypes>, play)),
  actions: ACTIONS,
  intro: {
    keys: [
      { actions: ['left', 'right'], does: msg('walk') },
      { actions: ['jump'], does: msg('jump') },
      { actions: ['fly'], does: msg('hold to fly') },
    ],
    touch: msg('Walk, jump, and hold the feather to fly.'),
  },
  ownIntros: {
    expedition: {
      keys: [{ actions: ['jump'], does: msg('hold to dive, let go to fly') }],
      touch: msg('Hold anywhere to dive, and let go to fly.'),
    },
  },
  howToPlay,
  music: { song: async () => (await import('./song.ts')).SONG, mood },
  coaching: {
    position: ({ ticks, harvested }) => `${Math.floor(ticks / TICKS_PER_HINT)} ${harvested}`,
    hint: 'steady',
    linger: () => 0,
  },
  demo: { replay: () => import('./demo.json'), from: 240 },
  outro: () => NIGHTFALL_MS,
  summary: (run) =>
    isExpedition(run) ? (
      <ExpeditionSummary run={run} logbook={logbooks.get(run)} />
    ) : (
      <WalkSummary view={run.view.value} />
    ),
  drawsGhost: true,
  decisionName: (number) => msg('Landing {number}', { number }),
  compare: { modes: ['roam', 'harvest'], show: (played, coached) => <Journeys played={played} coached={coached} /> },
  menu: async () => (await import('./records/menu.tsx')).Menu,
  pages: { journal: async () => (await import('./records/journal.tsx')).Journal },
  prepare: preparePlace,
};
