import type { Coach } from '../../../core/coach.ts';
import { msg } from '../../../core/message.ts';
import type { ZapView } from '../rules/game.ts';
import { inputFor } from '../rules/inputs.ts';
import type { ClassicView } from '../rules/view.ts';
import type { ZapAdvice } from './advice.ts';
import { explain } from './explain.ts';
import { bestOf, type Plan, plansFor } from './plan.ts';
import { adviseVoyage } from './voyage/coach.ts';

export function adviceFor(view: ClassicView, plan: Plan): ZapAdvice {
  return { inputs: [inputFor(view.ship, plan.route[0])], wait: 0, message: explain(view, plan), route: plan.route };
}

export const zapCoach: Coach<ZapView, ZapAdvice> = {
  advise(view: ZapView): ZapAdvice {
    if (view.ending) return { inputs: [], wait: 0, message: msg('The run is over.'), route: [] };
    return view.mode === 'voyage' ? adviseVoyage(view) : adviceFor(view, bestOf(plansFor(view)));
  },
};
