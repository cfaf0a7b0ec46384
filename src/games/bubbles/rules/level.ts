import * as z from 'zod/mini';
import { describe, RecadeError } from '../../../core/errors.ts';
import { handicapField, handicapIn } from '../../../core/handicap.ts';
import type { Random } from '../../../core/random.ts';
import { validate, wholeNumber } from '../../../core/validate.ts';
import { rowLength } from './grid.ts';
import { BASIC_COLOURS, COLOURS, EMPTY, UNCOLOURED } from './kinds.ts';
import { drawSurvivalRow } from './survival-rows.ts';

export const MODES = ['level', 'random', 'versus', 'survival'] as const;
export const LEAST_WIDTH = 6;
export const MOST_WIDTH = 17;
export const LEAST_LINE = 4;
export const MOST_ROWS = 14;
export const MOST_SHOTS = 1000;
export const MOST_QUEUED = 200;
export const USUAL_ROWS = 9;
export const USUAL_LINE = 12;
const USUAL_WIDTH = 12;
const CELLS_PER_SPECIAL = 20;
export const VERSUS_WIDTH = 8;
export const VERSUS_LINE = 12;
export const VERSUS_COLOURS = 'bgorpy';
const VERSUS_ROWS = 5;
/** Far more than the longest round can take. */
const VERSUS_SHOTS = 100_000;
const SURVIVAL_ROWS = 5;
/** More than fit into the longest run. */
const SURVIVAL_SHOTS = 1_000_000;

export interface Level {
  /** Top row first, each at its full length. */
  rows: string[];
  width: number;
  /** The first row past the red line, or null without one. */
  line: number | null;
  shots: number;
  deal: 'board' | 'any';
  /** Colours that are dealt before any is drawn. */
  queue: string;
}

export type BubblesConfig =
  { mode: 'level'; level: Level } | { mode: 'random' } | { mode: 'survival' } | { mode: 'versus'; handicap?: number };

const DEFAULT_ROWS = ['bbggoorrbbgg', 'bggoorrbbgg', 'oorrbbggoorr', 'orrbbggoorr'];

const levelFields = z.strictObject({
  rows: z.array(z.string()).check(z.maxLength(MOST_ROWS)),
  width: z._default(wholeNumber(LEAST_WIDTH, MOST_WIDTH), USUAL_WIDTH),
  line: z._default(z.nullable(wholeNumber(LEAST_LINE, MOST_ROWS)), USUAL_LINE),
  shots: z._default(wholeNumber(1, MOST_SHOTS), MOST_SHOTS),
  deal: z._default(z.enum(['board', 'any']), 'board'),
  queue: z._default(z.string().check(z.maxLength(MOST_QUEUED)), ''),
});

const fields = z.strictObject({
  mode: z._default(z.enum(MODES), MODES[0]),
  level: z.optional(z.unknown()),
  handicap: handicapField,
});

function refuse(field: string, problem: string): never {
  throw new RecadeError('bad-argument', `config.level.${field} ${problem}.`);
}

function checkLetters(field: string, text: string, allowed: string): void {
  for (const letter of text) {
    if (!allowed.includes(letter)) refuse(field, `holds ${describe(letter)}, which is not one of ${allowed}`);
  }
}

/** Checks a level and fills in its defaults. */
export function completeLevel(raw: unknown): Level {
  const level = validate(levelFields, raw, 'config.level');
  const { width, line } = level;
  checkLetters('queue', level.queue, COLOURS);
  const rows = level.rows.map((letters, row) => {
    const [field, length] = [`rows[${row}]`, rowLength(width, row)];
    if (letters.length > length) refuse(field, `has ${letters.length} cells, and a width of ${width} allows ${length}`);
    checkLetters(field, letters, COLOURS + UNCOLOURED + EMPTY);
    if (line !== null && row >= line && /[^.]/.test(letters))
      refuse(field, `is past the line, which is at row ${line}`);
    return letters.padEnd(length, EMPTY);
  });
  return { ...level, rows: rows.slice(0, line ?? MOST_ROWS) };
}

export function parseConfig(raw: unknown): BubblesConfig {
  const { mode, level, handicap } = validate(fields, raw, 'config');
  const versusFields = handicapIn(mode, handicap);
  if (mode === 'level') return { mode, level: completeLevel(level === undefined ? { rows: DEFAULT_ROWS } : level) };
  if (level === undefined) return { mode, ...versusFields };
  throw new RecadeError('bad-argument', `config.level is for mode "level". Mode "${mode}" draws its own.`);
}

/** The rows that a shot can land in. The first row past the line is one of them. */
export function depthOf({ rows, line }: Level): number {
  return line === null ? Math.max(USUAL_ROWS, rows.length) : line + 1;
}

function drawRows(count: number, width: number, draw: () => string): string[] {
  return Array.from({ length: count }, (_, row) => Array.from({ length: rowLength(width, row) }, draw).join(''));
}

function randomLevel(random: Random): Level {
  const draw = (): string => random.pick(random.below(CELLS_PER_SPECIAL) === 0 ? UNCOLOURED : BASIC_COLOURS);
  return completeLevel({ rows: drawRows(USUAL_ROWS, USUAL_WIDTH, draw) });
}

/** It holds every colour of the palette, so that the deal has them all. */
function versusLevel(random: Random): Level {
  const rows = drawRows(VERSUS_ROWS, VERSUS_WIDTH, () => random.pick(VERSUS_COLOURS));
  if (new Set(rows.join('')).size < VERSUS_COLOURS.length) return versusLevel(random);
  return { rows, width: VERSUS_WIDTH, line: VERSUS_LINE, shots: VERSUS_SHOTS, deal: 'any', queue: '' };
}

function survivalLevel(random: Random): Level {
  const rows = Array.from({ length: SURVIVAL_ROWS }, (_, row) =>
    drawSurvivalRow(random, rowLength(USUAL_WIDTH, row), 0).join(''),
  );
  return { rows, width: USUAL_WIDTH, line: USUAL_LINE, shots: SURVIVAL_SHOTS, deal: 'board', queue: '' };
}

export function levelOf(config: BubblesConfig, random: Random): Level {
  if (config.mode === 'level') return config.level;
  if (config.mode === 'survival') return survivalLevel(random);
  return config.mode === 'random' ? randomLevel(random) : versusLevel(random);
}
