import * as z from 'zod/mini';
import { RecadeError } from '../../../core/errors.ts';
import { validate } from '../../../core/validate.ts';
import { checkLevel } from './arguments.ts';
import type { Level } from './track.ts';

export const MODES = ['level', 'random'] as const;
export type DashMode = (typeof MODES)[number];

export type DashConfig = { mode: 'level'; level: Level } | { mode: 'random' };

/** The longest level that can be played or designed. */
export const MOST_PLAYED_TILES = 1000;

const DEFAULT_LEVEL: Level = { tiles: '___^__^^__*^^^__^_', energy: 8, target: 0 };

const levelFields = z.strictObject({
  tiles: z.string(),
  energy: z._default(z.nullable(z.number()), null),
  target: z._default(z.number(), 0),
});

const fields = z.strictObject({ mode: z._default(z.enum(MODES), MODES[0]), level: z.optional(levelFields) });

export function parseConfig(raw: unknown): DashConfig {
  const { mode, level } = validate(fields, raw, 'config');
  if (mode === 'random') {
    if (level) throw new RecadeError('bad-argument', 'config.level is for mode "level". Mode "random" draws its own.');
    return { mode };
  }
  const { tiles, energy, target } = level ?? DEFAULT_LEVEL;
  return { mode, level: checkLevel(tiles, energy, target, MOST_PLAYED_TILES) };
}
