import { z } from '@hono/zod-openapi';
import { PUBLISHED_ID } from '../../../formats/level-file.ts';
import { MOST_PACKED_LEVELS } from '../../../formats/pack.ts';
import { CARDS_A_PAGE } from '../../storage/gallery-pages.ts';
import { flag, shapes } from '../shapes.ts';
import type { RouteTable } from './route.ts';

export const REPORT_REASONS = ['title', 'picture', 'copy', 'other'] as const;

const levelFile = z.looseObject({}).describe('A level, as in a level file.');
const state = z.enum(['shown', 'hidden', 'withdrawn']);

export const card = z.object({
  id: z.string(),
  kind: z.enum(['level', 'pack']),
  game: z.string(),
  name: z.string(),
  author: z.string(),
  state,
  version: z.int(),
  publishedAt: z.iso.datetime(),
  par: z.int().nullable(),
  plays: z.int().describe('The players who have tried it. For a pack, its first level.'),
  clears: z.int().describe('The players who have won it without help. For a pack, its last level.'),
  likes: z.int(),
  size: z.int().describe('Its levels.'),
  level: z.unknown().describe("For its picture: the level, or a pack's first. Null if there is none to show."),
});

export const galleryQuery = z.object({
  game: z
    .string()
    .regex(/^[a-z]{1,40}$/, 'must name a game')
    .optional(),
  sort: z.enum(['new', 'liked', 'hard']).optional(),
  q: z.string().max(300).optional().describe('Any part of a title or an author.'),
  after: z
    .string()
    .regex(/^\d{1,9}\.\d{1,9}$/, 'must be the "next" of a page')
    .optional(),
  mine: flag.optional().describe('Your own, with those that are not listed.'),
});

export const newPack = z.object({
  name: z.string(),
  levels: z.array(z.string().regex(PUBLISHED_ID, 'must be the id of a level')).min(1).max(MOST_PACKED_LEVELS),
});

export const report = z.object({ reason: z.enum(REPORT_REASONS).default('other') });

const published = z.object({ id: z.string(), link: z.string(), state });
const next = z.string().optional().describe('The "after" of the next page, if there is one.');
const mention = z.object({ id: z.string(), name: z.string(), author: z.string() });

const details = card.extend({
  mine: z.boolean(),
  liked: z.boolean(),
  reported: z.boolean(),
  source: mention.nullable().describe('What it is a remix or a new version of.'),
  newer: mention.nullable().describe("The author's next version."),
  levels: z.array(card).describe("A pack's levels."),
  won: z.array(z.string()).describe('The ids of those that you have won, or its own.'),
});

const win = z.object({
  rank: z.int(),
  player: z.string(),
  name: z.string(),
  value: z.int(),
  at: z.iso.datetime(),
  mine: z.literal(true).optional(),
});

export const galleryRoutes = {
  'POST /levels': {
    summary: 'Publish a level. The server plays the replay, which must win it.',
    access: 'publisher',
    body: z.object({
      level: levelFile,
      replay: shapes.replay,
      packOnly: z.boolean().optional().describe('It is for a pack, and is not listed by itself.'),
    }),
    answers: { 200: published, 201: published },
  },
  'GET /levels': {
    summary: `A page of at most ${CARDS_A_PAGE} levels.`,
    access: 'anyone-or-player',
    query: galleryQuery,
    answers: { 200: z.object({ levels: z.array(card), next }) },
  },
  'GET /levels/{id}': { summary: 'The level file.', access: 'anyone-or-player', answers: { 200: levelFile } },
  'POST /levels/{id}/tries': {
    summary: 'Hand in a run of the level, won or not. Runs with one id count as one try.',
    access: 'player',
    body: z.object({ replay: shapes.replay, id: z.string().optional() }),
    answers: { 200: z.object({ rank: z.int().nullable().describe('Of your best win.') }) },
  },
  'GET /levels/{id}/wins': {
    summary: "The level's board: the best win of each of its best players, and yours.",
    access: 'anyone-or-player',
    answers: { 200: z.object({ wins: z.array(win) }) },
  },
  'GET /levels/{id}/wins/{player}': {
    summary: "The replay of a player's best win. It stays when the level is withdrawn or hidden.",
    access: 'winner',
    isRaw: true,
    answers: { 200: shapes.replay },
  },
  'GET /levels/{id}/failures': {
    summary: 'How often the level was tried, and where the latest tries failed.',
    access: 'author',
    answers: {
      200: z.object({ tries: z.int(), failures: z.int(), spots: z.array(z.object({ spot: z.int(), count: z.int() })) }),
    },
  },
  'POST /packs': {
    summary: 'Publish a pack of published levels.',
    access: 'publisher',
    body: newPack,
    answers: { 200: published, 201: published },
  },
  'GET /packs': {
    summary: `A page of at most ${CARDS_A_PAGE} packs.`,
    access: 'anyone-or-player',
    query: galleryQuery,
    answers: { 200: z.object({ packs: z.array(card), next }) },
  },
  'GET /packs/{id}': { summary: 'The pack file.', access: 'anyone-or-player', answers: { 200: z.looseObject({}) } },
  'GET /gallery/{id}': {
    summary: 'All about a level or a pack.',
    access: 'anyone-or-player',
    answers: { 200: details },
  },
  'DELETE /gallery/{id}': { summary: 'Withdraw a level or a pack.', access: 'author', answers: { 204: null } },
  'PUT /gallery/{id}/like': { summary: 'Like it. A repeat changes nothing.', access: 'player', answers: { 204: null } },
  'DELETE /gallery/{id}/like': { summary: 'Take your like back.', access: 'player', answers: { 204: null } },
  'PUT /gallery/{id}/report': {
    summary: 'Report it to the host. A repeat changes nothing.',
    access: 'player',
    body: report,
    answers: { 204: null },
  },
} as const satisfies RouteTable;
