import { countBits, coverIn, holesIn } from '../columns.ts';
import type { Profile } from '../profiles.ts';
import type tuned from '../weights/research.json';
import { Board, END, FIRST, MOST_HEIGHT, SLOTS } from './board.ts';

export type ResearchWeights = typeof tuned;

/** About the most that a drop gains by smoothing the skyline. */
const SKYLINE_SLACK = 4;

/** Tables of the weights that depend on heights alone, so that rating a drop is a few look-ups. */
class Skyline {
  /** By the step from one column's height to the next, plus `MOST_HEIGHT`. */
  readonly step = new Float64Array(2 * MOST_HEIGHT + 1);
  /** The same steps as bits: one each for -2 to 2, the steps that pieces can sit on. */
  readonly seat = new Int32Array(2 * MOST_HEIGHT + 1);
  /** By the set of seats that the stack offers. */
  readonly seats = new Float64Array(32);
  /** By a column's height. */
  readonly level = new Float64Array(MOST_HEIGHT + 1);

  constructor(height: number, weights: ResearchWeights) {
    const bySize = [0, weights.stepOfOne, weights.stepOfTwo, weights.stepOfThree];
    for (let step = -height; step <= height; step++) {
      const size = Math.abs(step);
      this.step[MOST_HEIGHT + step] = bySize[Math.min(size, 3)] + weights.stepBeyond * Math.max(size - 3, 0);
      this.seat[MOST_HEIGHT + step] = size <= 2 ? 1 << (step + 2) : 0;
    }
    for (let set = 0; set < 32; set++) {
      this.seats[set] =
        weights.flatSeat * countBits(set & 0b00100) +
        weights.lowSeats * countBits(set & 0b01010) +
        weights.highSeats * countBits(set & 0b10001) +
        (set & 0b01010 ? weights.anyLowSeat : 0);
    }
    this.level.set([weights.roomForThree, weights.roomForTwo, weights.roomForOne, weights.noRoom], height - 3);
  }
}

/** Rates the drops into one board by tuned weights. Higher is better. */
export class Judge {
  /** What the board is worth as it stands. */
  worth = 0;
  private holeRows = 0;
  private readonly skyline: Skyline;
  private readonly stepsBefore = new Float64Array(SLOTS);
  private readonly seatsBefore = new Int32Array(SLOTS);
  private readonly seatsFrom = new Int32Array(SLOTS);
  private board: Board;
  /** Judges what is left after a clear, which changes every column. */
  private readonly afterClear: Judge | undefined;

  constructor(
    height: number,
    private readonly weights: ResearchWeights,
    rateDrops = true,
  ) {
    this.skyline = new Skyline(height, weights);
    this.board = new Board(height);
    this.afterClear = rateDrops ? new Judge(height, weights, false) : undefined;
  }

  study(board: Board): void {
    const { weights, skyline, stepsBefore, seatsBefore, seatsFrom } = this;
    const { columns, heights } = board;
    let worth = weights.rowTransitions * board.rowTransitions() + weights.wells * board.wells;
    let holeRows = 0;
    for (let x = FIRST; x < END; x++) {
      worth += skyline.level[heights[x]];
      const holes = holesIn(columns[x]);
      if (holes === 0) continue;
      holeRows |= holes;
      worth += weights.holes * countBits(holes) + weights.gaps * countBits(holes & ~(holes >> 1));
      worth += weights.cover * coverIn(columns[x]);
    }
    // Step x is the one from column x - 1 to column x.
    for (let x = FIRST + 1, back = END - 1; x < END; x++, back--) {
      const step = MOST_HEIGHT + heights[x] - heights[x - 1];
      stepsBefore[x + 1] = stepsBefore[x] + skyline.step[step];
      seatsBefore[x + 1] = seatsBefore[x] | skyline.seat[step];
      seatsFrom[back] = seatsFrom[back + 1] | skyline.seat[MOST_HEIGHT + heights[back] - heights[back - 1]];
    }
    stepsBefore[END + 1] = stepsBefore[END];
    worth += stepsBefore[END] + skyline.seats[seatsBefore[END]] + weights.edges * (heights[FIRST] + heights[END - 1]);
    this.worth = worth + weights.holeRows * countBits(holeRows);
    this.holeRows = holeRows;
    this.board = board;
  }

  /** The part of a rating that belongs to the move, not to the board that it leaves. */
  rateMove(piece: Profile, y: number, eroded: number): number {
    return this.weights.landing * (y + (piece.height - 1) / 2) + this.weights.eroded * eroded;
  }

  /** The move and the board after it. A drop that is plainly under `floor` is not rated to the end. */
  rate(piece: Profile, x: number, y: number, floor: number): number {
    const { board, weights, afterClear } = this;
    if (afterClear && board.fullRows(piece, x, y) !== 0) {
      afterClear.board.drop(board, piece, x, y);
      afterClear.study(afterClear.board);
      return afterClear.worth + this.rateMove(piece, y, afterClear.board.eroded);
    }
    let rating = this.worth + this.rateMove(piece, y, 0) + this.columnsGain(piece, x, y);
    rating +=
      weights.rowTransitions * board.addedRowTransitions(piece, x, y) - weights.wells * board.wellsNear(piece, x);
    if (rating + SKYLINE_SLACK < floor) return rating;
    return rating + weights.wells * board.wellsNearAfter(piece, x, y) + this.stepsGain(piece, x, y);
  }

  private columnsGain({ width, bottoms, tops }: Profile, x: number, y: number): number {
    const { weights, skyline } = this;
    const { columns, heights } = this.board;
    let gain = 0;
    let holes = 0;
    for (let i = 0; i < width; i++) {
      const height = heights[x + i];
      const gap = y + bottoms[i] - height;
      gain += skyline.level[y + tops[i]] - skyline.level[height];
      if (gap > 0) {
        gain += weights.holes * gap + weights.gaps;
        holes |= ((1 << gap) - 1) << height;
      }
      if (gap > 0 || (columns[x + i] & (columns[x + i] + 1)) !== 0) gain += weights.cover * (tops[i] - bottoms[i]);
    }
    return holes === 0 ? gain : gain + weights.holeRows * countBits(holes & ~this.holeRows);
  }

  private stepsGain({ width, tops }: Profile, x: number, y: number): number {
    const { skyline, stepsBefore, seatsBefore } = this;
    const { heights } = this.board;
    const beyond = x + width;
    let gain = stepsBefore[x] - stepsBefore[beyond + 1] - skyline.seats[seatsBefore[END]];
    let seats = seatsBefore[x] | this.seatsFrom[beyond + 1];
    let previous = x === FIRST ? y + tops[0] : heights[x - 1];
    for (let at = Math.max(x, FIRST + 1); at <= beyond && at < END; at++) {
      const height = at < beyond ? y + tops[at - x] : heights[at];
      gain += skyline.step[MOST_HEIGHT + height - previous];
      seats |= skyline.seat[MOST_HEIGHT + height - previous];
      previous = height;
    }
    if (x === FIRST) gain += this.weights.edges * (y + tops[0] - heights[x]);
    if (beyond === END) gain += this.weights.edges * (y + tops[width - 1] - heights[END - 1]);
    return gain + skyline.seats[seats];
  }
}
