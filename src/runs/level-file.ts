import * as z from 'zod/mini';
import { findEntry } from '../catalog.ts';
import { asFileError, describe, messageOf, RecadeError } from '../core/errors.ts';
import type { BaseConfig } from '../core/game.ts';
import { validate } from '../core/validate.ts';
import { openJsonFile } from './json-file.ts';
import { checkSeed } from './limits.ts';
import { packLink, unpackLink } from './link.ts';

const LEVEL_VERSION = 1;
export const UNTITLED = 'Untitled';

export interface LevelFile<Level = unknown> {
  format: 'recade-level';
  version: number;
  game: string;
  name: string;
  /** Fixes the deal, in a game that has one. */
  seed: string;
  level: Level;
}

const fields = z.object({
  game: z.string(),
  name: z._default(z.string(), ''),
  seed: z._default(z.string(), ''),
  level: z.looseObject({}),
});

export function levelFile<Level>(game: string, name: string, level: Level, seed = ''): LevelFile<Level> {
  return { format: 'recade-level', version: LEVEL_VERSION, game, name, seed, level };
}

/** The config that plays a level, in any game that has levels. */
export function levelConfig<Level>(level: Level): BaseConfig & { level: Level } {
  return { mode: 'level', level };
}

/** Checks a level by its game's rules, and fills in its defaults. */
export function parseLevel(game: string, raw: unknown): unknown {
  const entry = findEntry(game);
  if (!entry.solver) throw new RecadeError('bad-argument', `${game} has no levels.`);
  return (entry.game.parseConfig(levelConfig(raw)) as ReturnType<typeof levelConfig>).level;
}

/** Opens a level file, given as bytes, text or an object. With `wantedGame`, a level of another game is an error. */
export function openLevelFile(source: unknown, wantedGame?: string): LevelFile {
  try {
    const { game, name, seed, level } = validate(fields, openJsonFile(source, 'level', LEVEL_VERSION), 'file');
    if (wantedGame !== undefined && game !== wantedGame) {
      throw new RecadeError('mismatch', `This level is for ${describe(game)}, not for ${describe(wantedGame)}.`);
    }
    return levelFile(game, name.trim() || UNTITLED, parseLevel(game, level), checkSeed(seed));
  } catch (error) {
    throw asFileError(error, messageOf(error).replace(/^(config|file)\./, "The file's "));
  }
}

export function formatLevelFile(file: LevelFile): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A level as the code that travels in a link. The address names the game. */
export function packLevel({ version, name, seed, level }: LevelFile): string {
  return packLink({ version, name, seed, level });
}

export function unpackLevel(game: string, code: string): LevelFile {
  return openLevelFile({ ...(unpackLink(code) as object), format: 'recade-level', game }, game);
}
