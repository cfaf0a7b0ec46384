import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import { everyLevel, nextLevelAfter, prepareLevel } from '../../../editor/addresses.ts';
import { campaignMenuOf, levelSelectOf } from '../../../editor/lazy-pages.tsx';
import type { Mood } from '../../../engine/audio/song.ts';
import type { Screen } from '../../../engine/screen.ts';
import { rich, t } from '../../../ui/text.ts';
import { ACTIONS } from './controls.ts';
import { Legend, Summary } from './hud.tsx';
import { LEVELS } from './levels.tsx';
import { present } from './presentation.tsx';
import { isInDanger } from './scene.ts';
import { SurvivalRules } from './survival-hud.tsx';
import type { BubblesTypes } from './types.ts';
import { versus } from './versus.tsx';

function howToPlay(mode?: string): JSX.Element {
  return (
    <>
      <p>
        {mode === 'survival'
          ? rich(
              'Join <b>three or more</b> of a colour to burst them. Whatever is cut off from the ceiling <b>falls</b>. Score all you can before a bubble passes the <b>red line</b>.',
            )
          : rich(
              'Join <b>three or more</b> of a colour to burst them. Whatever is cut off from the ceiling <b>falls</b>. Clear the board before your shots run out, and leave nothing past the <b>red line</b>.',
            )}
      </p>
      <p>{t('Shots bounce off the walls and off each other. Land one beside a special bubble to set it off.')}</p>
      <Legend />
      {mode === undefined && <h3>{t('Survival')}</h3>}
      {(mode === undefined || mode === 'survival') && <SurvivalRules />}
    </>
  );
}

function mood(view: BubblesTypes['view']): Mood {
  return { danger: isInDanger(view), streak: view.streak > 1 };
}

export const screen: Screen<BubblesTypes> = {
  open: present,
  actions: ACTIONS,
  intro: {
    keys: [
      { actions: ['left', 'right'], does: msg('aim') },
      { actions: ['fire'], does: msg('fire') },
      { actions: ['swap'], does: msg('swap'), modes: ['versus', 'survival'] },
    ],
    touch: msg('Tap to fire, or drag to aim and let go.'),
  },
  howToPlay,
  patient: true,
  music: { song: async () => (await import('./song.ts')).SONG, mood },
  coaching: {
    position: ({ fired, flying, reload, queue }) => `${fired} ${flying.length} ${reload > 0} ${queue}`,
    hint: 'steady',
    linger: () => 550,
  },
  demo: { replay: () => import('./demo.json'), from: 0 },
  outro: ({ outcome }) => (outcome === 'won' ? 2000 : 1500),
  summary: (run) => <Summary run={run} />,
  levels: (services) => everyLevel(LEVELS, services),
  prepare: async (mode, props) => (mode === 'level' ? prepareLevel(LEVELS, props) : undefined),
  nextAfter: (config) => nextLevelAfter(LEVELS, config),
  menu: () => campaignMenuOf(LEVELS),
  versus,
  pages: {
    designer: async () => (await import('./designer/designer.tsx')).BubblesDesigner,
    levels: () => levelSelectOf(LEVELS),
  },
};
