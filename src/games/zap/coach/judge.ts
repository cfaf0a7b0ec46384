import type { Judge, Verdict } from '../../../core/judge.ts';
import { AS_GOOD } from '../../../core/judge.ts';
import { msg } from '../../../core/message.ts';
import { type Cell, sameCell } from '../rules/board.ts';
import type { ZapEvent, ZapView } from '../rules/game.ts';
import { targetOf } from '../rules/inputs.ts';
import type { ZapAdvice } from './advice.ts';
import { adviceFor } from './coach.ts';
import { flawOf } from './explain.ts';
import { bestOf, plansFor, TIE } from './plan.ts';
import { judgeVoyage } from './voyage/coach.ts';

export const zapJudge: Judge<ZapView, ZapEvent, ZapAdvice> = {
  judge({ view, inputs }): Verdict<ZapAdvice> {
    if (view.mode === 'voyage') return judgeVoyage({ view, inputs });
    const to: Cell = targetOf(view.ship, inputs[0]) ?? view.ship;
    const plans = plansFor(view, to);
    const best = bestOf(plans);
    const played = plans.find(({ route }) => sameCell(route[0], to)) ?? best;
    const loss = played.cost - best.cost > TIE ? played.cost - best.cost : 0;
    const better = adviceFor(view, best);
    const message =
      loss > 0 ? msg('{first} {second}', { first: flawOf(played, best), second: better.message }) : AS_GOOD;
    return { loss, message, better, played: { inputs, wait: 0, message, route: [to] } };
  },
};
