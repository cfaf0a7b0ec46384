import { allCells, type Cell, cellAt, indexOf, isStar, sameCell } from '../rules/board.ts';
import { GALAXIES } from '../rules/config.ts';
import { jumpPrice } from '../rules/energy.ts';
import { forecast, isFatal } from '../rules/forecast.ts';
import type { ZapState } from '../rules/state.ts';
import type { ZapView } from '../rules/view.ts';
import { Needs } from './needs.ts';

/** Plans go on past the move limit, so that a lost cause still heads the right way. */
const LONGEST_PLAN = 80;

export interface Plan {
  /** The cell chosen at each move, up to the gate. A rest repeats the cell. */
  route: Cell[];
  /** How the first move would go. */
  first: ZapState;
}

interface Option {
  to: Cell;
  after: ZapState;
}

/** Resting comes first, so that it wins ties: a hit costs least at home. */
function affordableMoves(view: ZapView): Option[] {
  const galaxy = GALAXIES[view.mode];
  const jumps = allCells(galaxy).filter(
    (cell) => !sameCell(cell, view.ship) && !isStar(galaxy, cell) && jumpPrice(galaxy, view.ship, cell) <= view.energy,
  );
  return [view.ship, ...jumps].map((to) => ({ to, after: forecast(view, to) }));
}

/** The fewest moves to the gate; among equals, the plan with the most energy to spare. */
export function bestPlan(view: ZapView): Plan {
  const galaxy = GALAXIES[view.mode];
  const all = affordableMoves(view);
  const options = all.filter(({ after }) => !isFatal(after));
  // A rest leaves the board as the coming turns will find it: marked mines down, and rays on the ship spent.
  const needs = new Needs(galaxy, view.fuel, all[0].after.mines);
  for (let moves = 0; moves < LONGEST_PLAN && options.length > 0; moves++) {
    let [best, mostToSpare]: [Option | undefined, number] = [undefined, 0];
    for (const option of options) {
      const toSpare = option.after.energy / needs.energy(moves, indexOf(galaxy, option.after.ship));
      if (toSpare >= 1 && toSpare > mostToSpare * 1.001) [best, mostToSpare] = [option, toSpare];
    }
    if (!best) continue;
    const onward = needs.route(moves, indexOf(galaxy, best.after.ship)).map((index) => cellAt(galaxy, index));
    return { route: [best.to, ...onward], first: best.after };
  }
  const { to, after } = options[0] ?? all[0];
  return { route: [to], first: after };
}
