import * as z from 'zod/mini';
import { asFileError, RecadeError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { msg } from '../core/message.ts';
import type { DamagedLevel } from '../core/solver.ts';
import { validate } from '../core/validate.ts';
import { openJsonFile } from './json-file.ts';
import { gameAmong, LEVEL_VERSION, type LevelFile, openLevelFile, UNTITLED } from './level-file.ts';

const PACK_VERSION = 1;
export const MOST_PACKED_LEVELS = 100;

/** Levels of one game, in the order in which they are played. */
export interface Pack<Level = unknown> {
  format: 'recade-pack';
  version: number;
  game: string;
  name: string;
  author: string;
  levels: LevelFile<Level>[];
}

/** A pack as it was read. One damaged level does not cost the others. */
export interface OpenedPack extends Pick<Pack, 'game' | 'name' | 'author'> {
  levels: (LevelFile | DamagedLevel)[];
}

const fields = z.object({
  game: z.string(),
  name: z._default(z.string(), ''),
  author: z.nullish(z.string()),
  levels: z.array(z.unknown()),
});

export function packFile<Level>(game: string, name: string, author: string, levels: LevelFile<Level>[]): Pack<Level> {
  return { format: 'recade-pack', version: PACK_VERSION, game, name, author, levels };
}

export function isPackFile(parsed: unknown): boolean {
  return (parsed as { format?: unknown } | null)?.format === 'recade-pack';
}

function checkPackSize(levels: number): void {
  if (levels <= MOST_PACKED_LEVELS) return;
  throw new RecadeError(
    'too-large',
    msg('A pack holds at most {most} levels, not {levels, number}.', { most: MOST_PACKED_LEVELS, levels }),
  );
}

/** Within a pack, a level may leave out what the pack says for it. */
function openMember(game: Game, member: unknown, number: number): LevelFile | DamagedLevel {
  const name = `Level ${number}`;
  const isObject = typeof member === 'object' && member !== null && !Array.isArray(member);
  try {
    const whole = isObject ? { format: 'recade-level', version: LEVEL_VERSION, game: game.id, name, ...member } : [];
    return openLevelFile(whole, [game]);
  } catch (error) {
    const { code, message } = asFileError(error);
    if (code === 'too-new') throw error;
    return { name, damage: `Level ${number} of the pack: ${isObject ? message : 'It is not a JSON object.'}` };
  }
}

/** Opens a pack, given as bytes, text or an object, if it is for one of these games. */
export function openPack(source: unknown, games: readonly Game[]): OpenedPack {
  try {
    const { game, name, author, levels } = validate(fields, openJsonFile(source, 'pack', PACK_VERSION), 'pack');
    const rules = gameAmong(games, game);
    checkPackSize(levels.length);
    return {
      game,
      name: name.trim() || UNTITLED,
      author: author?.trim() ?? '',
      levels: levels.map((member, index) => openMember(rules, member, index + 1)),
    };
  } catch (error) {
    throw asFileError(error);
  }
}

/** The pack of those levels that are not damaged. */
export function soundPart({ game, name, author, levels }: OpenedPack): Pack {
  return packFile(
    game,
    name,
    author,
    levels.filter((each) => 'level' in each),
  );
}

/** One line for each level, so that people can reorder them in an editor. */
export function formatPack({ levels, ...about }: Pack): string {
  const head = Object.entries(about).map(([field, value]) => `  "${field}": ${JSON.stringify(value)},\n`);
  const lines = levels.map((level) => `    ${JSON.stringify(level)}`);
  return `{\n${head.join('')}  "levels": [\n${lines.join(',\n')}\n  ]\n}\n`;
}
