import { type Well, WIDTH } from '../rules/well.ts';
import { heightOf, withoutRows } from './columns.ts';

/** The ten columns of a well as bits. */
export type Stack = Int32Array;

/** The rows that a stack keeps. Play never gets higher, and a chosen route is checked on the real well. */
export const STACK_ROWS = 28;

export function stackOf(well: Well): Stack {
  const stack = new Int32Array(WIDTH);
  for (let y = 0; y < STACK_ROWS; y++) {
    for (let x = 0; x < WIDTH; x++) if (well[y][x] !== '.') stack[x] |= 1 << y;
  }
  return stack;
}

export function topOf(stack: Stack): number {
  let rows = 0;
  for (let x = 0; x < WIDTH; x++) rows |= stack[x];
  return heightOf(rows);
}

export function fullRows(stack: Stack): number {
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= stack[x];
  return full;
}

/** Removes the full rows, and gives them as bits. */
export function clearRows(stack: Stack): number {
  const full = fullRows(stack);
  if (full !== 0) for (let x = 0; x < WIDTH; x++) stack[x] = withoutRows(stack[x], full);
  return full;
}
