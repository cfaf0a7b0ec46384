import tuned from '../weights/research.json' with { type: 'json' };
import { type Board, DROPS, type Player } from './board.ts';
import { type Judge, PlainJudge } from './judge.ts';
import { Searcher } from './searcher.ts';
import { VectorJudge } from './vector-judge.ts';
import { DELLACHERIE, DT_10, type ResearchWeights, scaleOf } from './weights.ts';

/** Takes the best-rated drop, and ignores previews. */
export class GreedyPlayer implements Player {
  constructor(private readonly judge: Judge) {}

  play(board: Board, pieces: Uint8Array): boolean {
    const best = this.judge.rateDrops(board, pieces[0]);
    if (best >= 0) board.drop(board, DROPS[pieces[0]][best]);
    return best >= 0;
  }
}

export const PLAYERS = {
  dellacherie: { weights: DELLACHERIE, searches: false },
  'dt-10': { weights: DT_10, searches: false },
  tuned: { weights: tuned, searches: false },
  best: { weights: tuned, searches: true },
};

export type PlayerName = keyof typeof PLAYERS;

/** The kernel changes its speed, and none of its ratings. */
export function newJudge(weights: ResearchWeights, height: number, kernel?: WebAssembly.Module): Judge {
  return kernel ? new VectorJudge(height, scaleOf(weights), kernel) : new PlainJudge(height, scaleOf(weights));
}

export function newPlayer(name: PlayerName, height: number, kernel?: WebAssembly.Module): Player {
  const judge = newJudge(PLAYERS[name].weights, height, kernel);
  return PLAYERS[name].searches ? new Searcher(judge) : new GreedyPlayer(judge);
}
