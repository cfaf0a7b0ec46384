import { z } from '@hono/zod-openapi';
import type { Task } from '../../../classes/assignment.ts';
import { MOST_PUPILS } from '../../../classes/names.ts';
import { MOST_PACKED_LEVELS } from '../../../formats/pack.ts';
import { shapes } from '../shapes.ts';
import type { RouteTable } from './route.ts';

const names = z.array(z.string()).max(MOST_PUPILS);
const allowed = z.object({ hint: z.boolean(), auto: z.boolean(), undo: z.boolean() });
const whole = z.int().min(-1e12).max(1e12);

export const classShapes = {
  newClass: z.object({
    name: z.string(),
    pupils: names.default([]).describe('Two of one name are numbered.'),
    typesNames: z
      .boolean()
      .optional()
      .describe('Pupils may type a name that is not listed. The default without a list.'),
  }),
  classChange: z.object({
    name: z.string().optional(),
    typesNames: z.boolean().optional(),
    addPupils: names.optional(),
  }),
  signIn: z.object({
    name: z.string().optional(),
    key: z.string().max(200).optional().describe('Of a link that moves a name.'),
  }),
  newAssignment: z.object({
    title: z.string(),
    task: z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('pack'),
        pack: z.looseObject({}),
        pars: z.array(whole.nullable()).max(MOST_PACKED_LEVELS).optional(),
      }),
      z.object({ kind: z.literal('mode'), game: z.string(), mode: z.string(), goal: whole.nullish() }),
    ]),
    allowed: allowed.default({ hint: true, auto: true, undo: true }),
    deadline: z.iso.datetime({ offset: true }).nullish(),
  }),
  progressQuery: z.object({
    assignment: z.string().max(40).optional().describe('Whose grid to give. The default is the newest.'),
    since: z.string().max(20).optional().describe('A revision. While the class is at it, the answer is 204.'),
  }),
  locker: z.looseObject({}),
  classRoom: shapes.newRoom.pick({ key: true }),
};

const link = { link: z.string(), isLinkLocal: z.boolean() };

const summary = z.object({
  id: z.string(),
  title: z.string(),
  game: z.string(),
  size: z.int(),
  allowed,
  deadline: z.iso.datetime().nullable(),
});

const cell = z.object({
  pupil: z.string(),
  item: z.int(),
  state: z.enum(['trying', 'won']),
  tries: z.int(),
  value: z.int().nullable(),
  helped: z.boolean(),
  late: z.boolean(),
});

const progress = z.object({
  code: z.string(),
  name: z.string(),
  ...link,
  revision: z.int(),
  typesNames: z.boolean(),
  pupils: z.array(z.object({ id: z.string(), name: z.string(), signedIn: z.boolean() })),
  assignments: z.array(summary),
  grid: z
    .object({
      assignment: summary,
      mode: z.string(),
      items: z.array(z.object({ name: z.string(), par: z.int().nullable() })),
      cells: z.array(cell).describe('There is none for an item that a pupil has not begun.'),
      stuck: z.int().nullable().describe('The item that most pupils have tried again and not won.'),
    })
    .nullable(),
});

const task = z.looseObject({}).describe('As it was set, with the pars of a pack.') as unknown as z.ZodType<Task>;
const done = { 204: null };

