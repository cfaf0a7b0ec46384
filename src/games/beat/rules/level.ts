import * as z from 'zod/mini';
import { describe, RecadeError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { wholeNumber } from '../../../core/validate.ts';
import { type Bpm, TEMPOS, TILES_PER_PHRASE } from './tempo.ts';

export const ROWS = 8;
export const MOST_PHRASES = 48;
export const SONG_COUNT = 12;

export const EMPTY = '.';
export const BLOCK = '#';
export const SPIKE = '^';
export const HANGING_SPIKE = 'v';
export const PAD = '=';
export const ORB = 'o';
export const TELEPORT = '*';
/** A portal fills its column, in whichever row it is written. */
export const PORTALS = { up: 'u', down: 'd', ship: 's', cube: 'c' } as const;

const CELLS = [EMPTY, BLOCK, SPIKE, HANGING_SPIKE, PAD, ORB, TELEPORT, ...Object.values(PORTALS)];

export interface Level {
  bpm: Bpm;
  /** Chooses the music and the colours, from 1. */
  song: number;
  /** Two bars each: rows from the top down to the floor, parted by `/`. What is left out is empty. */
  phrases: string[];
}

export const levelFields = z.strictObject({
  bpm: z._default(z.literal(TEMPOS), TEMPOS[0]),
  song: z._default(wholeNumber(1, SONG_COUNT), 1),
  phrases: z
    .array(z.string().check(z.maxLength(ROWS * (TILES_PER_PHRASE + 1))))
    .check(z.minLength(1), z.maxLength(MOST_PHRASES)),
});

/** All of a phrase's rows at full length, from the floor up. */
export function rowsOf(phrase: string): string[] {
  const written = phrase.split('/').reverse();
  return Array.from({ length: ROWS }, (_, row) => (written[row] ?? '').padEnd(TILES_PER_PHRASE, EMPTY));
}

/** The shortest way to write those rows, so that equal levels are equal as text. */
export function phraseOf(rows: readonly string[]): string {
  const trimmed = rows.map((row) => row.replace(/\.+$/, ''));
  return trimmed.reverse().join('/').replace(/^\/+/, '');
}

/** A phrase as the source draws it, from the top down. A row of `~` stands for all the empty rows that fit. */
export function drawn(...rows: string[]): string {
  const gap = Array.from({ length: ROWS - rows.length + 1 }, () => '');
  return phraseOf(rows.flatMap((row) => (row === '~' ? gap : row)).reverse());
}

export function checkPhrase(phrase: string, index: number): string {
  const rows = phrase.split('/');
  const number = index + 1;
  if (rows.length > ROWS || rows.some((row) => row.length > TILES_PER_PHRASE)) {
    const limits = { number, rows: ROWS, tiles: TILES_PER_PHRASE };
    throw new RecadeError('bad-argument', msg('Phrase {number} is larger than {rows} rows of {tiles} tiles.', limits));
  }
  const stray = [...rows.join('')].find((cell) => !CELLS.includes(cell));
  if (stray !== undefined) {
    const values = { number, stray: describe(stray), cells: CELLS.join(' ') };
    throw new RecadeError('bad-argument', msg('Phrase {number} has {stray}, which is none of {cells}', values));
  }
  return phraseOf(rowsOf(phrase));
}
