import * as z from 'zod/mini';
import { RecadeError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { validate, wholeNumber } from '../../../core/validate.ts';
import { checkPhrase, type Level, levelFields, MOST_PHRASES } from './level.ts';
import { EASY } from './phrases.ts';

export const MODES = ['level', 'random'] as const;
export type BeatMode = (typeof MODES)[number];

/** The phrases that go round and round, counted from 1. */
export interface Practice {
  first: number;
  last: number;
}

export type BeatConfig = { mode: 'level'; level: Level; practice: Practice | null } | { mode: 'random' };

/** In practice, what follows the last phrase is the first one again. */
export function asPractised(level: Level, practice: Practice | null): Level {
  if (!practice) return level;
  return { ...level, phrases: [...level.phrases.slice(0, practice.last), level.phrases[practice.first - 1]] };
}

const DEFAULT_LEVEL: Level = { bpm: 128.6, song: 1, phrases: EASY.slice(0, 4) };

const phraseNumber = wholeNumber(1, MOST_PHRASES);

const fields = z.strictObject({
  mode: z._default(z.enum(MODES), MODES[0]),
  level: z.optional(levelFields),
  practice: z._default(z.nullable(z.strictObject({ first: phraseNumber, last: phraseNumber })), null),
});

export function parseConfig(raw: unknown): BeatConfig {
  const { mode, level: given, practice } = validate(fields, raw, 'config');
  if (mode === 'random') {
    if (!given && !practice) return { mode };
    throw new RecadeError('bad-argument', 'config.level and config.practice are for mode "level".');
  }
  const { bpm, song, phrases } = given ?? DEFAULT_LEVEL;
  if (practice && (practice.first > practice.last || practice.last > phrases.length)) {
    const values = { ...practice, count: phrases.length };
    throw new RecadeError(
      'bad-argument',
      msg('Phrases {first} to {last} cannot be practised: the level has phrases 1 to {count}.', values),
    );
  }
  return { mode, level: { bpm, song, phrases: phrases.map(checkPhrase) }, practice };
}
