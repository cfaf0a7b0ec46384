import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import type { Presentation, Screen } from '../../../engine/screen.ts';
import { rich, t } from '../../../ui/text.ts';
import { ACTIONS, dangerOverlay, ZapControls } from './controls.ts';
import { Hud } from './hud.tsx';
import { ZapScene } from './scene.ts';
import { TUNE } from './sounds.ts';
import type { ZapTypes } from './types.ts';

const howToPlay = (): JSX.Element => (
  <>
    <p>{t('Take the ship to the star gate in the far corner. Fewer moves score more.')}</p>
    <ul>
      <li>{rich('<b>Rest</b> to gather energy. You need many rests before a long jump.')}</li>
      <li>
        {rich(
          '<b>Jump</b> to any lit cell. The price grows with the distance, and one that you cannot pay ends the game. So does energy under 20.',
        )}
      </li>
      <li>
        {rich(
          'Three <b>K-mines</b> fall after every move. One that hits you, or that you land on, takes about a third of your energy and throws you back to the start.',
        )}
      </li>
      <li>
        {rich(
          'Outside Baby-Q, a mine that falls on another makes an <b>L-mine</b>. It fires once along its row or column: 20% from one cell away, 10% from two.',
        )}
      </li>
      <li>
        {rich(
          "With <b>threshold</b> fuel you only need to have a jump's price. With <b>spend</b>, as in Baby-Q, you pay it.",
        )}
      </li>
    </ul>
  </>
);

export const screen: Screen<ZapTypes> = {
  open(run, play): Presentation<ZapTypes> {
    const controls = new ZapControls(run, play);
    return {
      createScene: (stage) => new ZapScene(stage, controls),
      hud: <Hud key={controls} controls={controls} />,
      controls,
    };
  },
  actions: ACTIONS,
  intro: {
    keys: [
      { actions: ['rest'], does: msg('rest') },
      { actions: ['left', 'up', 'down', 'right'], does: msg('aim') },
      { actions: ['jump'], does: msg('jump') },
    ],
    touch: msg('Tap a cell to see its price, and again to jump.'),
  },
  howToPlay,
  tune: TUNE,
  coaching: { position: ({ moves }) => moves, hint: 'once', linger: (input) => (input === 'rest' ? 550 : 900) },
  demo: { replay: () => import('./demo.json'), from: 7 },
  shape: 'square',
  drawsGhost: true,
  settings: [dangerOverlay],
  outro: ({ outcome }) => (outcome === 'won' ? 3200 : 1500),
};
