// The messages of the Tetris Bot Protocol, with its extension for the randomizer.
import * as z from 'zod/mini';
import { validate, wholeNumber } from '../../../../core/validate.ts';
import { KINDS } from '../../rules/pieces.ts';
import { HEIGHT, WIDTH } from '../../rules/well.ts';

/** By clockwise quarter turns. */
export const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const kind = z.enum(KINDS);
const coordinate = wholeNumber(-1000, 1000);

const move = z.object({
  location: z.object({ type: kind, orientation: z.enum(ORIENTATIONS), x: coordinate, y: coordinate }),
  spin: z.enum(['none', 'mini', 'full']),
});

const row = z.array(z.nullable(z.string())).check(z.length(WIDTH));

const start = z.object({
  type: z.literal('start'),
  hold: z.nullable(kind),
  queue: z.array(kind),
  combo: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  back_to_back: z.boolean(),
  board: z.array(row).check(z.length(HEIGHT)),
});

const FROM_FRONTEND = {
  rules: z.object({ type: z.literal('rules') }),
  start,
  stop: z.object({ type: z.literal('stop') }),
  suggest: z.object({ type: z.literal('suggest') }),
  play: z.object({ type: z.literal('play'), move }),
  new_piece: z.object({ type: z.literal('new_piece'), piece: kind }),
  quit: z.object({ type: z.literal('quit') }),
};

const FROM_BOT = {
  info: z.object({ type: z.literal('info'), name: z.string() }),
  ready: z.object({ type: z.literal('ready') }),
  error: z.object({ type: z.literal('error'), reason: z.string() }),
  suggestion: z.object({ type: z.literal('suggestion'), moves: z.array(move) }),
};

type AnyOf<Schemas> = z.output<Schemas[keyof Schemas]>;

export type Move = z.output<typeof move>;
export type Start = z.output<typeof start>;
export type FrontendMessage = AnyOf<typeof FROM_FRONTEND>;
export type BotMessage = AnyOf<typeof FROM_BOT>;

const typed = z.object({ type: z.string() });

function read<Schemas extends Record<string, z.ZodMiniType>>(
  schemas: Schemas,
  raw: unknown,
): AnyOf<Schemas> | undefined {
  const { type } = validate(typed, raw, 'message');
  return Object.hasOwn(schemas, type) ? (validate(schemas[type], raw, type) as AnyOf<Schemas>) : undefined;
}

/** Undefined for a message of an unknown type, which the protocol says to ignore. */
export function readFrontendMessage(raw: unknown): FrontendMessage | undefined {
  return read(FROM_FRONTEND, raw);
}

export function readBotMessage(raw: unknown): BotMessage | undefined {
  return read(FROM_BOT, raw);
}
