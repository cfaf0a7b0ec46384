import * as z from 'zod/mini';
import { asFileError, describe, messageOf, RecadeError } from '../core/errors.ts';
import type { BaseConfig, Game } from '../core/game.ts';
import { msg, verbatim } from '../core/message.ts';
import { validate } from '../core/validate.ts';
import { checkKnown } from '../manifests.ts';
import { openJsonFile } from './json-file.ts';
import { checkSeed } from './limits.ts';
import { packLink, unpackLink } from './link.ts';

export const LEVEL_VERSION = 1;
export const UNTITLED = 'Untitled';
export const PUBLISHED_ID = /^[\da-z]{12}$/;

export interface LevelFile<Level = unknown> {
  format: 'recade-level';
  version: number;
  game: string;
  name: string;
  /** Fixes the deal, in a game that has one. */
  seed: string;
  level: Level;
  /** The id of the published level that this one was made from. */
  source?: string;
}

const fields = z.object({
  game: z.string(),
  name: z._default(z.string(), ''),
  seed: z._default(z.string(), ''),
  level: z.looseObject({}),
  // The first release ignored a field of this name, whatever it held.
  source: z.catch(z.optional(z.string().check(z.regex(PUBLISHED_ID))), undefined),
});

export function levelFile<Level>(game: string, name: string, level: Level, seed = ''): LevelFile<Level> {
  return { format: 'recade-level', version: LEVEL_VERSION, game, name, seed, level };
}

/** The config that plays a level, in any game that has levels. */
export function levelConfig<Level>(level: Level): BaseConfig & { level: Level } {
  return { mode: 'level', level };
}

/** Checks a level by its game's rules, and fills in its defaults. */
export function parseLevel(game: Game, raw: unknown): unknown {
  if (!game.modes.includes('level'))
    throw new RecadeError('bad-argument', msg('{game} has no levels.', { game: game.id }));
  return (game.parseConfig(levelConfig(raw)) as ReturnType<typeof levelConfig>).level;
}

/** The game that a file names, if it is one of these. */
export function gameAmong(games: readonly Game[], game: string): Game {
  checkKnown(game);
  const found = games.find(({ id }) => id === game);
  if (found) return found;
  const names = { game: describe(game), wanted: describe(games[0].id) };
  throw new RecadeError('mismatch', msg('This level is for {game}, not for {wanted}.', names));
}

/** Opens a level file, given as bytes, text or an object, if it is for one of these games. */
export function openLevelFile(given: unknown, games: readonly Game[]): LevelFile {
  try {
    const { game, name, seed, level, source } = validate(fields, openJsonFile(given, 'level', LEVEL_VERSION), 'file');
    const parsed = parseLevel(gameAmong(games, game), level);
    return { ...levelFile(game, name.trim() || UNTITLED, parsed, checkSeed(seed)), ...(source && { source }) };
  } catch (error) {
    throw asFileError(error, verbatim(messageOf(error).replace(/^(config|file)\./, "The file's ")));
  }
}

export function formatLevelFile(file: LevelFile): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A level as the code that travels in a link. The address names the game. */
export function packLevel({ version, name, seed, level, source }: LevelFile): string {
  return packLink({ version, name, seed, level, source });
}

export function unpackLevel(game: Game, code: string): LevelFile {
  return openLevelFile({ ...(unpackLink(code) as object), format: 'recade-level', game: game.id }, [game]);
}
