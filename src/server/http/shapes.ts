// The bodies of requests and answers. They validate what comes in, and describe both in the OpenAPI document.
import { z } from '@hono/zod-openapi';
import { KINDS, LONGEST_RACE_SECONDS, MOST_ROUNDS } from '../../rooms/plans.ts';
import { MOST_PLAYERS, PHASES } from '../../rooms/protocol.ts';

const rank = z.string().regex(/^\d{1,15}$/, 'must be a whole number');
export const flag = z.enum(['true', 'false', '1', '0']);
const replay = z.looseObject({}).describe('A replay, as in a replay file.');

const deviceKey = z.string().min(16).max(200);
const roomLink = {
  code: z.string(),
  link: z.string(),
  isLinkLocal: z.boolean().describe('Whether the link works on the machine of the server alone.'),
};

const round = z.object({
  kind: z.enum(KINDS),
  game: z.string().max(40),
  mode: z.string().max(40).optional(),
  seconds: z.int().min(1).max(LONGEST_RACE_SECONDS).optional().describe("A race's time limit."),
  retries: z.boolean().optional(),
  level: z.looseObject({}).optional().describe('A level file, for a race on that level.'),
});

const playedRound = z.object({
  kind: z.enum(KINDS),
  game: z.string(),
  mode: z.string(),
  seconds: z.int().nullable(),
  retries: z.boolean(),
  title: z.string().nullable(),
  places: z.array(
    z.object({
      member: z.int().nullable(),
      name: z.string(),
      place: z.int(),
      points: z.int(),
      value: z.number().nullable(),
      progress: z.number(),
      replay: z.int().describe("Which of the round's replays holds this player."),
      seat: z.int().nullable().describe('Their seat in it, if it is a match.'),
    }),
  ),
  replays: z.array(z.string()),
});

export const shapes = {
  joining: z.object({
    name: z.string().nullish(),
    invite: z.string().nullish().describe('Where the server has an invite code.'),
  }),
  naming: z.object({ name: z.string() }),
  player: z.object({
    id: z.string(),
    name: z.string(),
    nameLocked: z.literal(true).optional().describe('The host has chosen the name.'),
    pupil: z
      .object({ class: z.string(), name: z.string() })
      .optional()
      .describe('For a pupil: their class, and the name that only it knows.'),
  }),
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
  newRoom: z.object({
    rounds: z.array(round).max(MOST_ROUNDS).optional(),
    startWith: z.int().min(1).max(MOST_PLAYERS).optional().describe('Play begins once so many have joined.'),
    key: deviceKey.optional().describe('The secret of the device that is to be the host.'),
  }),
  roomLink: z.object(roomLink),
  room: z.object({
    ...roomLink,
    phase: z.enum([...PHASES, 'closed']),
    players: z.array(z.object({ name: z.string(), points: z.int() })),
    rounds: z.array(playedRound),
  }),
  visitor: z.object({
    protocol: z.int(),
    key: deviceKey,
    role: z.enum(['player', 'spectator']),
    name: z.string().optional(),
  }),
  reservation: z.object({
    sessionId: z.string(),
    room: z.object({ name: z.string(), roomId: z.string(), processId: z.string() }),
  }),
  health: z.object({ status: z.literal('ok'), generatedNames: z.boolean(), inviteOnly: z.literal(true).optional() }),
  problem: z.object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    message: z.looseObject({ id: z.string() }).describe('The detail as an ICU message, by which it is translated.'),
    removed: z.literal(true).optional().describe('The token was that of a player whom the host has removed.'),
  }),
};
