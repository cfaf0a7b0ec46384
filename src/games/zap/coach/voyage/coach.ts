import type { Advice } from '../../../../core/coach.ts';
import { AS_GOOD, type Decision, flawAndBetter, type Verdict } from '../../../../core/judge.ts';
import { type Message, msg } from '../../../../core/message.ts';
import { type Cell, sameCell } from '../../rules/board.ts';
import { inputFor, targetOf } from '../../rules/inputs.ts';
import { offerIndexOf, takeInput } from '../../rules/voyage/game.ts';
import { OFFER_NAMES } from '../../rules/voyage/upgrades.ts';
import { positionOf, type VoyageView } from '../../rules/voyage/view.ts';
import type { ZapAdvice } from '../advice.ts';
import { explainOffer, explainRoute, flawOfRoute } from './explain.ts';
import { worthOfOffer } from './offers.ts';
import { bestRoute } from './search.ts';

/** Ratings this close are within the search's own noise. */
const TIE = 0.75;

export function adviseVoyage(view: VoyageView): ZapAdvice {
  if (view.offers.length > 0) {
    const worths = view.offers.map((offer) => worthOfOffer(view, offer));
    const best = worths.indexOf(Math.max(...worths));
    return { inputs: [takeInput(best)], wait: 0, message: explainOffer(view, view.offers[best]), route: [] };
  }
  const route = bestRoute(positionOf(view));
  return {
    inputs: [inputFor(view.ship, route.cells[0])],
    wait: 0,
    message: explainRoute(view, route),
    route: route.cells,
  };
}

interface Shortfall {
  loss: number;
  flaw: Message;
}

function shortfallOfOffer(view: VoyageView, played: string, better: Advice): Shortfall {
  const [mine, best] = [played, better.inputs[0]].map((input) => view.offers[offerIndexOf(input) ?? 0]);
  const flaw = msg('{offer} is worth less here.', { offer: OFFER_NAMES[mine] });
  return { loss: worthOfOffer(view, best) - worthOfOffer(view, mine), flaw };
}

function shortfallOfMove(view: VoyageView, to: Cell, [better]: ZapAdvice['route']): Shortfall {
  if (sameCell(to, better)) return { loss: 0, flaw: AS_GOOD };
  const position = positionOf(view);
  const [mine, best] = [to, better].map((cell) => bestRoute(position, [cell]));
  return { loss: best.rating - mine.rating, flaw: flawOfRoute(view, mine, best) };
}

/** A loss is roughly in moves. */
export function judgeVoyage({ view, inputs }: Pick<Decision<VoyageView>, 'view' | 'inputs'>): Verdict<ZapAdvice> {
  const better = adviseVoyage(view);
  const to = targetOf(view.ship, inputs[0]);
  const shortfall = to ? shortfallOfMove(view, to, better.route) : shortfallOfOffer(view, inputs[0], better);
  const loss = shortfall.loss > TIE ? shortfall.loss : 0;
  const message = loss > 0 ? flawAndBetter(shortfall.flaw, better) : AS_GOOD;
  return { loss, message, better, played: { inputs, wait: 0, message, route: to ? [to] : [] } };
}
