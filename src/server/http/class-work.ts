// A class's assignments, and the work on them.

import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context } from 'hono';
import { itemsOf, modeOfTask, type Task } from '../../classes/assignment.ts';
import { msg } from '../../core/message.ts';
import { Problem } from '../problem.ts';
import { addAssignment, checkTask, enterWork } from '../services/assignments.ts';
import { cellOf, cellsOfAssignment, stuckItem, workOfPupil } from '../services/class-grid.ts';
import {
  type Assignment,
  assignmentsOf,
  noteChange,
  pupilsOf,
  pupilWithId,
  removeAssignment,
} from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import type { Target } from '../verify-worker.ts';
import { requestedClass } from './class-access.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { sendPacked } from './packed.ts';
import { type ApiParts, linkTo, rateLimit, readBody, readJson, readQuery } from './requests.ts';
import { classShapes } from './routes/classes.ts';
import type { Answer } from './routes.ts';
import { Turns } from './turns.ts';

export type WorkRoute = RoutesUnder<`/classes/{code}/${'assignments' | 'progress' | 'work' | 'locker'}`>;

type Progress = Answer<'GET /classes/{code}/progress', 200>;

const MIB = 1024 * 1024;

function summaryOf({
  id,
  title,
  game,
  size,
  allowed,
  deadline,
}: Omit<Assignment, 'task'>): Progress['assignments'][number] {
  return {
    id,
    title,
    game,
    size,
    allowed: JSON.parse(allowed),
    deadline: deadline === null ? null : new Date(deadline).toISOString(),
  };
}

async function assignmentIn({ sql }: Transaction, code: string, id = ''): Promise<Assignment> {
  const found =
    /^\w+$/.test(id) && (await sql.selectFrom('assignments').selectAll().where('id', '=', id).executeTakeFirst());
  if (found && found.class === code) return found;
  throw new Problem(404, 'not-found', msg('The class has no such assignment.'));
}

function requestedItem(context: Context, { size }: Assignment): number {
  const item = context.req.param('item') ?? '';
  if (/^\d+$/.test(item) && Number(item) < size) return Number(item);
  throw new Problem(404, 'not-found', msg('The assignment has no such level.'));
}

function targetOf(assignment: Assignment, item: number): Target {
  const task: Task = JSON.parse(assignment.task);
  return task.kind === 'pack' ? { level: task.pack.levels[item] } : { game: task.game, mode: task.mode };
}

async function gridOf(transaction: Transaction, assignment: Assignment): Promise<Progress['grid']> {
  const task: Task = JSON.parse(assignment.task);
  const cells = await cellsOfAssignment(transaction, assignment);
  return {
    assignment: summaryOf(assignment),
    mode: modeOfTask(task),
    items: itemsOf(task),
    cells,
    stuck: stuckItem(cells),
  };
}

