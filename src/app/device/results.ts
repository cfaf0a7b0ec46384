import type { Measure } from '../../stage/cabinet.ts';
import type { Result } from '../../stage/services.ts';
import { currentPlayer } from '../ranks/players.ts';
import { read } from './database.ts';

/** The current player's finished runs of a game, oldest first. */
export async function listResults(game: string): Promise<Result[]> {
  const results = await read([], (database) => database.getAllFromIndex('results', 'game', game));
  return results.filter(({ player }) => player === currentPlayer().id).sort((one, other) => one.at - other.at);
}

export function beats(value: number, other: number, { best }: Measure): boolean {
  return best === 'highest' ? value > other : value < other;
}

/** The best value among the runs that had no help. */
export function bestValue(results: readonly Result[], measure: Measure): number | null {
  let best: number | null = null;
  for (const { value, assists } of results) {
    if (value !== null && assists.length === 0 && (best === null || beats(value, best, measure))) best = value;
  }
  return best;
}
