import { loadKernel } from '../../src/cli/research-kernel.ts';
import { GreedyPlayer, newJudge } from '../../src/games/blocks/coach/research/players.ts';
import { randomPieces, Table } from '../../src/games/blocks/coach/research/protocol.ts';
import shipped from '../../src/games/blocks/coach/weights/research.json' with { type: 'json' };
import { around, type Problem } from './cross-entropy.ts';

// A low well without look ahead loses often, and it is losses that tell weights apart.
const HEIGHT = 8;
const PIECES = 200_000;

/** Only the ratios between weights matter, so one is fixed. */
const SPREADS: typeof shipped = {
  landing: 0.6,
  eroded: 1,
  rowTransitions: 0,
  gaps: 1.5,
  holes: 0.8,
  wells: 0.5,
  wellCells: 0.8,
  cover: 0.4,
  holeRows: 2,
  coverRows: 0.8,
  flatSeat: 1.2,
  lowSeats: 1,
  anyLowSeat: 1.5,
  highSeats: 0.7,
  spareFlatSeat: 1,
  spareLowSeats: 0.7,
  stepOfOne: 0.5,
  stepOfTwo: 0.7,
  stepOfThree: 1,
  stepOfFour: 1.4,
  stepBeyond: 1,
  edges: 0.4,
  edgeFourLower: 2.5,
  edgeThreeLower: 2,
  edgeTwoLower: 1.4,
  edgeOneLower: 1,
  edgeOneHigher: 1,
  edgeTwoHigher: 1.4,
  edgeThreeHigher: 2,
  roomForFour: 0.3,
  roomForThree: 0.4,
  roomForTwo: 0.6,
  roomForOne: 0.9,
  noRoom: 1.5,
  peakThreeBelow: 1,
  peakTwoBelow: 1.3,
  peakOneBelow: 1.7,
  peakAtTop: 2.2,
};

const kernel = loadKernel();

/** The fitness is rows per loss. */
export const research: Problem = {
  start: around(shipped, SPREADS),
  generations: 40,
  population: 48,
  fitness(weights, seed) {
    const table = new Table(new GreedyPlayer(newJudge(weights, HEIGHT, kernel)), 0, randomPieces(seed));
    let [lines, games] = [0, 0];
    for (let left = PIECES; left > 0; games++) {
      const game = table.playGame(left);
      lines += game.lines;
      left -= game.pieces;
    }
    return lines / games;
  },
};
