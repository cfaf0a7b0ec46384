import { WIDTH } from '../rules/well.ts';
import { countBits, coverIn, heightOf, holesIn, lowestBit, wellsIn } from './columns.ts';
import { clearRows, fullRows, type Stack } from './stack.ts';
import type modern from './weights/modern.json';

/** In points at level 1. */
export type Weights = typeof modern;

export interface Taste {
  weights: Weights;
  /** Whether the aim is to clear rows soon, not to score: then points are ignored and no column is kept open. */
  racing: boolean;
}

const CALM_HEIGHT = 9;
const STEEPEST_STEP = 4;

const heights = new Int32Array(WIDTH);
const withT = new Int32Array(WIDTH);

/** The column of a slot that a T can spin into, point down, under an overhang; or -1. */
export function findSlot(stack: Stack): number {
  for (let x = 1; x < WIDTH - 1; x++) {
    const y = heightOf(stack[x]);
    const left = stack[x - 1] >> y;
    const right = stack[x + 1] >> y;
    if ((left === 1 && (right & 0b111) === 0b101) || (right === 1 && (left & 0b111) === 0b101)) return x;
  }
  return -1;
}

/** The lowest column, which is the one kept open for an I. Ties go to an edge. */
export function openColumn(stack: Stack): number {
  let open = WIDTH - 1;
  for (let x = 0; x < WIDTH - 1; x++) if (heightOf(stack[x]) < heightOf(stack[open])) open = x;
  return open;
}

/** How many rows an upright I would clear in that column. */
export function readyRows(stack: Stack, open: number): number {
  let others = -1;
  for (let x = 0; x < WIDTH; x++) if (x !== open) others &= stack[x];
  return Math.min(lowestBit(~(others >> heightOf(stack[open]))), 4);
}

function appraiseSkyline(open: number, weights: Weights): number {
  let steps = 0;
  let squares = 0;
  let seats = 0;
  let previous = heights[open === 0 ? 1 : 0];
  for (let x = open === 0 ? 2 : 1; x < WIDTH; x++) {
    if (x === open) continue;
    const step = heights[x] - previous;
    const size = Math.abs(step);
    const capped = Math.min(size, STEEPEST_STEP);
    steps += size;
    squares += capped * capped;
    if (size <= 2 && x !== open + 1) seats |= 1 << (step + 2);
    previous = heights[x];
  }
  const fromEdge = Math.min(open, WIDTH - 1 - open);
  const place = fromEdge === 0 ? weights.openAtEdge : fromEdge === 1 ? weights.openBesideEdge : 0;
  return weights.steps * steps + weights.stepsSquared * squares + weights.seats * countBits(seats) + place;
}

function appraiseShape(stack: Stack, { weights, racing }: Taste, rowsToGo: number, lift: number): number {
  let top = 0;
  let open = WIDTH - 1;
  let holes = 0;
  let holeRows = 0;
  let cover = 0;
  let spill = 0;
  heights[open] = heightOf(stack[open]);
  for (let x = 0; x < WIDTH; x++) {
    const column = stack[x];
    const height = heightOf(column);
    heights[x] = height;
    top = Math.max(top, height);
    spill += Math.max(height - rowsToGo, 0);
    if (height < heights[open]) open = x;
    if ((column & (column + 1)) === 0) continue;
    holeRows |= holesIn(column);
    holes += height - countBits(column);
    cover += coverIn(column);
  }
  const wall = (1 << top) - 1;
  let transitions = countBits(wall ^ stack[WIDTH - 1]) - 2 * top;
  let wells = 0;
  for (let x = 0, left = wall; x < WIDTH; left = stack[x++]) {
    transitions += countBits(left ^ stack[x]);
    if (racing || x !== open) wells += wellsIn(left, stack[x], x < WIDTH - 1 ? stack[x + 1] : wall);
  }
  const danger = Math.max(top + lift - CALM_HEIGHT, 0);
  return (
    weights.holes * holes +
    weights.holeRows * countBits(holeRows) +
    weights.cover * cover +
    weights.rowTransitions * transitions +
    weights.wells * wells +
    weights.height * top +
    weights.danger * danger * danger +
    weights.spill * spill +
    weights.floor * heights[open] +
    weights.readyRows * readyRows(stack, open) +
    appraiseSkyline(open, weights)
  );
}

/**
 * The points that a stack promises, less the trouble in it. `rowsToGo` is how many rows are left to the goal, and
 * `lift` how much nearer to the top the stack is than its own height says.
 */
export function appraise(stack: Stack, taste: Taste, rowsToGo: number, lift: number): number {
  const { weights } = taste;
  const x = weights.slotForTwo === 0 ? -1 : findSlot(stack);
  if (x < 0) return appraiseShape(stack, taste, rowsToGo, lift);
  const y = heightOf(stack[x]);
  withT.set(stack);
  withT[x - 1] |= 0b10 << y;
  withT[x] |= 0b11 << y;
  withT[x + 1] |= 0b10 << y;
  const rows = countBits(fullRows(withT));
  if (rows < 2)
    return (rows === 1 ? weights.slotForOne : weights.slotForNone) + appraiseShape(stack, taste, rowsToGo, lift);
  // A finished slot is as good as spun, so what counts is the stack after it.
  clearRows(withT);
  return weights.slotForTwo + appraiseShape(withT, taste, rowsToGo - 2, lift);
}
