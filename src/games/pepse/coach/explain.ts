import { type Message, msg } from '../../../core/message.ts';
import { FULL_ENERGY, HEIGHT, pointsFor } from '../rules/body.ts';
import type { Spot } from '../rules/state.ts';
import type { WalkView } from '../rules/view.ts';
import type { Step } from './plan.ts';

function whereIs(target: Spot, { avatar }: WalkView): Message {
  const side = target.x < avatar.x ? 'left' : 'right';
  if (target.y > avatar.y + HEIGHT)
    return msg('The next fruit is up to the {side, select, left {left} other {right}}.', { side });
  if (target.y < avatar.y)
    return msg('The next fruit is down to the {side, select, left {left} other {right}}.', { side });
  return msg('The next fruit is to the {side, select, left {left} other {right}}.', { side });
}

/** What a step is for. */
export function explain(view: WalkView, step: Step, target: Spot | undefined): Message {
  const { avatar, mode, chain } = view;
  const resting = avatar.grounded && step.direction === 0 && step.lift === 'none';
  if (resting && avatar.energy < FULL_ENERGY) return msg('Rest a moment: standing restores energy.');
  if (!target) return msg('No fruit in sight. Head right, to fresh trees.');
  const where = whereIs(target, view);
  if (mode !== 'harvest' || chain === 0) return where;
  const worth = msg('Without landing, it scores {points}.', { points: pointsFor(chain + 1) });
  return msg('{first} {second}', { first: where, second: worth });
}
