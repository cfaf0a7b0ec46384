import { allCells, cellAt, gateOf, indexOf, isStar, type MineKind, raysAround } from '../rules/board.ts';
import type { Fuel, Galaxy } from '../rules/config.ts';
import { jumpPrice, LIFE_SUPPORT } from '../rules/energy.ts';

/** Every other cell that is no star, cheapest first. */
interface Jumps {
  targets: Int16Array;
  prices: Float64Array;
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
      targets: Int16Array.from(jumps, ({ target }) => target),
      prices: Float64Array.from(jumps, ({ price }) => price),
    };
  });
  jumpTables.set(galaxy, table);
  return table;
}

/** By cell, the share of its energy that a ship keeps after arriving and taking the rays there. 0 on a mine. */
function keptOnArrival(galaxy: Galaxy, mines: readonly (MineKind | null)[]): number[] {
  const kept = mines.map((mine): number => (mine ? 0 : 1));
  mines.forEach((mine, index) => {
    if (mine !== 'L') return;
    // Rays are symmetric: the cells that could zap this one are the cells that it zaps.
    for (const { from, percent } of raysAround(galaxy, cellAt(galaxy, index)))
      kept[indexOf(galaxy, from)] *= 1 - percent / 100;
  });
  return kept;
}

/**
 * Works back from the gate: the least energy with which a ship on each cell gets there within so many moves,
 * if the mines stay as they are. One table rates every first move.
 */
export class Needs {
  private readonly jumps: Jumps[];
  private readonly kept: number[];
  private readonly gate: number;
  private readonly energies: Float64Array[];
  /** The cell that the best move leads to, which for a rest is the cell itself. */
  private readonly steps: Int16Array[] = [new Int16Array()];

  constructor(
    private readonly galaxy: Galaxy,
    private readonly fuel: Fuel,
    mines: readonly (MineKind | null)[],
  ) {
    this.jumps = jumpsIn(galaxy);
    this.kept = keptOnArrival(galaxy, mines);
    this.gate = indexOf(galaxy, gateOf(galaxy));
    this.kept[this.gate] = 1;
    this.energies = [new Float64Array(mines.length).fill(Number.POSITIVE_INFINITY)];
    this.energies[0][this.gate] = LIFE_SUPPORT;
  }

  energy(moves: number, cell: number): number {
    while (this.energies.length <= moves) this.deepen();
    return this.energies[moves][cell];
  }

  /** The cell after each move, up to the gate. */
  route(moves: number, from: number): number[] {
    const cells: number[] = [];
    for (let [left, cell] = [moves, from]; left > 0 && cell !== this.gate; left--) {
      cell = this.steps[left][cell];
      cells.push(cell);
    }
    return cells;
  }

  private deepen(): void {
    const after = this.energies[this.energies.length - 1];
    const onArrival = after.map((energy, cell) => energy / this.kept[cell]);
    const energies = new Float64Array(after.length);
    const steps = new Int16Array(after.length);
    const growth = 1 + this.galaxy.restPercent / 100;
    const cap = this.galaxy.cap ?? Number.POSITIVE_INFINITY;
    const spends = this.fuel === 'spend';
    for (let cell = 0; cell < after.length; cell++) {
      // The hundredth makes up for rounding down.
      let least = Math.max(LIFE_SUPPORT, (after[cell] + 1) / growth);
      let step = cell;
      const { targets, prices } = this.jumps[cell];
      for (let jump = 0; jump < targets.length && prices[jump] < least && prices[jump] <= cap; jump++) {
        const arriving = onArrival[targets[jump]];
        const needed = spends ? prices[jump] + arriving : Math.max(prices[jump], arriving);
        if (needed < least && needed <= cap) {
          least = needed;
          step = targets[jump];
        }
      }
      energies[cell] = least;
      steps[cell] = step;
    }
    energies[this.gate] = LIFE_SUPPORT;
    this.energies.push(energies);
    this.steps.push(steps);
  }
}
