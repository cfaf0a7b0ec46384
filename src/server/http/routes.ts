// Every route under `api/v1`. Access, the OpenAPI document, the handlers' types and the page's types all come from here.
import type { z } from '@hono/zod-openapi';
import { MOST_ENTRIES_A_PAGE } from '../../ranking/page.ts';
import { classRoutes } from './routes/classes.ts';
import { galleryRoutes } from './routes/gallery.ts';
import { hostRoutes } from './routes/host.ts';
import { ladderRoutes } from './routes/ladders.ts';
import type { RouteTable } from './routes/route.ts';
import { shapes } from './shapes.ts';

/** By method and path, with parameters in braces. */
export const routes = {
  'POST /players': {
    summary: 'Join. Without a name, or where the host allows only generated names, one is generated.',
    access: 'invited',
    body: shapes.joining,
    answers: { 201: shapes.newPlayer },
  },
  'GET /players/me': { summary: 'Whose token this is.', access: 'player', answers: { 200: shapes.player } },
  'PATCH /players/me': {
    summary: 'Change your name, on your entries too.',
    access: 'player',
    body: shapes.naming,
    answers: { 200: shapes.player },
  },
  'GET /players/{id}': {
    summary: "A player's present name, for a link that they have shared.",
    access: 'anyone',
    answers: { 200: shapes.naming },
  },
  'POST /tickets': {
    summary: 'Get the seed for one ranked run. It is good for a day.',
    access: 'player',
    body: shapes.ticketRequest,
    answers: { 201: shapes.ticket },
  },
  'POST /runs': {
    summary: 'Hand in a finished run. The server replays it, and takes the value from its own result.',
    access: 'player',
    body: shapes.submission,
    answers: { 200: shapes.receipt, 201: shapes.receipt },
  },
  'GET /runs/{id}': {
    summary: "An entry's replay. A daily's is its owner's alone until the daily's tickets have expired.",
    access: 'anyone-or-player',
    isRaw: true,
    answers: { 200: shapes.replay },
  },
  'GET /runs/{id}/player': {
    summary: 'The present name on an entry.',
    access: 'anyone',
    answers: { 200: shapes.naming },
  },
  'DELETE /runs/{id}': { summary: 'Delete an entry of your own.', access: 'player', answers: { 204: null } },
  'GET /boards': { summary: 'Every board but the dailies.', access: 'anyone', answers: { 200: shapes.boards } },
  'GET /boards/{board}': {
    summary: `A range of ranks, at most ${MOST_ENTRIES_A_PAGE}. With a token, your own entries are marked.`,
    access: 'anyone-or-player',
    query: shapes.boardQuery,
    answers: { 200: shapes.page },
  },
  'POST /rooms': {
    summary: 'Open a room. Without rounds, it has the ready list with one round of every game.',
    access: 'room-opener',
    body: shapes.newRoom,
    answers: { 201: shapes.roomLink },
  },
  'GET /rooms/{code}': {
    summary: 'A room, its players, and the results of the rounds that it has played.',
    access: 'room-visitor',
    answers: { 200: shapes.room },
  },
  'POST /rooms/{code}/seats': {
    summary: "Reserve a connection to a room. It is for Recade's own page and `recade join`, and may change with them.",
    access: 'room-visitor',
    body: shapes.visitor,
    answers: { 201: shapes.reservation },
  },
  'GET /rooms/{code}/rounds/{round}/replays/{number}': {
    summary: "A replay of a room's round: a run of a race, or a match.",
    access: 'room-visitor',
    isRaw: true,
    answers: { 200: shapes.replay },
  },
  'GET /health': { summary: 'Succeeds while the database answers.', access: 'anyone', answers: { 200: shapes.health } },
  ...galleryRoutes,
  ...classRoutes,
  ...ladderRoutes,
  ...hostRoutes,
} as const satisfies RouteTable;

export type Routes = typeof routes;
export type RouteName = keyof Routes;

type Output<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** The body of a route's answer, for one status or for any. */
export type Answer<Name extends RouteName, Status = keyof Routes[Name]['answers']> = Output<
  Routes[Name]['answers'][Status & keyof Routes[Name]['answers']]
>;

export type Body<Name extends RouteName> = Routes[Name] extends { body: infer Schema } ? z.input<Schema> : never;

export type Query<Name extends RouteName> = Routes[Name] extends { query: infer Schema } ? z.input<Schema> : never;

export type ParameterOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParameterOf<Rest> : never;

export type ProblemBody = z.output<typeof shapes.problem>;
