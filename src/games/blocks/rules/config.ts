import * as z from 'zod/mini';
import { handicapField, handicapIn } from '../../../core/handicap.ts';
import { validate } from '../../../core/validate.ts';
import { HEIGHT, isFull } from './well.ts';

export const MODES = ['classic', 'marathon', 'sprint', 'ultra', 'versus'] as const;
export type BlocksMode = (typeof MODES)[number];

export interface BlocksConfig {
  mode: BlocksMode;
  /** For practice: the stack to start from, top row first. */
  rows: string[];
  /** For practice: pieces that are dealt before the mode's own. */
  queue: string;
  /** Only in versus: the percentage of its attacks that this board makes. */
  handicap?: number;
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
}

const MODERN: Terms = { modern: true, visibleRows: 20, previews: 5, topLevel: 1, goal: null, timeLimit: null };

export const TERMS: Record<BlocksMode, Terms> = {
  classic: { ...MODERN, modern: false, visibleRows: 22, previews: 2 },
  marathon: { ...MODERN, topLevel: 15, goal: 150 },
  sprint: { ...MODERN, goal: 40 },
  ultra: { ...MODERN, timeLimit: 7200 },
  versus: { ...MODERN, topLevel: 15 },
};

const LONGEST_QUEUE = 10_000;

const row = z.string().check(
  z.regex(/^[.#IOTSZJL]{10}$/, 'must be ten cells, each a ".", a "#" or one of the letters IOTSZJL'),
  z.refine((cells) => !isFull(cells), 'is full, and a full row would have vanished'),
);

const queue = z.string().check(z.maxLength(LONGEST_QUEUE), z.regex(/^[IOTSZJL]*$/, 'must be of the letters IOTSZJL'));

const fields = z.strictObject({
  mode: z._default(z.enum(MODES), MODES[0]),
  rows: z._default(z.array(row).check(z.maxLength(HEIGHT)), () => []),
  queue: z._default(queue, ''),
  handicap: handicapField,
});

export function parseConfig(raw: unknown): BlocksConfig {
  const { handicap, ...config } = validate(fields, raw, 'config');
  return { ...config, ...handicapIn(config.mode, handicap) };
}
