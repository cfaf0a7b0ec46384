import { type Kind, SHAPES, type Shape } from '../rules/pieces.ts';

/** A rotation of a piece as searches need it, measured from its own bottom left. */
export interface Profile {
  /** Where that corner is in the piece's box. */
  left: number;
  bottom: number;
  width: number;
  height: number;
  /** By column: its cells as bits, its lowest row, and the row above its highest. */
  columns: number[];
  bottoms: number[];
  tops: number[];
}

// The order settles ties between equally rated drops, and is that of the plain Dellacherie player.
const DISTINCT_ROTATIONS: Record<Kind, number[]> = {
  I: [0, 1],
  O: [0],
  T: [0, 1, 2, 3],
  S: [0, 1],
  Z: [0, 1],
  J: [0, 1, 2, 3],
  L: [0, 1, 2, 3],
};

export function profileOf(shape: Shape): Profile {
  const left = Math.min(...shape.map(([x]) => x));
  const bottom = Math.min(...shape.map(([, y]) => y));
  const byColumn: number[][] = [];
  for (const [x, y] of shape) {
    byColumn[x - left] = [...(byColumn[x - left] ?? []), y - bottom];
  }
  return {
    left,
    bottom,
    width: byColumn.length,
    height: Math.max(...shape.map(([, y]) => y)) + 1 - bottom,
    columns: byColumn.map((ys) => ys.reduce((bits, y) => bits | (1 << y), 0)),
    bottoms: byColumn.map((ys) => Math.min(...ys)),
    tops: byColumn.map((ys) => Math.max(...ys) + 1),
  };
}

export function distinctProfiles(kind: Kind): Profile[] {
  return DISTINCT_ROTATIONS[kind].map((rotation) => profileOf(SHAPES[kind][rotation]));
}
