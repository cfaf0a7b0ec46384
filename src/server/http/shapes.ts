// The bodies of requests and answers. They validate what comes in, and describe both in the OpenAPI document.
import { z } from '@hono/zod-openapi';

const rank = z.string().regex(/^\d{1,15}$/, 'must be a whole number');
const flag = z.enum(['true', 'false', '1', '0']);
const replay = z.looseObject({}).describe('A replay, as in a replay file.');

export const shapes = {
  joining: z.object({ name: z.string().nullish() }),
  naming: z.object({ name: z.string() }),
  player: z.object({ id: z.string(), name: z.string() }),
  newPlayer: z.object({
    id: z.string(),
    name: z.string(),
    token: z.string().describe('Shown once. It is also the recovery code.'),
  }),
  ticketRequest: z.object({
    board: z.string().describe('GAME.MODE, or GAME.MODE@2026-01-31 for a daily.'),
  }),
  ticket: z.object({
    ticket: z.string(),
    board: z.string(),
    game: z.string(),
    config: z.looseObject({}),
    seed: z.string(),
    expiresAt: z.iso.datetime(),
  }),
  submission: z.object({ ticket: z.string(), replay }),
  receipt: z.object({ id: z.int(), rank: z.int(), value: z.int() }),
  replay,
  boardQuery: z.object({
    from: rank.optional(),
    to: rank.optional(),
    name: z.string().max(300).optional(),
    search: z.string().max(300).optional(),
    best: flag.optional(),
    reverse: flag.optional(),
  }),
  boards: z.array(
    z.object({
      board: z.string(),
      game: z.string(),
      mode: z.string(),
      rules: z.int(),
      best: z.enum(['highest', 'lowest']),
      total: z.int(),
    }),
  ),
  page: z.object({
    total: z.int(),
    entries: z.array(
      z.object({
        id: z.int(),
        rank: z.int(),
        name: z.string(),
        value: z.int(),
        at: z.iso.datetime(),
        imported: z.boolean(),
        mine: z.literal(true).optional(),
      }),
    ),
    myRank: z.int().optional(),
    moreNames: z.literal(true).optional(),
  }),
  health: z.object({ status: z.literal('ok'), generatedNames: z.boolean() }),
  problem: z.object({ type: z.string(), title: z.string(), status: z.int(), code: z.string(), detail: z.string() }),
};
