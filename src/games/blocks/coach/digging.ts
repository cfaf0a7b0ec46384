import { isGarbage, type Well, WIDTH } from '../rules/well.ts';
import { countBits, heightOf } from './columns.ts';
import { STACK_ROWS, type Stack } from './stack.ts';

/** In the search's points. */
export interface DigWeights {
  /** For each row of garbage that is left. */
  row: number;
  /** For each row that must go before the next hole is open, and for each cell that it lacks. */
  lid: number;
  lack: number;
  /** How much of that still counts for each hole further down. */
  fading: number;
}

const HOLES_MINDED = 5;

/** The rows that are garbage, as bits. */
export function garbageIn(well: Well): number {
  return well.slice(0, STACK_ROWS).reduce((bits, row, y) => bits | (Number(isGarbage(row)) << y), 0);
}

/** What the garbage that is left will cost to get through. */
export function appraiseDigging(stack: Stack, garbage: number, weights: DigWeights): number {
  let points = weights.row * countBits(garbage);
  let counted = garbage;
  let share = 1;
  for (let rows = garbage, minded = 0; rows !== 0 && minded < HOLES_MINDED; minded++) {
    const row = 1 << (heightOf(rows) - 1);
    let lids = 0;
    for (let x = 0; x < WIDTH; x++) if ((stack[x] & row) === 0) lids |= stack[x] & -row & ~counted;
    let lacking = 0;
    for (let x = 0; lids !== 0 && x < WIDTH; x++) lacking += countBits(lids & ~stack[x]);
    points += share * (weights.lid * countBits(lids) + weights.lack * lacking);
    counted |= lids;
    share *= weights.fading;
    rows ^= row;
  }
  return points;
}
