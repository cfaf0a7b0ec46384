import type { ResearchWeights } from '../../src/games/blocks/coach/research/judge.ts';
import { randomPieces, Table } from '../../src/games/blocks/coach/research/protocol.ts';
import { NO_LOOK_AHEAD, Searcher } from '../../src/games/blocks/coach/research/searcher.ts';
import type { Problem } from './cross-entropy.ts';

// A low well without look ahead loses often, and it is losses that tell weights apart.
const HEIGHT = 7;
const PIECES = 40_000;

/** Starts from the published DT-10 weights. The fitness is rows per loss. */
export const research: Problem = {
  start: {
    landing: [-2.18, 0.8],
    eroded: [2.42, 1.2],
    rowTransitions: [-2.17, 0],
    gaps: [-6.62, 2],
    holes: [0.95, 1.2],
    wells: [-2.22, 0.6],
    cover: [-0.81, 0.4],
    holeRows: [-9.65, 2.5],
    flatSeat: [1.27, 1.5],
    lowSeats: [1.27, 1.2],
    highSeats: [1.27, 1],
    anyLowSeat: [0, 2],
    stepOfOne: [0, 0.7],
    stepOfTwo: [0, 1],
    stepOfThree: [0, 1.5],
    stepBeyond: [0, 1],
    edges: [0, 0.7],
    roomForThree: [0, 0.5],
    roomForTwo: [0, 0.8],
    roomForOne: [0, 1.2],
    noRoom: [0, 2],
  },
  generations: 30,
  population: 40,
  fitness(weights, seed) {
    const player = new Searcher(HEIGHT, weights as ResearchWeights, NO_LOOK_AHEAD);
    const table = new Table(player, HEIGHT, 0, randomPieces(seed));
    let [lines, games] = [0, 0];
    for (let left = PIECES; left > 0; games++) {
      const game = table.playGame(left);
      lines += game.lines;
      left -= game.pieces;
    }
    return lines / games;
  },
};
