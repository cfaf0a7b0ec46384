import { clamp } from '../../../../core/maths.ts';
import { WIDTH } from '../../rules/well.ts';
import { countBits, heightOf, holesIn, wellsIn } from '../columns.ts';
import type { Stack } from '../stack.ts';
import { Board, DROPS, MOST_DROPS } from './board.ts';
import { type Scale, TABLE_SIZE } from './weights.ts';

/** The rating of a drop that would stick out of the well. It is below any other. */
export const OVERFLOW = -(1 << 24);

/** Rates the drops into a well of one height. Higher is better. */
export interface Judge {
  readonly height: number;
  readonly scale: Scale;
  /** By the drop's place in `DROPS`, until the next call. */
  readonly ratings: Int32Array;
  /** Rates every drop of a piece. Gives the place of the best, the first on a tie, or -1 if none fits. */
  rateDrops(board: Board, kind: number): number;
}

const WALL = -1;
const LAST_ENTRY = TABLE_SIZE - 1;
/** A seat is a step that pieces can sit on. Each has a bit, by its step from -2 to 2: flat, then low, then high. */
const SEAT_BITS = [0b10000, 0b100, 0b1, 0b10, 0b1000];

/** The part of a rating that belongs to the move, not to the board that it leaves. */
export function rateMove({ landing, eroded }: Board, { factors }: Scale): number {
  return factors.landing * landing + factors.eroded * eroded;
}

function rateCells(columns: Stack, { factors }: Scale): number {
  // Every row, even an empty one, changes between filled and empty twice. Only further changes count.
  let rowTransitions = countBits(columns[WIDTH - 1] ^ WALL) - 2 * countBits(WALL);
  let holeRows = 0;
  let coverRows = 0;
  let rating = 0;
  for (let x = 0; x < WIDTH; x++) {
    const column = columns[x];
    const left = x > 0 ? columns[x - 1] : WALL;
    const right = x < WIDTH - 1 ? columns[x + 1] : WALL;
    rowTransitions += countBits(left ^ column);
    rating += factors.wells * wellsIn(left, column, right) + factors.wellCells * countBits(left & right & ~column);
    const holes = holesIn(column);
    if (holes === 0) continue;
    // A gap is an unbroken run of holes, and the cover is all that lies above the lowest.
    const cover = column & (column + 1);
    rating += factors.holes * countBits(holes) + factors.gaps * countBits(holes & ~(holes >> 1));
    rating += factors.cover * countBits(cover);
    holeRows |= holes;
    coverRows |= cover;
  }
  rating += factors.holeRows * countBits(holeRows) + factors.coverRows * countBits(coverRows & ~holeRows);
  return rating + factors.rowTransitions * rowTransitions;
}

function rateEdge(edge: number, inner: number, { factors, tables }: Scale): number {
  return factors.edges * heightOf(edge) + tables.edgeStep[clamp(heightOf(edge) - heightOf(inner) + 4, 0, LAST_ENTRY)];
}

function rateSkyline(columns: Stack, height: number, scale: Scale): number {
  const { tables } = scale;
  let rating = rateEdge(columns[0], columns[1], scale) + rateEdge(columns[WIDTH - 1], columns[WIDTH - 2], scale);
  let leastRoom = LAST_ENTRY;
  let seats = 0;
  let spareSeats = 0;
  for (let x = 0; x < WIDTH; x++) {
    const room = Math.min(height - heightOf(columns[x]), LAST_ENTRY);
    leastRoom = Math.min(leastRoom, room);
    rating += tables.room[room];
    if (x === 0) continue;
    const step = heightOf(columns[x]) - heightOf(columns[x - 1]);
    const seat = Math.abs(step) <= 2 ? SEAT_BITS[step + 2] : 0;
    rating += tables.step[Math.min(Math.abs(step), LAST_ENTRY)];
    spareSeats |= seats & seat;
    seats |= seat;
  }
  rating += tables.seats[seats & 0b111] + tables.highSeats[seats >> 3] + tables.spareSeats[spareSeats & 0b111];
  return rating + tables.leastRoom[leastRoom];
}

/** Rates one drop at a time. It is the definition that `VectorJudge` is tested against. */
export class PlainJudge implements Judge {
  readonly ratings = new Int32Array(MOST_DROPS);
  private readonly after = new Board();

  constructor(
    readonly height: number,
    readonly scale: Scale,
  ) {}

  rateDrops(board: Board, kind: number): number {
    const { after, height, ratings, scale } = this;
    const drops = DROPS[kind];
    let best = 0;
    for (let index = 0; index < drops.length; index++) {
      ratings[index] = OVERFLOW;
      if (board.restingRow(drops[index]) + drops[index].piece.height > height) continue;
      after.drop(board, drops[index]);
      const skyline = scale.hasOnlySixFeatures ? 0 : rateSkyline(after.columns, height, scale);
      ratings[index] = rateMove(after, scale) + rateCells(after.columns, scale) + skyline;
      if (ratings[index] > ratings[best]) best = index;
    }
    return ratings[best] === OVERFLOW ? -1 : best;
  }
}