export function workHandlers(parts: ApiParts): Handlers<WorkRoute> {
  const { database, verifier, rooms, now } = parts;
  // Room for a lesson's work that arrives all at once.
  const limitHandingIn = rateLimit(600, 60);
  const turns = new Turns();
  const requested = (context: Context, code: string): Promise<Assignment> =>
    database.read((transaction) => assignmentIn(transaction, code, context.req.param('id')));
  return {
    'GET /classes/{code}/progress': async (context, { code, revision: known }) => {
      const { assignment: wanted, since } = readQuery(context, classShapes.progressQuery);
      if (since === String(known)) return [undefined, 204];
      return database.read(async (transaction) => {
        const { name, revision, types_names } = await requestedClass(transaction, context);
        const pupils = (await pupilsOf(transaction, code)).map((pupil) => ({
          id: pupil.id,
          name: pupil.name,
          signedIn: pupil.signed_in === 1,
        }));
        const assignments = (await assignmentsOf(transaction, code)).map(summaryOf);
        const shown = assignments.find(({ id }) => id === wanted) ?? assignments.at(0);
        const grid = shown ? await gridOf(transaction, await assignmentIn(transaction, code, shown.id)) : null;
        const about = {
          code,
          name,
          ...linkTo(context, parts, `class/${code}`),
          revision,
          typesNames: types_names === 1,
        };
        return [{ ...about, pupils, assignments, grid }, 200];
      });
    },
    'POST /classes/{code}/assignments': async (context) => {
      const { title, allowed, deadline, task: wish } = await readJson(context, classShapes.newAssignment, MIB / 2);
      const assignment = { title, allowed, task: checkTask(wish), deadline: deadline ? Date.parse(deadline) : null };
      const id = await database.write(async (transaction) =>
        addAssignment(transaction, (await requestedClass(transaction, context)).code, assignment, now()),
      );
      return [{ id }, 201];
    },
    'GET /classes/{code}/assignments/{id}': async (context, { code }) => {
      const assignment = await requested(context, code);
      return [{ ...summaryOf(assignment), task: JSON.parse(assignment.task) }, 200];
    },
    'DELETE /classes/{code}/assignments/{id}': async (context, { code }) => {
      const { id } = await requested(context, code);
      await database.write(async (transaction) => {
        await removeAssignment(transaction, id);
        await noteChange(transaction, code);
      });
      return [undefined, 204];
    },
    'POST /classes/{code}/assignments/{id}/items/{item}/tries': async (context, pupil) => {
      await limitHandingIn(pupil.id);
      const assignment = await requested(context, pupil.class);
      const item = requestedItem(context, assignment);
      const judged = await turns.take(pupil.id, async () =>
        verifier.admit(await readBody(context, 8 * MIB), (body) => body.judgeTry(targetOf(assignment, item))),
      );
      const won = await database.write(async (transaction) => {
        // Either may have been deleted while the run was being played.
        await assignmentIn(transaction, pupil.class, assignment.id);
        return (
          (await pupilWithId(transaction, pupil.id)) !== undefined &&
          enterWork(transaction, assignment, { pupil: pupil.id, item }, judged, now())
        );
      });
      return [{ won }, 200];
    },
    'GET /classes/{code}/assignments/{id}/items/{item}/replays/{pupil}': async (context, { code }) => {
      const assignment = await requested(context, code);
      const key = {
        assignment: assignment.id,
        item: requestedItem(context, assignment),
        pupil: context.req.param('pupil')?.replace(/\W/g, '') ?? '',
      };
      const stored = await database.read(({ sql }) =>
        sql
          .selectFrom('class_replays')
          .select('packed')
          .where((where) => where.and(key))
          .executeTakeFirst(),
      );
      if (!stored) throw new Problem(404, 'not-found', msg('That pupil has not begun that level.'));
      return sendPacked(context, stored.packed, (unpack) => turns.take(code, unpack));
    },
    'GET /classes/{code}/work': async (context, { id, name, class: code }) => {
      const room = await rooms.store.openRoomOf(code);
      return database.read(async (transaction) => {
        const work = await workOfPupil(transaction, id);
        const assignments = (await assignmentsOf(transaction, code)).map((assignment) => {
          const own = work.filter((row) => row.assignment === assignment.id);
          return { ...summaryOf(assignment), cells: own.map((row) => cellOf(row, assignment.deadline)) };
        });
        return [{ className: (await requestedClass(transaction, context)).name, name, room, assignments }, 200];
      });
    },
    'PUT /classes/{code}/locker': async (context, { id }) => {
      await limitHandingIn(id);
      const contents = await turns.take(id, () => readJson(context, classShapes.locker, MIB));
      const packed = (await promisify(gzip)(JSON.stringify(contents))).toString('base64');
      await database.write(async (transaction) => {
        if (!(await pupilWithId(transaction, id))) return;
        await transaction.sql
          .insertInto('lockers')
          .values({ pupil: id, packed })
          .onConflict((conflict) => conflict.column('pupil').doUpdateSet({ packed }))
          .execute();
      });
      return [undefined, 204];
    },
    'GET /classes/{code}/locker': async (context, { id }) => {
      const stored = await database.read(({ sql }) =>
        sql.selectFrom('lockers').select('packed').where('pupil', '=', id).executeTakeFirst(),
      );
      return stored ? sendPacked(context, stored.packed, (unpack) => turns.take(id, unpack)) : context.json({});
    },
  };
}
