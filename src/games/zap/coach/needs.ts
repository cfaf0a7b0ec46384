import type { MineKind } from '../rules/board.ts';
import type { Fuel, Galaxy } from '../rules/config.ts';
import { type Hazards, keptOnArrival, needsAtTheEnd, needsBefore } from './backward.ts';

/** Plans go on past the move limit, so that a lost cause still heads the right way. */
export const LONGEST_PLAN = 80;

/**
 * The least energy with which a ship on each cell gets to the gate within so many moves, if the mines stay as
 * they are. One table rates every first move.
 */
export class Needs {
  private readonly hazards: Hazards;
  private readonly energies: Float64Array[];
  private readonly steps: Int16Array[] = [new Int16Array()];

  constructor(
    private readonly galaxy: Galaxy,
    private readonly fuel: Fuel,
    mines: readonly (MineKind | null)[],
  ) {
    this.hazards = { arriving: keptOnArrival(galaxy, mines) };
    this.energies = [needsAtTheEnd(galaxy)];
  }

  energy(moves: number, cell: number): number {
    for (let known = this.energies.length - 1; known < moves; known++) {
      const steps = new Int16Array(this.energies[0].length);
      this.energies.push(needsBefore(this.galaxy, this.fuel, this.energies[known], this.hazards, steps));
      this.steps.push(steps);
    }
    return this.energies[moves][cell];
  }

  /** Undefined if it takes more than `most`, or there is no way. */
  fewestMoves(cell: number, energy: number, most = LONGEST_PLAN): number | undefined {
    for (let moves = 0; moves <= most; moves++) if (this.energy(moves, cell) <= energy) return moves;
    return undefined;
  }

  /** The cell after each move, up to the gate. */
  route(moves: number, from: number): number[] {
    const cells: number[] = [];
    const gate = this.energies[0].length - 1;
    for (let [left, cell] = [moves, from]; left > 0 && cell !== gate; left--) {
      cell = this.steps[left][cell];
      cells.push(cell);
    }
    return cells;
  }
}
