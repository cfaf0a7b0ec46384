import type { Advice } from '../../../../core/coach.ts';
import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { type Message, msg } from '../../../../core/message.ts';
import { FLIGHT_TICKS } from '../../rules/expedition/rider.ts';
import { type ExpeditionView, riderOf } from '../../rules/expedition/view.ts';
import type { Spot } from '../../rules/state.ts';
import { plan, STEP_TICKS, type Step } from './plan.ts';

export interface ExpeditionAdvice extends Advice {
  /** Where the next flight ends. */
  target: Spot | null;
  /** The way ahead, a point for each step, and whether the button is held on the way to it. */
  path: (Spot & { diving: boolean })[];
}

export function routeOf(steps: readonly Step[]): Pick<ExpeditionAdvice, 'target' | 'path'> {
  const landing = steps.find((step) => step.landing)?.landing;
  return {
    target: landing ? { x: landing.x, y: landing.y } : null,
    path: steps.map(({ rider: { x, y }, diving }) => ({ x, y, diving })),
  };
}

export function secondsIn(steps: number): number {
  return (steps * STEP_TICKS) / TICKS_PER_SECOND;
}

function explainFlight(steps: readonly Step[]): Message {
  const end = steps.findIndex(({ landing }) => landing);
  const isPerfect = steps[end]?.landing?.grade === 'perfect';
  if (steps[0].diving) {
    return isPerfect
      ? msg('Hold: diving now meets the downslope for a perfect landing.')
      : msg('Hold: there is no perfect landing in reach, so get down and gather speed.');
  }
  const dive = steps.findIndex(({ diving }) => diving);
  if (isPerfect && dive > 0 && dive <= end) {
    return msg('Let go, and dive in {seconds, number, ::.0} s for a perfect landing.', { seconds: secondsIn(dive) });
  }
  if (isPerfect) return msg('Let go: this flight ends in a perfect landing by itself.');
  return steps[0].rider.gliding
    ? msg('Let go: gliding turns energy into speed.')
    : msg('Let go, and let the flight carry you over the hill.');
}

function explain({ aloft, avatar }: ExpeditionView, steps: readonly Step[]): Message {
  const takesOff = steps.slice(0, 5).some(({ rider }) => rider.aloft >= FLIGHT_TICKS);
  if (aloft > 0 && (takesOff || aloft >= FLIGHT_TICKS)) return explainFlight(steps);
  if (steps[0].diving) {
    return avatar.vy <= 0
      ? msg('Hold: diving down a slope builds speed.')
      : msg('Hold: a lower flight from this crest will land better.');
  }
  return avatar.vy > 0
    ? msg('Let go: climb lightly, and fly off the crest.')
    : msg('Let go: more speed would not help the next flight.');
}

export function adviseExpedition(view: ExpeditionView): ExpeditionAdvice {
  const held = view.held.length > 0;
  const steps = plan(riderOf(view), held, view.slopes);
  const { diving } = steps[0];
  return {
    inputs: diving === held ? [] : [diving ? '+dive' : '-dive'],
    wait: STEP_TICKS,
    message: explain(view, steps),
    ...routeOf(steps),
  };
}
