import type { BaseConfig, Game } from '../../core/game.ts';
import { beats, type Measure } from '../../core/measures.ts';
import type { Result } from '../../engine/services.ts';
import { modeOf } from '../../manifests.ts';
import { slotOf } from '../../runs/slot.ts';
import { currentPlayer } from '../players/players.ts';
import { read } from './database.ts';

/** The current player's finished runs of a game, oldest first. */
export async function listResults(game: string): Promise<Result[]> {
  const results = await read([], (database) => database.getAllFromIndex('results', 'game', game));
  return results.filter(({ player }) => player === currentPlayer().id).sort((one, other) => one.at - other.at);
}

export function hasPlayed(): Promise<boolean> {
  return read(false, async (database) => (await database.count('runs')) + (await database.count('results')) > 0);
}

interface Compared {
  game: Game;
  config: BaseConfig;
  rules: number;
  seed?: string;
}

/** The results that a run can be compared with: those with its settings and rules, and on its level. */
export function comparable(results: readonly Result[], { game, config, rules, seed }: Compared): Result[] {
  const slot = slotOf(game, config);
  const { seedIsLevel } = modeOf(game.id, config.mode);
  return results.filter(
    (result) => result.slot === slot && result.rules === rules && (!seedIsLevel || result.seed === seed),
  );
}

/** The best value among the runs that had no help. */
export function bestValue(results: readonly Result[], measure: Measure): number | null {
  let best: number | null = null;
  for (const { value, assists } of results) {
    if (value !== null && assists.length === 0 && (best === null || beats(value, best, measure))) best = value;
  }
  return best;
}
