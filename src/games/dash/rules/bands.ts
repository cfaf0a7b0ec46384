// The energies worth telling apart on each tile, for the tables of the two solvers.
//
// A row of a table holds the energies 0 to 3, where resting happens, and then a band of higher ones. A play with
// more than 3 has never rested, so its energy is the opening one less the tiles walked, and two such plays differ by
// whole teleports: the band goes up in steps of 4. It stops at the first energy that cannot run low before the end,
// which stands for all above it.
import { RecadeError } from '../../../core/errors.ts';
import { grouped } from '../../../core/words.ts';
import type { Budget } from './budget.ts';
import { CARRY, canStandOn, LONGEST_HOP, RESTED, TELEPORT } from './track.ts';

/** No level of up to this many tiles is ever refused. */
const ALWAYS_ANSWERED = 10_000;

const LOW_SLOTS = RESTED + 1;
const NOWHERE = -1;

export interface Bands {
  /** Where a hop onto each tile stops; `NOWHERE` if no route goes on from there. Reaches a little past the end. */
  stops: Int32Array;
  /** The lowest energy of each tile's band. */
  least: Int32Array;
  /** The slots in each tile's row; 0 for a tile that no route stands on. */
  slots: Int32Array;
  /** Whether a play can be on each tile with 3 or less. Otherwise the row's low slots are left empty. */
  runsLow: Uint8Array;
}

function lookAhead(tiles: string): { stops: Int32Array; longestWalk: Int32Array } {
  const last = tiles.length - 1;
  const stops = new Int32Array(tiles.length + CARRY).fill(NOWHERE);
  const longestWalk = new Int32Array(tiles.length);
  stops[last] = last;
  for (let tile = last - 1; tile >= 0; tile--) {
    if (canStandOn(tiles, tile)) {
      for (let hop = 1; hop <= LONGEST_HOP; hop++) {
        const stop = stops[tile + hop];
        if (stop === NOWHERE) continue;
        stops[tile] = tile;
        longestWalk[tile] = Math.max(longestWalk[tile], hop + longestWalk[stop]);
      }
    } else if (tiles[tile] === TELEPORT) {
      stops[tile] = stops[tile + CARRY];
    }
  }
  return { stops, longestWalk };
}

/** For a level that has a route. */
export function bandsOf({ tiles, energy, target }: Budget): Bands {
  const { stops, longestWalk } = lookAhead(tiles);
  const least = new Int32Array(tiles.length).fill(energy);
  const most = new Int32Array(tiles.length).fill(-tiles.length);
  const slots = new Int32Array(tiles.length);
  const runsLow = new Uint8Array(tiles.length);
  most[0] = energy;
  for (let tile = 0; tile < tiles.length; tile++) {
    const reached = most[tile] >= least[tile];
    if (!reached) continue;
    for (let hop = 1; hop <= LONGEST_HOP; hop++) {
      const stop = stops[tile + hop];
      if (stop === NOWHERE) continue;
      least[stop] = Math.min(least[stop], least[tile] - hop);
      most[stop] = Math.max(most[stop], most[tile] - hop);
    }
    if (least[tile] <= RESTED) {
      runsLow[tile] = 1;
      least[tile] += CARRY * Math.ceil((LOW_SLOTS - least[tile]) / CARRY);
    }
    const plenty = longestWalk[tile] + Math.max(RESTED, target);
    const top = Math.min(most[tile], Math.max(least[tile], plenty));
    slots[tile] = LOW_SLOTS + Math.max(0, 1 + Math.ceil((top - least[tile]) / CARRY));
  }
  return { stops, least, slots, runsLow };
}

export function energyInSlot({ least }: Bands, tile: number, slot: number): number {
  return slot < LOW_SLOTS ? slot : least[tile] + CARRY * (slot - LOW_SLOTS);
}

export function slotOfEnergy({ least, slots }: Bands, tile: number, energy: number): number {
  return energy < LOW_SLOTS ? energy : Math.min(slots[tile] - 1, LOW_SLOTS + (energy - least[tile]) / CARRY);
}

/** The lowest slot of a tile's row that a play can be in. */
export function firstSlot({ runsLow }: Bands, tile: number): number {
  return runsLow[tile] ? 0 : LOW_SLOTS;
}

/**
 * Fills a table's rows from the last tile back to the first, whose row it returns. `fillRow` is given the rows that
 * hops of 1, 2 and 3 stop on, at those indices, and no more rows than that are kept.
 */
export function fillBackward<Row>(
  bands: Bands,
  fillRow: (tile: number, ahead: readonly (Row | undefined)[]) => Row,
): Row | undefined {
  const { stops, slots } = bands;
  const ahead = new Array<Row | undefined>(CARRY + 1).fill(undefined);
  for (let tile = slots.length - 1; tile >= 0; tile--) {
    for (let hop = CARRY; hop > 0; hop--) ahead[hop] = ahead[hop - 1];
    if (slots[tile] > 0) ahead[0] = fillRow(tile, ahead);
    else ahead[0] = stops[tile] > tile ? ahead[CARRY] : undefined;
  }
  return ahead[0];
}

export function checkWork(tiles: string, task: string, countSteps: () => number, mostSteps: number): void {
  const steps = tiles.length > ALWAYS_ANSWERED ? countSteps() : 0;
  if (steps <= mostSteps) return;
  throw new RecadeError(
    'too-large',
    `${task} would take ${grouped(Math.ceil(steps))} steps, more than the work limit of ${grouped(mostSteps)}. ` +
      `Levels of up to ${grouped(ALWAYS_ANSWERED)} tiles are always answered.`,
  );
}
