import { newPlayer } from '../games/blocks/coach/research/players.ts';
import { type GameResult, type PieceSource, Table } from '../games/blocks/coach/research/protocol.ts';
import { loadKernel } from './research-kernel.ts';
import type { Setup, Task } from './research-worker.ts';

export interface Limits {
  games: number;
  /** Over all games together. */
  pieces: number;
}

export type Progress = (games: number, pieces: number) => void;

const PROGRESS_MILLISECONDS = 200;

export class Totals {
  lines = 0;
  pieces = 0;
  /** The lines of each game that ended. Only those count towards the mean. */
  readonly results: number[] = [];

  get games(): number {
    return this.results.length;
  }

  add({ lines, pieces, ended }: GameResult): void {
    this.lines += lines;
    this.pieces += pieces;
    if (ended) this.results.push(lines);
  }
}

/** Each game starts where the last one ended, so a sequence is played on one thread. */
export function playSequence(setup: Setup, source: PieceSource, limits: Limits, progress: Progress): Totals {
  const table = new Table(newPlayer(setup.player, setup.height, loadKernel()), setup.previews, source);
  const totals = new Totals();
  let played = 0;
  for (let ended = true; ended && totals.games < limits.games; ) {
    const game = table.playGame(limits.pieces - totals.pieces, (pieces) => {
      played += pieces;
      progress(totals.games, played);
    });
    totals.add(game);
    ended = game.ended;
  }
  return totals;
}

/** Each game has a seed of its own and they are counted in order, so the result is the same on any number of threads. */
export async function playSeeded(
  setup: Setup,
  seed: string,
  limits: Limits,
  threads: number,
  progress: Progress,
): Promise<Totals> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./research-worker.js', import.meta.url).href;
  const pool = new Piscina<Task, GameResult>({ filename, minThreads: threads, maxThreads: threads });
  const played = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const play = (game: number, mostPieces: number): Promise<GameResult> =>
    pool.run({ ...setup, seed: `${seed} ${game}`, mostPieces, played });
  const totals = new Totals();
  const waiting = new Map<number, GameResult>();
  let [started, ended, piecesLeft] = [0, 0, limits.pieces];

  const lane = async (): Promise<void> => {
    while (started < limits.games && piecesLeft > 0) {
      const game = started++;
      const result = await play(game, piecesLeft);
      piecesLeft -= result.pieces;
      ended += Number(result.ended);
      waiting.set(game, result);
      for (let next = waiting.get(totals.games); next && totals.pieces + next.pieces <= limits.pieces; ) {
        waiting.delete(totals.games);
        totals.add(next);
        next = waiting.get(totals.games);
      }
    }
  };

  const timer = setInterval(() => progress(ended, Number(Atomics.load(played, 0))), PROGRESS_MILLISECONDS);
  try {
    await Promise.all(Array.from({ length: threads }, lane));
    // The game that crosses the limit began before its share was known, so it is played again up to that.
    if (waiting.size > 0 && totals.pieces < limits.pieces) {
      totals.add(await play(totals.games, limits.pieces - totals.pieces));
    }
    return totals;
  } finally {
    clearInterval(timer);
    await pool.destroy();
  }
}
