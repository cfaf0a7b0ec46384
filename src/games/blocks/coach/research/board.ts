import { KINDS } from '../../rules/pieces.ts';
import { WIDTH } from '../../rules/well.ts';
import { countBits, heightOf, withoutRows } from '../columns.ts';
import { distinctProfiles, type Profile } from '../profiles.ts';
import type { Stack } from '../stack.ts';

export const LEAST_HEIGHT = 4;
export const MOST_HEIGHT = 30;

/** A rotation of a piece, let fall with its left edge at `x`. */
export interface Drop {
  piece: Profile;
  x: number;
}

/** Every drop of each piece, in the order that settles ties. A piece is its place in `KINDS`. */
export const DROPS: readonly (readonly Drop[])[] = KINDS.map((kind) =>
  distinctProfiles(kind).flatMap((piece) => Array.from({ length: WIDTH - piece.width + 1 }, (_, x) => ({ piece, x }))),
);
export const MOST_DROPS = Math.max(...DROPS.map(({ length }) => length));

/** The well of the research protocol. */
export class Board {
  readonly columns: Stack = new Int32Array(WIDTH);
  /** Of the last drop: the height of its middle in half rows, the rows it cleared, and those times its own cells in them. */
  landing = 0;
  cleared = 0;
  eroded = 0;

  /** The row that a drop comes to rest on. */
  restingRow({ piece: { width, bottoms }, x }: Drop): number {
    let y = 0;
    for (let i = 0; i < width; i++) y = Math.max(y, heightOf(this.columns[x + i]) - bottoms[i]);
    return y;
  }

  /** Becomes `source`, which may be this board, after the drop. */
  drop(source: Board, drop: Drop): void {
    const { columns } = this;
    const { piece, x } = drop;
    const y = source.restingRow(drop);
    if (source !== this) for (let at = 0; at < WIDTH; at++) columns[at] = source.columns[at];
    for (let i = 0; i < piece.width; i++) columns[x + i] |= piece.columns[i] << y;
    let full = -1;
    for (let at = 0; at < WIDTH; at++) full &= columns[at];
    let ownCells = 0;
    if (full !== 0) {
      for (let i = 0; i < piece.width; i++) ownCells += countBits(full & (piece.columns[i] << y));
      for (let at = 0; at < WIDTH; at++) columns[at] = withoutRows(columns[at], full);
    }
    this.landing = 2 * y + piece.height - 1;
    this.cleared = countBits(full);
    this.eroded = this.cleared * ownCells;
  }
}

/** Plays the research protocol. */
export interface Player {
  /** Drops `pieces[0]` into the board, or says that it fits nowhere. The rest of the first `known` pieces are previews. */
  play(board: Board, pieces: Uint8Array, known: number): boolean;
}
