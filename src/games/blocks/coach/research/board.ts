import { WIDTH } from '../../rules/well.ts';
import { countBits, heightOf, wellsIn, withoutRows } from '../columns.ts';
import type { Profile } from '../profiles.ts';

export const LEAST_HEIGHT = 4;
export const MOST_HEIGHT = 30;

// Two columns of wall stand on each side, so that a column's neighbours and theirs need no bounds check.
export const FIRST = 2;
export const END = FIRST + WIDTH;
export const SLOTS = END + 2;

/** The well of the research protocol, with running totals that let a drop be rated from its own columns alone. */
export class Board {
  readonly columns = new Int32Array(SLOTS);
  readonly heights = new Int32Array(SLOTS);
  /** What the last drop cleared, and that times the piece's own cells among them. */
  cleared = 0;
  eroded = 0;
  /** The rows that are filled in every column before this one, and in every column from this one on. */
  private readonly fullBefore = new Int32Array(SLOTS);
  private readonly fullFrom = new Int32Array(SLOTS);
  /** The next three steps in height from this column, a byte each. */
  private readonly ground = new Int32Array(SLOTS);
  private readonly wellsBefore = new Int32Array(SLOTS);

  constructor(readonly height: number) {
    this.columns.fill((1 << height) - 1).fill(0, FIRST, END);
    this.fullBefore[FIRST] = -1;
    this.fullFrom[END] = -1;
  }

  get wells(): number {
    return this.wellsBefore[END];
  }

  /** The row that a piece dropped with its left edge at `x` comes to rest on. */
  landing({ width, bottoms }: Profile, x: number): number {
    let y = 0;
    for (let i = 0; i < width; i++) y = Math.max(y, this.heights[x + i] - bottoms[i]);
    return y;
  }

  /** Whether a drop at `x` leaves no gap under the piece. */
  seats(piece: Profile, x: number): boolean {
    return (this.ground[x] & piece.groundMask) === piece.ground;
  }

  fullRows(piece: Profile, x: number, y: number): number {
    let full = this.fullBefore[x] & this.fullFrom[x + piece.width];
    for (let i = 0; full !== 0 && i < piece.width; i++) full &= this.columns[x + i] | (piece.columns[i] << y);
    return full;
  }

  /** How the count of filled and empty changes along rows would grow, if no row clears. */
  addedRowTransitions({ height, lefts, rights }: Profile, x: number, y: number): number {
    let touching = 0;
    for (let row = 0; row < height; row++) {
      touching += (this.columns[x + lefts[row]] >> (y + row)) & 1;
      touching += (this.columns[x + rights[row]] >> (y + row)) & 1;
    }
    return 2 * (height - touching);
  }

  /** The wells in and beside the piece's columns, which are all that it can change. */
  wellsNear(piece: Profile, x: number): number {
    return this.wellsBefore[x + piece.width + 1] - this.wellsBefore[x - 1];
  }

  wellsNearAfter(piece: Profile, x: number, y: number): number {
    const { columns } = this;
    let total = 0;
    let left = columns[x - 2];
    let middle = columns[x - 1];
    for (let i = 0; i < piece.width + 2; i++) {
      const right = i < piece.width ? columns[x + i] | (piece.columns[i] << y) : columns[x + i];
      total += wellsIn(left, middle, right);
      left = middle;
      middle = right;
    }
    return total;
  }

  rowTransitions(): number {
    let total = 0;
    for (let x = FIRST; x <= END; x++) total += countBits(this.columns[x - 1] ^ this.columns[x]);
    return total;
  }

  /** Becomes `source`, which may be this board, after the drop. */
  drop(source: Board, piece: Profile, x: number, y: number): void {
    const { columns } = this;
    const full = source.fullRows(piece, x, y);
    let ownCells = 0;
    for (let at = FIRST; at < END; at++) columns[at] = source.columns[at];
    for (let i = 0; i < piece.width; i++) columns[x + i] |= piece.columns[i] << y;
    if (full !== 0) {
      for (let i = 0; i < piece.width; i++) ownCells += countBits(full & (piece.columns[i] << y));
      for (let at = FIRST; at < END; at++) columns[at] = withoutRows(columns[at], full);
    }
    this.cleared = countBits(full);
    this.eroded = this.cleared * ownCells;
    this.survey();
  }

  private survey(): void {
    const { columns, heights, ground, fullBefore, fullFrom, wellsBefore } = this;
    for (let x = FIRST, back = END - 1; x < END; x++, back--) {
      heights[back] = heightOf(columns[back]);
      ground[back] = ((ground[back + 1] & 0xffff) << 8) | ((heights[back + 1] - heights[back]) & 0xff);
      fullBefore[x + 1] = fullBefore[x] & columns[x];
      fullFrom[back] = fullFrom[back + 1] & columns[back];
      wellsBefore[x + 1] = wellsBefore[x] + wellsIn(columns[x - 1], columns[x], columns[x + 1]);
    }
    wellsBefore[END + 1] = wellsBefore[END];
  }
}

/** Plays the research protocol. Nothing is allocated while it does. */
export interface Player {
  /**
   * Drops `pieces[0]` into the board, or says that it fits nowhere. The rest of the first `known` pieces are
   * previews. A piece is its place in `KINDS`.
   */
  play(board: Board, pieces: Uint8Array, known: number): boolean;
}
