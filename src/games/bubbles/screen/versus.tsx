import { msg } from '../../../core/message.ts';
import type { Presentation, VersusScreen } from '../../../engine/screen.ts';
import { Field, SeatArena } from '../../../ui/arena.tsx';
import { rich, t } from '../../../ui/text.ts';
import { VERSUS_WIDTH } from '../rules/level.ts';
import { BubblesControls } from './controls.ts';
import { SwapButton } from './hud.tsx';
import { aspectOf } from './layout.ts';
import { BubblesScene, isInDanger } from './scene.ts';
import { Sights } from './sights.tsx';
import type { BubblesTypes } from './types.ts';
import { Water } from './water.ts';

const ASPECT = aspectOf({ mode: 'versus', width: VERSUS_WIDTH });

export const versus: VersusScreen<BubblesTypes> = {
  open(run, play, look): Presentation<BubblesTypes> {
    const controls = new BubblesControls(run, play);
    const arena = (
      <SeatArena>
        <Field role="group" aria-label={t('The tank')}>
          <SwapButton controls={controls} />
        </Field>
      </SeatArena>
    );
    return {
      createScene: (stage) => new BubblesScene(stage, controls, look),
      hud: play ? (
        <Sights key={controls} controls={controls}>
          {arena}
        </Sights>
      ) : (
        arena
      ),
      controls,
    };
  },
  createBackdrop: (stage) => new Water(stage),
  aspects: { full: ASPECT, slim: ASPECT, mini: ASPECT },
  hasThumbs: () => false,
  keyboardHalves: {
    left: { left: ['KeyA'], right: ['KeyD'], fire: ['KeyW'], centre: ['KeyS'], swap: ['KeyQ'] },
    right: { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['ArrowUp'], centre: ['ArrowDown'], swap: ['Slash'] },
  },
  handling: [],
  pace: { label: msg('Shots/s'), count: ({ fired }) => fired },
  isInDanger,
  howToPlay: () => (
    <ul>
      <li>{rich('Remove four bubbles or more to <b>attack</b>. Cutting many loose at once sends the most.')}</li>
      <li>{rich('Bubbles that you are sent wait in the meter beside your tank. Your attacks <b>cancel</b> them.')}</li>
      <li>
        {rich('The dots by the cannon count the shots until a <b>new row</b>. You can <b>swap</b> the next two.')}
      </li>
    </ul>
  ),
};
