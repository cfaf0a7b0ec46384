import { KINDS } from '../../rules/pieces.ts';
import { distinctProfiles, type Profile } from '../profiles.ts';
import tuned from '../weights/research.json' with { type: 'json' };
import { Board, END, FIRST, type Player } from './board.ts';
import { Judge, type ResearchWeights } from './judge.ts';

export interface Effort {
  /** How many unknown pieces to look ahead, and how many when the stack is near the top. */
  guesses: number;
  guessesInDanger: number;
}

export const NO_LOOK_AHEAD: Effort = { guesses: 0, guessesInDanger: 0 };
const FULL_EFFORT: Effort = { guesses: 1, guessesInDanger: 2 };

export const MOST_PREVIEWS = 5;
/** A drop is searched further if it is among this many best, and rated within this margin of the best. */
const SHORTLIST = 4;
const MARGIN = 14;
const MARGIN_FOR_GUESSES = 6;
/** A drop is poor if it takes this much off the board's worth. */
const POOR_DROP = 25;
/** The stack is in danger with this many free rows or fewer. */
const DANGER = 2;
/** Ratings this far apart make one position about e times as deadly as the other. */
const RISK_SCALE = 25;
/** For each piece in the search that a loss leaves unplayed. */
const LOSS = -40;

/** One level of the search: a board, its judge, and the best drops of a piece into it, best first. */
class Ply {
  readonly board: Board;
  readonly judge: Judge;
  readonly ratings = new Float64Array(SHORTLIST + 1);
  readonly turns = new Int32Array(SHORTLIST + 1);
  readonly columns = new Int32Array(SHORTLIST + 1);
  private count = 0;
  private floor = 0;

  constructor(height: number, weights: ResearchWeights) {
    this.board = new Board(height);
    this.judge = new Judge(height, weights);
  }

  /**
   * Lists the drops within `margin` of the best, and says how many there are. Unless it is to be `thorough`,
   * drops that leave a gap are tried only if the others are all poor.
   */
  shortlist(board: Board, rotations: Profile[], margin: number, thorough: boolean): number {
    this.count = 0;
    this.floor = Number.NEGATIVE_INFINITY;
    this.consider(board, rotations, margin, true);
    if (thorough || this.floor < this.judge.worth - POOR_DROP) this.consider(board, rotations, margin, false);
    while (this.count > 1 && this.ratings[this.count - 1] <= this.floor) this.count--;
    return this.count;
  }

  private consider(board: Board, rotations: Profile[], margin: number, seated: boolean): void {
    const { ratings, turns, columns, judge } = this;
    for (let turn = 0; turn < rotations.length; turn++) {
      const piece = rotations[turn];
      for (let x = FIRST, last = END - piece.width; x <= last; x++) {
        if (board.seats(piece, x) !== seated) continue;
        const y = seated ? board.heights[x] - piece.bottoms[0] : board.landing(piece, x);
        if (y + piece.height > board.height) continue;
        const rating = judge.rate(piece, x, y, this.floor);
        if (rating <= this.floor) continue;
        let at = this.count;
        for (; at > 0 && ratings[at - 1] < rating; at--) {
          ratings[at] = ratings[at - 1];
          turns[at] = turns[at - 1];
          columns[at] = columns[at - 1];
        }
        ratings[at] = rating;
        turns[at] = turn;
        columns[at] = x;
        this.count = Math.min(this.count + 1, SHORTLIST);
        this.floor = ratings[0] - margin;
      }
    }
  }
}

/** Tuned weights, and a search below the few best drops: through the previews, then over what may come next. */
export class Searcher implements Player {
  private readonly profiles = KINDS.map(distinctProfiles);
  private readonly plies: Ply[];
  private pieces: Uint8Array = new Uint8Array(0);
  private known = 0;
  private lastDepth = 0;
  /** Which of the shortlist `bestOf` last found best. */
  private chosen = 0;

  constructor(
    height: number,
    weights: ResearchWeights = tuned,
    private readonly effort = FULL_EFFORT,
  ) {
    this.plies = Array.from({ length: 1 + MOST_PREVIEWS + effort.guessesInDanger }, () => new Ply(height, weights));
  }

  play(board: Board, pieces: Uint8Array, known: number): boolean {
    const root = this.plies[0];
    let top = 0;
    for (let x = FIRST; x < END; x++) top = Math.max(top, board.heights[x]);
    this.pieces = pieces;
    this.known = known;
    this.lastDepth = known - 1 + (board.height - top <= DANGER ? this.effort.guessesInDanger : this.effort.guesses);
    root.judge.study(board);
    const count = root.shortlist(board, this.profiles[pieces[0]], this.lastDepth > 0 ? MARGIN : 0, true);
    if (count === 0) return false;
    this.chosen = 0;
    if (count > 1) this.bestOf(0, board, pieces[0], count);
    const piece = this.profiles[pieces[0]][root.turns[this.chosen]];
    const x = root.columns[this.chosen];
    board.drop(board, piece, x, board.landing(piece, x));
    return true;
  }

  private bestOf(depth: number, board: Board, kind: number, count: number): number {
    const { judge, turns, columns } = this.plies[depth];
    const next = this.plies[depth + 1].board;
    let best = Number.NEGATIVE_INFINITY;
    let chosen = 0;
    for (let index = 0; index < count; index++) {
      const piece = this.profiles[kind][turns[index]];
      const y = board.landing(piece, columns[index]);
      next.drop(board, piece, columns[index], y);
      const rating = judge.rateMove(piece, y, next.eroded) + this.prospect(depth + 1);
      if (rating <= best) continue;
      best = rating;
      chosen = index;
    }
    this.chosen = chosen;
    return best;
  }

  /** What a ply's board is worth before its piece comes. Bad pieces weigh most, since one is enough to lose. */
  private prospect(depth: number): number {
    const { board, judge } = this.plies[depth];
    judge.study(board);
    if (depth < this.known) return this.rateWith(depth, this.pieces[depth]);
    let risk = 0;
    for (let kind = 0; kind < KINDS.length; kind++) {
      risk += Math.exp((judge.worth - this.rateWith(depth, kind)) / RISK_SCALE);
    }
    return judge.worth - RISK_SCALE * Math.log(risk / KINDS.length);
  }

  private rateWith(depth: number, kind: number): number {
    const ply = this.plies[depth];
    const isLast = depth === this.lastDepth;
    const count = ply.shortlist(
      ply.board,
      this.profiles[kind],
      isLast ? 0 : depth < this.known ? MARGIN : MARGIN_FOR_GUESSES,
      false,
    );
    if (count === 0) return ply.judge.worth + LOSS * (1 + this.lastDepth - depth);
    return isLast ? ply.ratings[0] : this.bestOf(depth, ply.board, kind, count);
  }
}
