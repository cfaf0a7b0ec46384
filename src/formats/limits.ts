import { describe, RecadeError } from '../core/errors.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';
import { msg } from '../core/message.ts';

// A run ends at these limits, so that every save can be opened.
export const MOST_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;
export const MOST_INPUTS = 250_000;
/** A run goes on past this limit, and notes no more. */
export const MOST_PRESSES = 50_000;

const MIB = 1024 * 1024;
export const MOST_FILE_BYTES = 32 * MIB;
const MOST_LINES = 4_000_000;
export const MOST_SEED_CHARACTERS = 200;

export function checkFileSize(bytes: number, most = MOST_FILE_BYTES): void {
  if (bytes > most)
    throw new RecadeError('too-large', msg('The file is larger than the limit of {most} MiB.', { most: most / MIB }));
}

/** A file within the limit of size can still have more lines than memory has room for, once each is an object. */
export function splitLines(text: string): string[] {
  // Some programs double the carriage return. A bound on that keeps a long run of them from taking quadratic time.
  const lines = text.split(/\r{0,8}\n|\r/, MOST_LINES + 1);
  if (lines.length <= MOST_LINES) return lines;
  throw new RecadeError(
    'too-large',
    msg('The file has more than the limit of {most, number} lines.', { most: MOST_LINES }),
  );
}

export function checkSeed(seed: unknown): string {
  if (typeof seed !== 'string')
    throw new RecadeError('bad-argument', msg('The seed must be text, not {found}.', { found: describe(seed) }));
  // An emoji is two code units but one character.
  if (seed.length > 2 * MOST_SEED_CHARACTERS || [...seed].length > MOST_SEED_CHARACTERS) {
    throw new RecadeError(
      'too-large',
      msg('The seed is longer than the limit of {most} characters.', { most: MOST_SEED_CHARACTERS }),
    );
  }
  return seed;
}
