import { z } from '@hono/zod-openapi';
import { shapes } from '../shapes.ts';
import type { RouteTable } from './route.ts';

const summary = z.object({
  name: z.string(),
  game: z.string(),
  mode: z.string(),
  rules: z.int(),
  bots: z.int(),
  games: z.int().describe('Of all bots together. A match counts once.'),
  publishedAt: z.iso.datetime(),
});

const game = z.object({
  replay: z.string().describe('The id of its replay or match.'),
  seed: z.string(),
  level: z.string().nullable(),
  opponent: z.string().nullable(),
  won: z.boolean(),
  value: z.number().nullable(),
  forfeit: z.string().nullable(),
});

const standing = z.object({
  rank: z.int(),
  name: z.string(),
  wins: z.int(),
  forfeits: z.int(),
  counted: z.int().describe('The games that the estimate is over.'),
  estimate: z.number().nullable().describe('The mean value, or the share of wins in a mode without values.'),
  interval: z.object({ low: z.number(), high: z.number() }).nullable().describe('Its 95% confidence interval.'),
  games: z.array(game),
});

export const ladderRoutes = {
  'GET /ladders': {
    summary: 'Every ladder of bots, newest first.',
    access: 'anyone',
    answers: { 200: z.object({ ladders: z.array(summary) }) },
  },
  'GET /ladders/{name}': {
    summary: "A ladder's table, best first, with each bot's games.",
    access: 'anyone',
    answers: { 200: summary.extend({ standings: z.array(standing) }) },
  },
  'GET /ladders/{name}/replays/{id}': {
    summary: "A replay of a ladder's game: a run, or a match.",
    access: 'anyone',
    isRaw: true,
    answers: { 200: shapes.replay },
  },
  'DELETE /host/ladders/{name}': {
    summary: 'Remove a ladder, with its replays.',
    access: 'host',
    answers: { 204: null },
  },
} as const satisfies RouteTable;
