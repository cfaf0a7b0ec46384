import type { Advice, Coach } from '../../../core/coach.ts';
import { FULL_ENERGY, HEIGHT, pointsFor } from '../rules/body.ts';
import { KEYS, type Key, type Spot } from '../rules/state.ts';
import type { PepseView } from '../rules/view.ts';
import { plan, STEP_TICKS, type Step } from './plan.ts';

export interface PepseAdvice extends Advice {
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

function nearestAhead({ avatar, fruit }: PepseView): Spot | undefined {
  return fruit.find(({ x }) => x > avatar.x) ?? fruit.at(-1);
}

function explain({ avatar, mode, chain }: PepseView, step: Step, target: Spot | undefined): string {
  const resting = avatar.grounded && step.direction === 0 && step.lift === 'none';
  if (resting && avatar.energy < FULL_ENERGY) return 'Rest a moment: standing restores energy.';
  if (!target) return 'No fruit in sight. Head right, to fresh trees.';
  const side = target.x < avatar.x ? 'left' : 'right';
  const level = target.y > avatar.y + HEIGHT ? 'up ' : target.y < avatar.y ? 'down ' : '';
  const where = `The next fruit is ${level}to the ${side}.`;
  return mode === 'harvest' && chain > 0 ? `${where} Without landing, it scores ${pointsFor(chain + 1)}.` : where;
}

export const pepseCoach: Coach<PepseView, PepseAdvice> = {
  advise(view): PepseAdvice {
    const { step, fruit } = plan(view);
    const target = fruit[0] ?? nearestAhead(view);
    return {
      inputs: inputsFor(step, view.held),
      wait: STEP_TICKS,
      reason: explain(view, step, target),
      target: target ? { ...target } : null,
    };
  },
};
