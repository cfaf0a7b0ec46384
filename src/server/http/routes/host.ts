import { z } from '@hono/zod-openapi';
import { PHASES } from '../../../rooms/protocol.ts';
import { ACTS } from '../../services/host-log.ts';
import { PERMITS } from '../../storage/settings.ts';
import { flag } from '../shapes.ts';
import { card, REPORT_REASONS } from './gallery.ts';
import type { RouteTable } from './route.ts';

const who = z.enum(['anyone', 'named']);
const words = z.array(z.string().trim().min(1).max(60)).max(1000);
const next = z.string().optional();
const time = z.iso.datetime();

const settings = z.object({ classes: who, rooms: who, publishing: who, blockedWords: words, allowedWords: words });

const player = z.object({
  id: z.string(),
  name: z.string(),
  joinedAt: time,
  nameLocked: z.boolean(),
  banned: z.boolean(),
  flagged: z.boolean().describe('The filter would refuse the name today.'),
  permits: z.array(z.enum(PERMITS)),
});

export const hostShapes = {
  key: z.object({ key: z.string().max(200) }),
  playerQuery: z.object({
    q: z.string().max(300).optional(),
    only: z.enum(['flagged', 'banned', 'named']).optional(),
    after: z
      .string()
      .regex(/^\d{1,15}\.\w{1,40}$/, 'must be the "next" of a page')
      .optional(),
  }),
  playerChange: z.object({
    name: z.string().optional(),
    nameLocked: z.literal(false).optional(),
    banned: z.boolean().optional(),
    permits: z.array(z.enum(PERMITS)).optional(),
  }),
  publicationQuery: z.object({
    q: z.string().max(300).optional(),
    only: z.enum(['reported', 'hidden', 'flagged']).optional(),
    after: z
      .string()
      .regex(/^\d{1,9}$/, 'must be the "next" of a page')
      .optional(),
  }),
  hiding: z.object({ hidden: z.boolean() }),
  importQuery: z.object({ merge: flag.optional() }),
  logQuery: z.object({
    after: z
      .string()
      .regex(/^\d{1,15}$/, 'must be the "next" of a page')
      .optional(),
  }),
  settingsChange: settings.partial(),
};

const overview = z.object({
  players: z.int(),
  levels: z.int(),
  openReports: z.int(),
  invite: z.string().nullable().describe('A link that holds the invite code, if the server has one.'),
  rooms: z.array(z.object({ code: z.string(), phase: z.enum(PHASES), players: z.int(), changedAt: time })),
  latest: z.array(
    z.object({ kind: z.enum(['player', 'entry', 'publication']), at: time, name: z.string(), what: z.string() }),
  ),
});

const publication = card.extend({
  flagged: z.boolean(),
  reports: z.array(z.object({ name: z.string(), reason: z.enum(REPORT_REASONS), at: time })),
});

const logLine = z.object({ at: time, via: z.string(), act: z.enum(ACTS), subject: z.string(), detail: z.string() });

/** They are the console's own, and may change with it. */
export const hostRoutes = {
  'POST /host/sessions': {
    summary: "Trade the key of a host's link for a session. A key works once.",
    access: 'anyone',
    body: hostShapes.key,
    answers: { 201: z.object({ token: z.string(), expiresAt: time }) },
  },
  'DELETE /host/sessions/this': { summary: 'End this session.', access: 'host', answers: { 204: null } },
  'DELETE /host/sessions': { summary: 'End every session and unused link.', access: 'host', answers: { 204: null } },
  'GET /host/overview': { summary: 'What is going on now.', access: 'host', answers: { 200: overview } },
  'GET /host/players': {
    summary: 'A page of players, the newest first.',
    access: 'host',
    query: hostShapes.playerQuery,
    answers: { 200: z.object({ players: z.array(player), next }) },
  },
  'PATCH /host/players/{id}': {
    summary: 'Rename, ban or name a player.',
    access: 'host',
    body: hostShapes.playerChange,
    answers: { 204: null },
  },
  'DELETE /host/players/{id}': {
    summary: 'Remove a player, with all that they have made.',
    access: 'host',
    answers: { 204: null },
  },
  'DELETE /host/entries/{id}': { summary: "Delete a board's entry.", access: 'host', answers: { 204: null } },
  'POST /host/boards/{board}/imports': {
    summary: 'Add the rows of a rank.txt or CSV file, which is the body.',
    access: 'host',
    query: hostShapes.importQuery,
    answers: { 200: z.object({ rows: z.int(), imported: z.int(), warnings: z.array(z.string()) }) },
  },
  'GET /host/gallery': {
    summary: 'A page of levels and packs, the newest first, with their open reports.',
    access: 'host',
    query: hostShapes.publicationQuery,
    answers: { 200: z.object({ publications: z.array(publication), next }) },
  },
  'PATCH /host/gallery/{id}': {
    summary: 'Hide or show a level or a pack. Either answers its reports.',
    access: 'host',
    body: hostShapes.hiding,
    answers: { 204: null },
  },
  'DELETE /host/rooms/{code}': { summary: 'Close a room.', access: 'host', answers: { 204: null } },
  'GET /host/settings': { summary: "The host's choices.", access: 'host', answers: { 200: settings } },
  'PATCH /host/settings': {
    summary: 'Change some of them.',
    access: 'host',
    body: hostShapes.settingsChange,
    answers: { 204: null },
  },
  'GET /host/log': {
    summary: "A page of the host's acts, the newest first.",
    access: 'host',
    query: hostShapes.logQuery,
    answers: { 200: z.object({ lines: z.array(logLine), next }) },
  },
  'GET /host/backup': {
    summary: 'A backup, as `recade backup` writes it.',
    access: 'host',
    isRaw: true,
    answers: { 200: null },
  },
} as const satisfies RouteTable;
