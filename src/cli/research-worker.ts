import type { Player } from '../games/blocks/coach/research/board.ts';
import { newPlayer, type PlayerName } from '../games/blocks/coach/research/players.ts';
import { type GameResult, randomPieces, Table } from '../games/blocks/coach/research/protocol.ts';
import { loadKernel } from './research-kernel.ts';

export interface Setup {
  player: PlayerName;
  height: number;
  previews: number;
}

export interface Task extends Setup {
  seed: string;
  mostPieces: number;
  /** Shared between threads: how many pieces all of them have played. */
  played: BigInt64Array;
}

const players = new Map<string, Player>();

/** Plays one game of the research protocol. */
export default function playTask({ player: name, height, previews, seed, mostPieces, played }: Task): GameResult {
  const key = `${name} ${height}`;
  const player = players.get(key) ?? newPlayer(name, height, loadKernel());
  players.set(key, player);
  const table = new Table(player, previews, randomPieces(seed));
  return table.playGame(mostPieces, (pieces) => Atomics.add(played, 0, BigInt(pieces)));
}
