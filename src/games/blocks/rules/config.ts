import * as z from 'zod/mini';
import { RecadeError } from '../../../core/errors.ts';
import { handicapField, handicapIn } from '../../../core/handicap.ts';
import { validate, wholeNumber } from '../../../core/validate.ts';
import { AIMS, isShape, type Lesson } from './lesson.ts';
import { KINDS, type Kind } from './pieces.ts';
import { HEIGHT, isFull } from './well.ts';

export const MODES = [
  'classic',
  'marathon',
  'sprint',
  'ultra',
  'versus',
  'dig',
  'sprint-20',
  'sprint-100',
  'practice',
] as const;
export type BlocksMode = (typeof MODES)[number];

export interface BlocksConfig {
  mode: BlocksMode;
  /** For practice: the stack to start from, top row first. */
  rows: string[];
  /** For practice: pieces that are dealt before the mode's own. */
  queue: string;
  /** Only in versus: the percentage of its attacks that this board makes. */
  handicap?: number;
  /** Only in dig: the rows to get through. */
  garbage?: number;
  /** Only in practice, as are `gravity` and `lesson`: the piece that is held at the start. */
  hold?: Kind | null;
  gravity?: boolean;
  lesson?: Lesson | null;
}

export interface Terms {
  /** Whether there are bags, hold, half turns, a lock delay, spins and combos. */
  modern: boolean;
  visibleRows: number;
  previews: number;
  topLevel: number;
  /** The rows that win. */
  goal: number | null;
  /** The ticks after which the run ends. */
  timeLimit: number | null;
  /** Whether a run is worth the time of its win, not its score. */
  timed: boolean;
}

const MODERN: Terms = {
  modern: true,
  visibleRows: 20,
  previews: 5,
  topLevel: 1,
  goal: null,
  timeLimit: null,
  timed: false,
};

export const TERMS: Record<BlocksMode, Terms> = {
  classic: { ...MODERN, modern: false, visibleRows: 22, previews: 2 },
  marathon: { ...MODERN, topLevel: 15, goal: 150 },
  sprint: { ...MODERN, goal: 40, timed: true },
  ultra: { ...MODERN, timeLimit: 7200 },
  versus: { ...MODERN, topLevel: 15 },
  dig: { ...MODERN, timed: true },
  'sprint-20': { ...MODERN, goal: 20, timed: true },
  'sprint-100': { ...MODERN, goal: 100, timed: true },
  practice: MODERN,
};

const LONGEST_QUEUE = 10_000;
const MOST_STEPS = 20;

const row = z.string().check(
  z.regex(/^[.#IOTSZJL]{10}$/, 'must be ten cells, each a ".", a "#" or one of the letters IOTSZJL'),
  z.refine((cells) => !isFull(cells), 'is full, and a full row would have vanished'),
);

const queue = z.string().check(z.maxLength(LONGEST_QUEUE), z.regex(/^[IOTSZJL]*$/, 'must be of the letters IOTSZJL'));

const shape = z
  .string()
  .check(z.maxLength(11 * HEIGHT), z.refine(isShape, 'must be rows of ten cells, with four of each letter'));

const lesson = z
  .strictObject({
    shapes: z._default(z.array(shape).check(z.maxLength(MOST_STEPS)), () => []),
    aim: z._default(z.enum(AIMS), AIMS[0]),
    pieces: z._default(z.nullable(wholeNumber(1, 1000)), null),
  })
  .check(
    z.refine(
      ({ aim, shapes }) => (aim === 'shapes') === shapes.length > 0,
      'must have shapes or another aim, but not both',
    ),
  );

const fields = z.strictObject({
  mode: z._default(z.enum(MODES), MODES[0]),
  rows: z._default(z.array(row).check(z.maxLength(HEIGHT)), () => []),
  queue: z._default(queue, ''),
  handicap: handicapField,
  // An address gives it as text.
  garbage: z.optional(
    z.pipe(z.literal([10, 18, 100, '10', '18', '100'], 'must be 10, 18 or 100'), z.transform(Number)),
  ),
  hold: z.optional(z.nullable(z.enum(KINDS))),
  gravity: z.optional(z.boolean()),
  lesson: z.optional(z.nullable(lesson)),
});

/** The fields that only one mode has, with their defaults. */
const OWN_FIELDS: Partial<Record<BlocksMode, Partial<BlocksConfig>>> = {
  dig: { garbage: 18 },
  practice: { hold: null, gravity: false, lesson: null },
};

export function parseConfig(raw: unknown): BlocksConfig {
  const { mode, rows, queue, handicap, ...given } = validate(fields, raw, 'config');
  const own = Object.entries(given).filter(([, value]) => value !== undefined);
  const stray = own.find(([field]) => !(field in (OWN_FIELDS[mode] ?? {})));
  if (stray) throw new RecadeError('bad-argument', `config.${stray[0]} is not a setting of mode "${mode}".`);
  if (mode === 'dig' && rows.length > 0)
    throw new RecadeError('bad-argument', 'config.rows cannot be set in mode "dig".');
  return { mode, rows, queue, ...handicapIn(mode, handicap), ...OWN_FIELDS[mode], ...Object.fromEntries(own) };
}
