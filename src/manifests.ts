// Finds games and modes in the catalog.
import * as catalog from './catalog.ts';
import { describe, RecadeError } from './core/errors.ts';
import type { Logic, Manifest, Mode } from './core/manifest.ts';
import { msg } from './core/message.ts';

export type Catalog = typeof catalog;
export type GameId = keyof Catalog;

/** In the order of the home page. */
export const manifests: readonly Manifest[] = Object.values(catalog).sort(
  (one, other) => one.position - other.position,
);

export function findManifest(id: unknown): Manifest | undefined {
  return manifests.find((manifest) => manifest.id === id);
}

export function findMode(game: string, id: unknown): Mode | undefined {
  return findManifest(game)?.modes.find((mode) => mode.id === id);
}

export function manifestOf(id: unknown): Manifest {
  const manifest = findManifest(id);
  if (manifest) return manifest;
  const games = manifests.map((known) => known.id).join(', ');
  throw new RecadeError(
    'bad-argument',
    msg('There is no game named {game}. The games are {games}.', { game: describe(id), games }),
  );
}

export function modeOf(game: string, id: unknown): Mode {
  const mode = findMode(game, id);
  if (mode) return mode;
  const modes = manifestOf(game).modes.map((known) => known.id);
  throw new RecadeError(
    'bad-argument',
    msg('{game} has no mode named {mode}. Its modes are {modes}.', {
      game,
      mode: describe(id),
      modes: modes.join(', '),
    }),
  );
}

/** Throws unless this release can play that version of a mode's rules. */
export function checkRules(game: string, mode: string, rules: number): void {
  if (!Number.isInteger(rules) || rules < 1) {
    throw new RecadeError(
      'bad-argument',
      msg('There is no version {rules} of the rules of {game} {mode}.', { rules: describe(rules), game, mode }),
    );
  }
  if (rules > modeOf(game, mode).rules) {
    throw new RecadeError(
      'too-new',
      msg('This needs version {rules} of the rules of {game} {mode}. Update Recade to open it.', { rules, game, mode }),
    );
  }
}

/** In a file, a game or a mode that this release does not know comes from a later one. */
export function checkKnown(game: string, mode?: unknown): void {
  if (!findManifest(game)) {
    throw new RecadeError(
      'too-new',
      msg('This release has no game named {game}. Update Recade to open it.', { game: describe(game) }),
    );
  }
  if (typeof mode === 'string' && !findMode(game, mode)) {
    throw new RecadeError(
      'too-new',
      msg('This release has no mode of {game} named {mode}. Update Recade to open it.', { game, mode: describe(mode) }),
    );
  }
}

export async function loadLogic(game: string): Promise<Logic> {
  return (await manifestOf(game).load()).logic;
}
