import { allCells, type Cell, cellAt, indexOf, isStar, sameCell } from '../rules/board.ts';
import { GALAXIES } from '../rules/config.ts';
import { jumpPrice } from '../rules/energy.ts';
import { forecast, isFatal } from '../rules/forecast.ts';
import type { ClassicState } from '../rules/state.ts';
import type { ClassicView } from '../rules/view.ts';
import { chancesAfter } from './futures.ts';
import { LONGEST_PLAN, Needs } from './needs.ts';

/** In Gauntlet, the moves that it is worth spending to make a hopeless game certain. */
const MOVES_FOR_A_WIN = 20;
const WORTH_A_DETOUR = 6;
/** Less than any difference that matters, so that rounding does not break a tie. */
export const TIE = 0.001;

export interface Plan {
  /** The cell chosen at each move, up to the gate if there is a way. A rest repeats the cell. */
  route: Cell[];
  /** How the first move would go. */
  first: ClassicState;
  /** About the moves that it takes, with a price on the risk of losing. Lower is better. */
  cost: number;
}

/** Resting comes first, so that it wins ties: a hit costs least at home. */
function affordableMoves(view: ClassicView, also: Cell): { to: Cell; after: ClassicState }[] {
  const galaxy = GALAXIES[view.mode];
  const jumps = allCells(galaxy).filter(
    (cell) =>
      !sameCell(cell, view.ship) &&
      !isStar(galaxy, cell) &&
      (jumpPrice(galaxy, view.ship, cell) <= view.energy || sameCell(cell, also)),
  );
  return [view.ship, ...jumps].map((to) => ({ to, after: forecast(view, to) }));
}

/** A plan for each move that can be paid for, and for the move to `also` in any case. */
export function plansFor(view: ClassicView, also = view.ship): Plan[] {
  const galaxy = GALAXIES[view.mode];
  const options = affordableMoves(view, also);
  // A rest leaves the board as the coming turns will find it: marked mines down, and rays on the ship spent.
  const rested = options[0].after;
  const needs = new Needs(galaxy, view.fuel, rested.mines);
  // Only in Gauntlet are the moves so few that the mines yet to fall decide the game.
  const chanceOf = view.mode === 'gauntlet' ? chancesAfter(rested) : (): number => 1;
  // Working far back is the dear part, and a plan much longer than the one that rests first is never the best.
  const afterRest = needs.fewestMoves(indexOf(galaxy, rested.ship), rested.energy) ?? LONGEST_PLAN;
  const horizon = Math.min(LONGEST_PLAN, afterRest + (view.mode === 'gauntlet' ? WORTH_A_DETOUR : 0));
  return options.map(({ to, after }): Plan => {
    const cell = indexOf(galaxy, after.ship);
    const moves = isFatal(after)
      ? undefined
      : needs.fewestMoves(cell, after.energy, sameCell(to, also) ? LONGEST_PLAN : horizon);
    if (moves === undefined)
      return { route: [to], first: after, cost: LONGEST_PLAN + MOVES_FOR_A_WIN + Number(isFatal(after)) };
    // Energy to spare is worth part of a move.
    const unused = moves === 0 ? 0 : 1 - needs.energy(moves, cell) / after.energy;
    const risk = moves === 0 ? 0 : 1 - chanceOf(after);
    const onward = needs.route(moves, cell).map((index) => cellAt(galaxy, index));
    return { route: [to, ...onward], first: after, cost: moves - unused + risk * MOVES_FOR_A_WIN };
  });
}

export function bestOf(plans: readonly Plan[]): Plan {
  return plans.reduce((best, plan) => (plan.cost < best.cost - TIE ? plan : best));
}
