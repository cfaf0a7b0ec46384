import type { Advice, Coach } from '../../../core/coach.ts';
import { counted } from '../../../core/words.ts';
import { type Cell, isGate, sameCell } from '../rules/board.ts';
import { GALAXIES } from '../rules/config.ts';
import { inputFor } from '../rules/game.ts';
import type { ZapView } from '../rules/view.ts';
import { bestOf, type Plan, plansFor } from './plan.ts';

export interface ZapAdvice extends Advice {
  /** The cell chosen at each move of the plan. A rest repeats the cell. */
  route: Cell[];
}

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

function inWords(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}

function explain(view: ZapView, { route, first }: Plan): string {
  const [to] = route;
  const rests = route.findIndex((cell) => !sameCell(cell, view.ship));
  const jump = `Jump to row ${to[0]}, column ${to[1]}`;
  const move = rests === 0 ? jump : 'Rest';
  if (first.ending === 'gate') return 'Jump: the gate is in reach.';
  if (!isGate(GALAXIES[view.mode], route[route.length - 1])) return `${move}: no way to the gate is open now.`;
  if (view.moves + route.length > view.limit) return `${move}, though the gate is ${route.length} moves off: too far.`;
  if (rests === route.length - 1) return `Rest: ${inWords(rests)} more and the gate is in reach.`;
  if (rests > 0) return `Rest: ${inWords(rests)} more, then ${counted(route.length - rests, 'move')} to the gate.`;
  if (view.marked.some((cell) => sameCell(cell, view.ship))) return `${jump}: a mine is about to fall on you.`;
  return `${jump}: from there the gate is ${counted(route.length - 1, 'move')} off.`;
}

export function adviceFor(view: ZapView, plan: Plan): ZapAdvice {
  return { inputs: [inputFor(view.ship, plan.route[0])], wait: 0, reason: explain(view, plan), route: plan.route };
}

export const zapCoach: Coach<ZapView, ZapAdvice> = {
  advise(view: ZapView): ZapAdvice {
    if (view.ending) return { inputs: [], wait: 0, reason: 'The run is over.', route: [] };
    return adviceFor(view, bestOf(plansFor(view)));
  },
};
