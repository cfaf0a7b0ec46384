// One move of working back from the gate, for the plan and for the futures alike. Cells are indexes here.
import { allCells, cellAt, indexOf, isStar, type MineKind, raysAround } from '../rules/board.ts';
import type { Fuel, Galaxy } from '../rules/config.ts';
import { jumpPrice, LIFE_SUPPORT } from '../rules/energy.ts';

/** Every other cell that is no star, cheapest first. */
interface Jumps {
  targets: Int16Array;
  prices: Float64Array;
  /** Which of them leads to the gate. */
  toGate: number;
}

const jumpTables = new WeakMap<Galaxy, Jumps[]>();

function jumpsIn(galaxy: Galaxy): Jumps[] {
  const known = jumpTables.get(galaxy);
  if (known) return known;
  const cells = allCells(galaxy);
  const table = cells.map((from): Jumps => {
    const jumps = cells
      .filter((to) => to !== from && !isStar(galaxy, to))
      .map((to) => ({ target: indexOf(galaxy, to), price: jumpPrice(galaxy, from, to) }))
      .sort((one, other) => one.price - other.price);
    return {
      toGate: jumps.findIndex(({ target }) => target === cells.length - 1),
      targets: Int16Array.from(jumps, ({ target }) => target),
      prices: Float64Array.from(jumps, ({ price }) => price),
    };
  });
  jumpTables.set(galaxy, table);
  return table;
}

/** Takes an L-mine's rays off the shares of energy kept. They are symmetric: it zaps the cells that could zap it. */
export function applyRays(galaxy: Galaxy, mine: number, kept: Float64Array): void {
  for (const { from, percent } of raysAround(galaxy, cellAt(galaxy, mine)))
    kept[indexOf(galaxy, from)] *= 1 - percent / 100;
}

/** By cell, the share of its energy that a ship keeps after arriving and taking the rays there. 0 on a mine. */
export function keptOnArrival(galaxy: Galaxy, mines: readonly (MineKind | null)[]): Float64Array {
  const kept = new Float64Array(mines.length).fill(1);
  mines.forEach((mine, index) => {
    if (mine) kept[index] = 0;
    if (mine === 'L') applyRays(galaxy, index, kept);
  });
  return kept;
}

/** With no move left, only a ship at the gate, which is the last cell, has enough. */
export function needsAtTheEnd({ height, width }: Galaxy): Float64Array {
  return new Float64Array(height * width).fill(Number.POSITIVE_INFINITY).fill(LIFE_SUPPORT, -1);
}

export interface Hazards {
  arriving: Float64Array;
  /** The share kept by a ship that rests, if that is not all. */
  resting?: Float64Array;
}

/**
 * From the least energy that each cell needs after a move, gives the least that it needs before.
 * `steps` receives the cell that the best move leads to, which for a rest is the cell itself.
 */
export function needsBefore(
  galaxy: Galaxy,
  fuel: Fuel,
  after: Float64Array,
  hazards: Hazards,
  steps?: Int16Array,
): Float64Array {
  const jumps = jumpsIn(galaxy);
  const gate = after.length - 1;
  const [onArrival, needs] = [after.slice(), after.slice()];
  for (let cell = 0; cell < gate; cell++) onArrival[cell] /= hazards.arriving[cell];
  const growth = 1 + galaxy.restPercent / 100;
  const tooMuch = (galaxy.cap ?? Number.POSITIVE_INFINITY) + 1;
  const spends = fuel === 'spend';
  for (let cell = 0; cell < gate; cell++) {
    const rested = after[cell] / (hazards.resting?.[cell] ?? 1);
    // The hundredth makes up for rounding down.
    let least = rested < tooMuch ? Math.max(LIFE_SUPPORT, (rested + 1) / growth) : tooMuch;
    let step = cell;
    const { targets, prices, toGate } = jumps[cell];
    // Where jumps are paid for, resting first and then going straight beats any detour.
    const [first, last] = spends ? [toGate, toGate] : [0, targets.length - 1];
    for (let jump = first; jump <= last && prices[jump] < least; jump++) {
      const arriving = onArrival[targets[jump]];
      if (arriving >= least) continue;
      const needed = spends ? prices[jump] + arriving : Math.max(prices[jump], arriving);
      if (needed < least) {
        least = needed;
        step = targets[jump];
      }
    }
    needs[cell] = least < tooMuch ? least : Number.POSITIVE_INFINITY;
    if (steps) steps[cell] = step;
  }
  return needs;
}