export const classRoutes = {
  'POST /classes': {
    summary: 'Open a class.',
    access: 'class-opener',
    body: classShapes.newClass,
    answers: { 201: z.object({ code: z.string(), ...link }) },
  },
  'GET /classes': {
    summary: 'The classes that you teach.',
    access: 'player',
    answers: { 200: z.object({ classes: z.array(z.object({ code: z.string(), name: z.string(), pupils: z.int() })) }) },
  },
  'GET /classes/{code}': {
    summary: 'What a pupil needs to join: the names that are free.',
    access: 'class-visitor',
    answers: {
      200: z.object({ code: z.string(), name: z.string(), typesNames: z.boolean(), freeNames: z.array(z.string()) }),
    },
  },
  'PATCH /classes/{code}': {
    summary: 'Rename a class, or add pupils.',
    access: 'teacher',
    body: classShapes.classChange,
    answers: done,
  },
  'DELETE /classes/{code}': { summary: 'Delete a class with all its data.', access: 'teacher', answers: done },
  'GET /classes/{code}/progress': {
    summary: "The class's pupils and assignments, and the grid of one.",
    access: 'teacher',
    query: classShapes.progressQuery,
    answers: { 200: progress, 204: null },
  },
  'POST /classes/{code}/pupils': {
    summary: "Sign in as a pupil. The token is a player's too, under a generated name.",
    access: 'class-visitor',
    body: classShapes.signIn,
    answers: { 201: z.object({ token: z.string() }) },
  },
  'PATCH /classes/{code}/pupils/{id}': {
    summary: 'Rename a pupil.',
    access: 'teacher',
    body: shapes.naming,
    answers: done,
  },
  'DELETE /classes/{code}/pupils/{id}': {
    summary: 'Remove a pupil with their work.',
    access: 'teacher',
    answers: done,
  },
  'DELETE /classes/{code}/pupils/{id}/device': {
    summary: 'Free a name. Its work stays.',
    access: 'teacher',
    answers: done,
  },
  'POST /classes/{code}/pupils/{id}/moves': {
    summary: 'Make a link that moves a name to the device that opens it.',
    access: 'teacher',
    answers: { 201: z.object(link) },
  },
  'DELETE /classes/{code}/devices': {
    summary: 'End the lesson: sign every pupil out.',
    access: 'teacher',
    answers: done,
  },
  'DELETE /classes/{code}/devices/this': { summary: 'Sign out.', access: 'pupil', answers: done },
  'POST /classes/{code}/rooms': {
    summary: 'Open a room for the class alone, or get the one that is open.',
    access: 'teacher',
    body: classShapes.classRoom,
    answers: { 201: z.object({ code: z.string() }) },
  },
  'GET /classes/{code}/boards/{board}': {
    summary: "Each pupil's best on a board, under the names of the class.",
    access: 'class-member',
    answers: { 200: shapes.page },
  },
  'POST /classes/{code}/assignments': {
    summary: 'Set an assignment.',
    access: 'teacher',
    body: classShapes.newAssignment,
    answers: { 201: z.object({ id: z.string() }) },
  },
  'GET /classes/{code}/assignments/{id}': {
    summary: 'An assignment with its levels. It never changes.',
    access: 'class-member',
    answers: { 200: summary.extend({ task }) },
  },
  'DELETE /classes/{code}/assignments/{id}': {
    summary: 'Delete an assignment with its work.',
    access: 'teacher',
    answers: done,
  },
  'POST /classes/{code}/assignments/{id}/items/{item}/tries': {
    summary: 'Hand in a run, finished or not. Items count from 0, and runs with one id count as one try.',
    access: 'pupil-or-leaving',
    body: z.object({ replay: shapes.replay, id: z.string().optional() }),
    answers: { 200: z.object({ won: z.boolean() }) },
  },
  'GET /classes/{code}/assignments/{id}/items/{item}/replays/{pupil}': {
    summary: "A pupil's best run, or their latest while none has a value.",
    access: 'teacher',
    isRaw: true,
    answers: { 200: shapes.replay },
  },
  'GET /classes/{code}/work': {
    summary: "Your assignments and your own work, and the class's room if one is open.",
    access: 'pupil',
    answers: {
      200: z.object({
        className: z.string(),
        name: z.string(),
        room: z.string().nullable(),
        assignments: z.array(summary.extend({ cells: z.array(cell) })),
      }),
    },
  },
  'PUT /classes/{code}/locker': {
    summary: 'Keep your bests, levels and drafts for your next device.',
    access: 'pupil-or-leaving',
    body: classShapes.locker,
    answers: done,
  },
  'GET /classes/{code}/locker': {
    summary: 'What you have kept.',
    access: 'pupil',
    isRaw: true,
    answers: { 200: classShapes.locker },
  },
} as const satisfies RouteTable;
