import type { Player } from '../games/blocks/coach/research/board.ts';
import { type GameResult, PLAYERS, randomPieces, Table } from '../games/blocks/coach/research/protocol.ts';

export interface Setup {
  player: keyof typeof PLAYERS;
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
  const player = players.get(key) ?? PLAYERS[name](height);
  players.set(key, player);
  const table = new Table(player, height, previews, randomPieces(seed));
  return table.playGame(mostPieces, (pieces) => Atomics.add(played, 0, BigInt(pieces)));
}
