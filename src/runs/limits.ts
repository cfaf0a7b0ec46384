import { describe, RecadeError } from '../core/errors.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';

// A run ends at these limits, so that every save can be opened.
export const MOST_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;
export const MOST_INPUTS = 250_000;

const MIB = 1024 * 1024;
export const MOST_FILE_BYTES = 32 * MIB;
export const MOST_SEED_CHARACTERS = 200;

export function checkFileSize(bytes: number, most = MOST_FILE_BYTES): void {
  if (bytes > most) throw new RecadeError('too-large', `The file is larger than the limit of ${most / MIB} MiB.`);
}

export function checkSeed(seed: unknown): string {
  if (typeof seed !== 'string') throw new RecadeError('bad-argument', `The seed must be text, not ${describe(seed)}.`);
  // An emoji is two code units but one character.
  if (seed.length > 2 * MOST_SEED_CHARACTERS || [...seed].length > MOST_SEED_CHARACTERS) {
    throw new RecadeError('too-large', `The seed is longer than the limit of ${MOST_SEED_CHARACTERS} characters.`);
  }
  return seed;
}
