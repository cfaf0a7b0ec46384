import { KINDS } from '../../rules/pieces.ts';
import { countBits } from '../columns.ts';
import { distinctProfiles, type Profile } from '../profiles.ts';
import { Board, END, FIRST, type Player } from './board.ts';

const HOLE_COST = 4;

function costOf(board: Board): number {
  let cost = board.rowTransitions() + board.wells;
  for (let x = FIRST; x < END; x++) {
    const column = board.columns[x];
    cost += countBits(column ^ ((column << 1) | 1)) + HOLE_COST * (board.heights[x] - countBits(column));
  }
  return cost;
}

/** What the gaps under a piece add: their holes, and two column transitions each. */
function gapCost({ heights }: Board, { width, bottoms }: Profile, x: number, y: number): number {
  let cost = 0;
  for (let i = 0; i < width; i++) {
    const gap = y + bottoms[i] - heights[x + i];
    cost += HOLE_COST * gap + ((-gap >> 31) & 2);
  }
  return cost;
}

/**
 * Pierre Dellacherie's six features, with no look ahead. A drop is charged only for what it changes, and in
 * halves, so that costs are whole numbers and ties are exact.
 */
export class Dellacherie implements Player {
  private readonly profiles = KINDS.map(distinctProfiles);
  private readonly trial: Board;

  constructor(height: number) {
    this.trial = new Board(height);
  }

  play(board: Board, pieces: Uint8Array): boolean {
    const { trial } = this;
    const rotations = this.profiles[pieces[0]];
    let costNow = -1;
    let least = 1 << 29;
    let best: Profile | undefined;
    let bestX = 0;
    for (let turn = 0; turn < rotations.length; turn++) {
      const piece = rotations[turn];
      for (let x = FIRST; x + piece.width <= END; x++) {
        const y = board.landing(piece, x);
        if (y + piece.height > board.height) continue;
        let cost = 2 * y + piece.height - 1;
        if (board.fullRows(piece, x, y) === 0) {
          // The best case is that the piece touches on all sides and fills every well near it.
          cost += 2 * (gapCost(board, piece, x, y) - board.wellsNear(piece, x));
          if (cost - 4 * piece.height >= least) continue;
          cost += 2 * board.addedRowTransitions(piece, x, y);
          if (cost >= least) continue;
          cost += 2 * board.wellsNearAfter(piece, x, y);
        } else {
          if (costNow < 0) costNow = costOf(board);
          trial.drop(board, piece, x, y);
          cost += 2 * (costOf(trial) - costNow - trial.eroded);
        }
        if (cost >= least) continue;
        least = cost;
        best = piece;
        bestX = x;
      }
    }
    if (best) board.drop(board, best, bestX, board.landing(best, bestX));
    return best !== undefined;
  }
}
