import type { Cell, Kind } from './pieces.ts';

export type Turn = 'cw' | 'ccw' | 'flip';
export const QUARTERS: Record<Turn, number> = { cw: 1, flip: 2, ccw: 3 };

type Offsets = readonly Readonly<Cell>[];

// The wall kicks of the Super Rotation System, by the rotation that the turn starts from.
// biome-ignore format: a table
const COMMON: Record<'cw' | 'ccw', readonly Offsets[]> = {
  cw: [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
  ccw: [
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
};

// biome-ignore format: a table
const LONG: Record<'cw' | 'ccw', readonly Offsets[]> = {
  cw: [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  ccw: [
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  ],
};

// biome-ignore format: a table
const HALF_TURN: Offsets = [[0, 0], [0, 1], [1, 0], [-1, 0]];

/** The offsets that a turn tries, in order. The O never needs more than the first. */
export function kicksFor(kind: Kind, from: number, turn: Turn): Offsets {
  if (turn === 'flip') return HALF_TURN;
  return (kind === 'I' ? LONG : COMMON)[turn][from];
}
