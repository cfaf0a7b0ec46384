import type { Advice, Coach } from '../../../core/coach.ts';
import { type Message, msg } from '../../../core/message.ts';
import { boardOf } from '../rules/grid.ts';
import { targetsOn } from '../rules/reach.ts';
import { type BubblesView, RELOAD_TICKS } from '../rules/state.ts';
import { type Aim, inputFor, trace } from '../rules/tracer.ts';
import { explainShot } from './explain.ts';
import { rateShots } from './rate.ts';
import { waitAfter } from './search.ts';

export interface BubblesAdvice extends Advice {
  /** Null while the advice is to wait. */
  aim: Aim | null;
}

function pause(wait: number, message: Message): BubblesAdvice {
  return { inputs: [], wait, message, aim: null };
}

function advise(view: BubblesView): BubblesAdvice {
  if (view.ending) return pause(1, msg('The game is over.'));
  if (view.flying.length > 0) return pause(RELOAD_TICKS, msg('Let the shots in flight land first.'));
  if (view.reload > 0) return pause(view.reload, msg('The cannon is reloading.'));
  const board = boardOf(view);
  // Of equally good shots, the easiest comes first.
  const aims = targetsOn(board)
    .sort((one, other) => other.window - one.window)
    .map(({ aim }) => aim);
  const costs = rateShots(view, aims);
  const aim = { ...aims[costs.indexOf(Math.min(...costs))] };
  const message = explainShot(board, view.queue, trace(board, aim));
  return { inputs: [inputFor(aim)], wait: waitAfter(board, aim), message, aim };
}

export const bubblesCoach: Coach<BubblesView, BubblesAdvice> = { advise };
