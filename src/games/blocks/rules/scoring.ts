import { cellsOf, type Piece } from './pieces.ts';
import { isBlocked, type Well } from './well.ts';

export type Spin = 'none' | 'mini' | 'full';

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

const RESTING_POINTS = 10;
const CLASSIC_ROW_POINTS = 100;

const CLEAR_POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const EMPTY_WELL_POINTS = [0, 800, 1200, 1800, 2000];
const EMPTY_WELL_BACK_TO_BACK_POINTS = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;
export const FIFTH_KICK = 4;

/** The cells of a piece that stand directly on the floor or on the stack. */
export function restingCells(well: Well, piece: Piece): number {
  return cellsOf(piece).filter(([x, y]) => isBlocked(well, x, y - 1)).length;
}

export function classicPoints(resting: number, rows: number): number {
  return RESTING_POINTS * resting + CLASSIC_ROW_POINTS * rows * rows;
}

/**
 * The spin of a T that has just turned. `corners` has a bit for each blocked corner of its box, clockwise from
 * the top left, so the two beside the T's point are the bit of its rotation and the next.
 */
export function spinFromCorners(corners: number, rotation: number, kick: number): Spin {
  const open = ~corners & 0b1111;
  if (open & (open - 1)) return 'none';
  const front = (1 << rotation) | (1 << ((rotation + 1) % 4));
  return (open & front) === 0 || kick === FIFTH_KICK ? 'full' : 'mini';
}

/** `kick` is the offset that the piece's last movement took, if that was a turn. */
export function spinOf(well: Well, { kind, rotation, x, y }: Piece, kick: number | null): Spin {
  if (kind !== 'T' || kick === null) return 'none';
  const corner = (dx: number, dy: number): number => Number(isBlocked(well, x + dx, y + dy));
  const corners = corner(0, 2) | (corner(2, 2) << 1) | (corner(2, 0) << 2) | (corner(0, 0) << 3);
  return spinFromCorners(corners, rotation, kick);
}

/** Whether a lock is one of those that chain back to back. */
export function isDifficult(rows: number, spin: Spin): boolean {
  return rows === 4 || (rows > 0 && spin !== 'none');
}

export interface Clear {
  rows: number;
  spin: Spin;
  /** Whether it follows on from another difficult clear. */
  backToBack: boolean;
  /** The clearing locks in a row, this one included. */
  combo: number;
  /** Whether it leaves the well empty. */
  perfect: boolean;
}

/** What a lock is worth at level 1. */
export function modernPoints({ rows, spin, backToBack, combo, perfect }: Clear): number {
  let points = CLEAR_POINTS[spin][rows] * (backToBack ? BACK_TO_BACK_FACTOR : 1);
  if (perfect) points += rows === 4 && backToBack ? EMPTY_WELL_BACK_TO_BACK_POINTS : EMPTY_WELL_POINTS[rows];
  return points + COMBO_POINTS * Math.max(combo - 1, 0);
}
