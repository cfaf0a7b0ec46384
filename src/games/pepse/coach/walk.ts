import type { Advice } from '../../../core/coach.ts';
import { KEYS, type Key, type Spot } from '../rules/state.ts';
import type { WalkView } from '../rules/view.ts';
import { explain } from './explain.ts';
import { plan, STEP_TICKS, type Step } from './plan.ts';

export interface WalkAdvice extends Advice {
  /** The fruit to make for next, if any is in view. */
  target: Spot | null;
}

function inputsFor({ direction, lift }: Step, held: readonly Key[]): string[] {
  const wanted = { right: direction > 0, left: direction < 0, fly: lift === 'fly', jump: false };
  const changes = KEYS.filter((key) => wanted[key] !== held.includes(key)).map(
    (key) => (wanted[key] ? '+' : '-') + key,
  );
  return lift === 'jump' ? [...changes, '+jump', '-jump'] : changes;
}

function nearestAhead({ avatar, fruit }: WalkView): Spot | undefined {
  return fruit.find(({ x }) => x > avatar.x) ?? fruit.at(-1);
}

export function adviseWalk(view: WalkView): WalkAdvice {
  const { step, fruit } = plan(view);
  const target = fruit[0] ?? nearestAhead(view);
  return {
    inputs: inputsFor(step, view.held),
    wait: STEP_TICKS,
    message: explain(view, step, target),
    target: target ? { ...target } : null,
  };
}
