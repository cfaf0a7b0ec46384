import type { Coach } from './core/coach.ts';
import { describe, RecadeError } from './core/errors.ts';
import type { Game } from './core/game.ts';
import { blocks } from './games/blocks/rules/game.ts';
import { zap } from './games/zap/rules/game.ts';

export interface Entry {
  readonly game: Game;
  readonly coach?: Coach;
}

/** Every game, with each released version of its rules, newest first. */
export const catalog = {
  zap: [{ game: zap }],
  blocks: [{ game: blocks }],
} as const satisfies Record<string, readonly Entry[]>;

export type GameId = keyof typeof catalog;

export const entries: readonly Entry[] = Object.values(catalog).flat();

/** The given version of a game's rules, or the newest. */
export function findEntry(id: unknown, rules?: number): Entry {
  const versions = entries.filter(({ game }) => game.id === id);
  if (versions.length === 0) {
    const known = Object.keys(catalog).join(', ');
    throw new RecadeError('bad-argument', `There is no game named ${describe(id)}. The games are ${known}.`);
  }
  const entry = versions.find(({ game }) => rules === undefined || game.rules === rules);
  if (entry) return entry;
  if (rules !== undefined && rules > versions[0].game.rules) {
    throw new RecadeError('too-new', `This needs version ${rules} of the rules of ${id}. Update Recade to open it.`);
  }
  throw new RecadeError('bad-argument', `There is no version ${rules} of the rules of ${id}.`);
}
