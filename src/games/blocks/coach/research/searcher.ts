import { clamp } from '../../../../core/maths.ts';
import { KINDS } from '../../rules/pieces.ts';
import { topOf } from '../stack.ts';
import { Board, DROPS, type Player } from './board.ts';
import { type Judge, rateMove } from './judge.ts';
import { POINT } from './weights.ts';

export const MOST_PREVIEWS = 5;

/** How many unknown pieces to look ahead at most, by the rows that are free above the stack. */
const GUESSES = [3, 3, 3, 2];
/** A drop is searched further if it is among this many best, and rated within this margin of the best. */
const SHORTLIST = 4;
const MARGIN = 14 * POINT;
const MARGIN_FOR_GUESSES = 6 * POINT;
/** A drop stays in the running while its risk is within this share of the least, divided by the guesses so far. */
const CLOSE_CALL = 0.1;
/** For each piece in the search that a loss leaves unplayed. */
const LOSS = -65 * POINT;

/** Ratings this far apart make one position about e times as deadly as the other. */
const RISK_SCALE = 35 * POINT;
const RISK_STEP = 16;
const HIGHEST_GAIN = 100 * POINT;
/** Engines disagree on the last bits of `Math.exp`, so its values are multiplied out. */
const RISKS = new Float64Array(4096).fill(1);
for (let at = 1; at < RISKS.length; at++) RISKS[at] = RISKS[at - 1] * (1 + RISK_STEP / RISK_SCALE);

function riskOf(gain: number): number {
  return RISKS[clamp(Math.floor((HIGHEST_GAIN - gain) / RISK_STEP), 0, RISKS.length - 1)];
}

/** One level of the search: a board, and the best drops of a piece into it, best first. */
class Ply {
  readonly board = new Board();
  readonly drops = new Int32Array(SHORTLIST + 1);
  readonly ratings = new Int32Array(SHORTLIST + 1);
  count = 0;

  /** Lists the best of the first `drops` ratings that are above `floor`. */
  shortlist(ratings: Int32Array, drops: number, floor: number): void {
    this.count = 0;
    for (let drop = 0; drop < drops; drop++) {
      if (ratings[drop] <= floor) continue;
      let at = this.count;
      for (; at > 0 && this.ratings[at - 1] < ratings[drop]; at--) {
        this.ratings[at] = this.ratings[at - 1];
        this.drops[at] = this.drops[at - 1];
      }
      this.ratings[at] = ratings[drop];
      this.drops[at] = drop;
      this.count = Math.min(this.count + 1, SHORTLIST);
    }
  }
}

/**
 * Searches below the few best drops: through the previews, then over what may come next, a piece deeper for as long as
 * the call is close. It takes the least mean risk, in which bad pieces weigh most, since one is enough to lose.
 */
export class Searcher implements Player {
  private readonly plies = Array.from({ length: 1 + MOST_PREVIEWS + Math.max(...GUESSES) }, () => new Ply());
  /** By the place in the first ply's list. */
  private readonly risks = new Float64Array(SHORTLIST);
  private pieces: Uint8Array = new Uint8Array(0);
  private known = 0;
  private lastDepth = 0;

  constructor(private readonly judge: Judge) {}

  play(board: Board, pieces: Uint8Array, known: number): boolean {
    const { judge } = this;
    const root = this.plies[0];
    const drops = DROPS[pieces[0]];
    const best = judge.rateDrops(board, pieces[0]);
    if (best < 0) return false;
    this.pieces = pieces;
    this.known = known;
    root.board.columns.set(board.columns);
    root.shortlist(judge.ratings, drops.length, judge.ratings[best] - MARGIN);
    const room = Math.min(judge.height - topOf(board.columns), GUESSES.length - 1);
    board.drop(board, drops[root.drops[this.choose(Math.max(GUESSES[room] - (known - 1), 1))]]);
    return true;
  }

  /** The place of the safest drop in the first ply's list. */
  private choose(mostGuesses: number): number {
    const { risks } = this;
    const { count, ratings } = this.plies[0];
    let chosen = 0;
    let bar = Number.MAX_VALUE;
    risks.fill(0);
    for (let guesses = 1, running = count; guesses <= mostGuesses && running > 1; guesses++) {
      this.lastDepth = this.known - 1 + guesses;
      for (let at = 0; at < count; at++) {
        risks[at] = risks[at] < bar ? this.riskAfter(0, this.pieces[0], at, -ratings[0]) : Number.POSITIVE_INFINITY;
      }
      chosen = 0;
      for (let at = 1; at < count; at++) if (risks[at] < risks[chosen]) chosen = at;
      bar = risks[chosen] * (1 + CLOSE_CALL / guesses);
      running = 0;
      for (let at = 0; at < count; at++) if (risks[at] < bar) running++;
    }
    return chosen;
  }

  /** The risk after a drop in a ply's list. `earned` is what the moves before it were worth. */
  private riskAfter(depth: number, kind: number, at: number, earned: number): number {
    const ply = this.plies[depth];
    const next = this.plies[depth + 1].board;
    next.drop(ply.board, DROPS[kind][ply.drops[at]]);
    const afterMove = earned + rateMove(next, this.judge.scale);
    const ifLost = earned + ply.ratings[at] + LOSS * (this.lastDepth - depth);
    if (depth + 1 < this.known) return this.riskWith(depth + 1, this.pieces[depth + 1], afterMove, ifLost);
    let total = 0;
    for (let guess = 0; guess < KINDS.length; guess++) total += this.riskWith(depth + 1, guess, afterMove, ifLost);
    return total / KINDS.length;
  }

  /** The least risk that a piece leaves on a ply's board. */
  private riskWith(depth: number, kind: number, earned: number, ifLost: number): number {
    const { judge } = this;
    const ply = this.plies[depth];
    const best = judge.rateDrops(ply.board, kind);
    if (best < 0) return riskOf(ifLost);
    if (depth === this.lastDepth) return riskOf(earned + judge.ratings[best]);
    const margin = depth < this.known ? MARGIN : MARGIN_FOR_GUESSES;
    ply.shortlist(judge.ratings, DROPS[kind].length, judge.ratings[best] - margin);
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < ply.count; at++) least = Math.min(least, this.riskAfter(depth, kind, at, earned));
    return least;
  }
}
