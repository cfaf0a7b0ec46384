import type { Advice, Coach } from '../../../core/coach.ts';
import { msg } from '../../../core/message.ts';
import type { Cell } from '../rules/board.ts';
import { inputFor } from '../rules/game.ts';
import type { ZapView } from '../rules/view.ts';
import { explain } from './explain.ts';
import { bestOf, type Plan, plansFor } from './plan.ts';

export interface ZapAdvice extends Advice {
  /** The cell chosen at each move of the plan. A rest repeats the cell. */
  route: Cell[];
}

export function adviceFor(view: ZapView, plan: Plan): ZapAdvice {
  return { inputs: [inputFor(view.ship, plan.route[0])], wait: 0, message: explain(view, plan), route: plan.route };
}

export const zapCoach: Coach<ZapView, ZapAdvice> = {
  advise(view: ZapView): ZapAdvice {
    if (view.ending) return { inputs: [], wait: 0, message: msg('The run is over.'), route: [] };
    return adviceFor(view, bestOf(plansFor(view)));
  },
};
