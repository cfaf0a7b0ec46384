import type { Judge, Verdict } from '../../../core/judge.ts';
import { AS_GOOD } from '../../../core/judge.ts';
import { counted } from '../../../core/words.ts';
import { type Cell, sameCell } from '../rules/board.ts';
import { targetOf } from '../rules/game.ts';
import type { ZapEvent } from '../rules/state.ts';
import type { ZapView } from '../rules/view.ts';
import { adviceFor, type ZapAdvice } from './coach.ts';
import { bestOf, type Plan, plansFor, TIE } from './plan.ts';

function flawOf(played: Plan, best: Plan): string {
  const { ending, lastTurn } = played.first;
  const hit = lastTurn.find((event) => event.type === 'hit');
  const rays = lastTurn.filter(({ type }) => type === 'zap').length;
  const slower = played.route.length - best.route.length;
  if (ending === 'overreach') return 'This jump costs more than the ship has';
  if (ending === 'life-support') return 'This leaves too little for life support';
  if (hit) return hit.by === 'jumping' ? 'This lands on a mine' : 'A marked mine falls here';
  if (rays > 0) return `This takes ${counted(rays, 'ray')}`;
  return slower > 0
    ? `This puts the gate ${counted(slower, 'move')} further off`
    : 'This leaves less room for bad luck';
}

export const zapJudge: Judge<ZapView, ZapEvent, ZapAdvice> = {
  judge({ view, inputs }): Verdict<ZapAdvice> {
    const to: Cell = targetOf(view.ship, inputs[0]) ?? view.ship;
    const plans = plansFor(view, to);
    const best = bestOf(plans);
    const played = plans.find(({ route }) => sameCell(route[0], to)) ?? best;
    const loss = played.cost - best.cost > TIE ? played.cost - best.cost : 0;
    const better = adviceFor(view, best);
    const reason = loss > 0 ? `${flawOf(played, best)}. ${better.reason}` : AS_GOOD;
    return { loss, reason, better, played: { inputs, wait: 0, reason, route: [to] } };
  },
};
