import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import { everyLevel, nextLevelAfter, prepareLevel } from '../../../editor/addresses.ts';
import { campaignMenuOf, levelSelectOf } from '../../../editor/lazy-pages.tsx';
import { PAD } from '../../../engine/input/actions.ts';
import type { PageProps, Screen, Setup } from '../../../engine/screen.ts';
import { soundDelay } from '../../../engine/settings.ts';
import { rich, t } from '../../../ui/text.ts';
import type { BeatView } from '../rules/state.ts';
import { Summary } from './hud.tsx';
import { LEVELS } from './levels.tsx';
import { levelHref, phraseOf, practiceHref, withPractice } from './practice.ts';
import { present } from './presentation.tsx';
import type { BeatTypes } from './types.ts';

const TICKS_PER_HINT = 12;

const howToPlay = (): JSX.Element => (
  <>
    <p>
      {rich(
        'The cube runs by itself. <b>Press</b> to jump, or <b>hold</b> to keep jumping. A jump lasts exactly one beat, and each one that is made on a <b>note</b> plays the tune.',
      )}
    </p>
    <p>
      {rich(
        '<b>Pads</b> throw you, and a press near an <b>orb</b> jumps again. <b>Teleports</b> carry you through anything. <b>Portals</b> turn gravity over, or give you a ship, which climbs while you hold.',
      )}
    </p>
    <p>
      {rich(
        'A <b>crash</b> takes you back two bars at most, and the music goes on. Finishing earns a star, three crashes or fewer earn two, and none earns three.',
      )}
    </p>
    <p>
      {rich('If the music seems to lag behind the picture, {measure}.', {
        measure: <a href="#/beat/calibration">{t('tap along to measure it')}</a>,
      })}
    </p>
  </>
);

async function prepare(mode: string, props: PageProps): Promise<Setup | undefined> {
  if (mode !== 'level') return undefined;
  const setup = await prepareLevel(LEVELS, props);
  const practice = props.params.get('practice');
  return practice === null ? setup : withPractice(setup, practice);
}

export const screen: Screen<BeatTypes> = {
  open: present,
  actions: [{ id: 'jump', label: msg('Jump'), bindings: ['Space', 'ArrowUp', 'KeyW', PAD.a, PAD.up] }],
  intro: { keys: [{ actions: ['jump'], does: msg('jump') }], touch: msg('Tap anywhere to jump.') },
  howToPlay,
  coaching: { position: ({ ticks }) => Math.floor(ticks / TICKS_PER_HINT), hint: 'steady', linger: () => 0 },
  demo: { replay: () => import('./demo.json'), from: 96 },
  settings: [soundDelay],
  shape: 'wide',
  drawsGhost: true,
  countsIn: true,
  outro: () => 1400,
  summary: (run) => <Summary view={run.view.value} />,
  review: async () => (await import('./timing.tsx')).Timing,
  practiceAddress: (position) => {
    const view = position.view() as BeatView;
    return practiceHref(levelHref(view.level), phraseOf(view));
  },
  levels: (services) => everyLevel(LEVELS, services),
  prepare,
  nextAfter: (config) => (config.mode === 'level' ? nextLevelAfter(LEVELS, config) : undefined),
  menu: () => campaignMenuOf(LEVELS),
  pages: {
    designer: async () => (await import('./designer/designer.tsx')).BeatDesigner,
    calibration: async () => (await import('./calibration.tsx')).Calibration,
    levels: () => levelSelectOf(LEVELS),
  },
};
