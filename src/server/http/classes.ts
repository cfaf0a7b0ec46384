// A class, its pupils and their devices.

import type { Context } from 'hono';
import { drawClassCode } from '../../classes/code.ts';
import { RecadeError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { Random } from '../../core/random.ts';
import { findBoard } from '../../ranking/boards.ts';
import { compareKeys } from '../../ranking/rank-tree.ts';
import { keyOf } from '../../ranking/store.ts';
import { checkTitle } from '../../ranking/titles.ts';
import { party } from '../../rooms/plans.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { Problem } from '../problem.ts';
import { addPupils, newMoveKey, renamePupil, signInByKey, signInByName, signOut } from '../services/pupils.ts';
import { checkWording } from '../services/word-filter.ts';
import { leaderboardIn } from '../storage/boards.ts';
import {
  findClass,
  noteChange,
  type Pupil,
  pupilsOf,
  pupilWithId,
  removeClass,
  removePupil,
} from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import { requestedClass } from './class-access.ts';
import type { WorkRoute } from './class-work.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { type ApiParts, linkTo, rateLimit, readJson } from './requests.ts';
import { classShapes } from './routes/classes.ts';
import { shapes } from './shapes.ts';

const MOST_CLASSES = 50;
/** Room for the longest list of names. */
const MOST_BODY_BYTES = 64 * 1024;

async function requestedPupil(transaction: Transaction, context: Context): Promise<Pupil> {
  const { code } = await requestedClass(transaction, context);
  const found = (await pupilsOf(transaction, code)).find(({ id }) => id === context.req.param('id'));
  if (found) return found;
  throw new Problem(404, 'not-found', msg('The class has no such pupil.'));
}

async function classTitle(transaction: Transaction, wanted: string): Promise<string> {
  const name = checkTitle(wanted);
  await checkWording(transaction, 'title', name);
  return name;
}

async function freeCode(transaction: Transaction): Promise<string> {
  const code = drawClassCode(Random.fromSeed(freshSeed(20)));
  return (await findClass(transaction, code)) ? freeCode(transaction) : code;
}

export function classHandlers(parts: ApiParts): Handlers<Exclude<RoutesUnder<'/classes'>, WorkRoute>> {
  const { database, rooms, now } = parts;
  const limitOpening = rateLimit(60, 600);
  const change = async (work: (transaction: Transaction) => Promise<unknown>): Promise<[undefined, 204]> => {
    await database.write(work);
    return [undefined, 204];
  };
  const erase = async (work: (transaction: Transaction) => Promise<unknown>): Promise<[undefined, 204]> => {
    await database.write(work);
    await database.purge?.();
    return [undefined, 204];
  };
  return {
    'POST /classes': async (context, { id: teacher }) => {
      await limitOpening(teacher);
      const {
        name,
        pupils,
        typesNames = pupils.length === 0,
      } = await readJson(context, classShapes.newClass, MOST_BODY_BYTES);
      const code = await database.write(async (transaction) => {
        const { sql } = transaction;
        if (
          (await sql.selectFrom('classes').select('code').where('teacher', '=', teacher).execute()).length >=
          MOST_CLASSES
        )
          throw new Problem(422, 'too-many', msg('A teacher can have at most {most} classes.', { most: MOST_CLASSES }));
        const row = { code: await freeCode(transaction), name: await classTitle(transaction, name), teacher };
        await sql
          .insertInto('classes')
          .values({ ...row, types_names: Number(typesNames), revision: 0, created_at: now() })
          .execute();
        await addPupils(transaction, row.code, pupils);
        return row.code;
      });
      return [{ code, ...linkTo(context, parts, `class/${code}`) }, 201];
    },
    'GET /classes': async (_, { id }) => {
      const classes = await database.read(({ sql }) =>
        sql
          .selectFrom('classes')
          .leftJoin('pupils', 'pupils.class', 'code')
          .select(['code', 'classes.name', sql.fn.count<number>('pupils.id').as('pupils')])
          .where('teacher', '=', id)
          .groupBy(['code', 'classes.name', 'created_at'])
          .orderBy('created_at', 'desc')
          .execute(),
      );
      return [{ classes }, 200];
    },
    'GET /classes/{code}': async (_, { code, name, types_names }) => {
      const pupils = await database.read((transaction) => pupilsOf(transaction, code));
      const freeNames = pupils.filter(({ signed_in }) => !signed_in).map((pupil) => pupil.name);
      return [{ code, name, typesNames: types_names === 1, freeNames }, 200];
    },
    'PATCH /classes/{code}': async (context) => {
      const wanted = await readJson(context, classShapes.classChange, MOST_BODY_BYTES);
      return change(async (transaction) => {
        const { code, name, types_names } = await requestedClass(transaction, context);
        const row = {
          name: wanted.name === undefined ? name : await classTitle(transaction, wanted.name),
          types_names: Number(wanted.typesNames ?? types_names),
        };
        await transaction.sql.updateTable('classes').set(row).where('code', '=', code).execute();
        await addPupils(transaction, code, wanted.addPupils ?? []);
      });
    },
    'DELETE /classes/{code}': (_, { code }) => erase((transaction) => removeClass(transaction, code)),
    'POST /classes/{code}/pupils': async (context) => {
      const { name, key } = await readJson(context, classShapes.signIn);
      const token = await database.write(async (transaction) => {
        const found = await requestedClass(transaction, context);
        if (key !== undefined) return signInByKey(transaction, found, key, now());
        if (name !== undefined) return signInByName(transaction, found, name, now());
        throw new RecadeError('bad-argument', 'request.name is missing.');
      });
      return [{ token }, 201];
    },
    'PATCH /classes/{code}/pupils/{id}': async (context) => {
      const { name } = await readJson(context, shapes.naming);
      return change(async (transaction) => renamePupil(transaction, await requestedPupil(transaction, context), name));
    },
    'DELETE /classes/{code}/pupils/{id}': (context, { code }) =>
      erase(async (transaction) => {
        await removePupil(transaction, await requestedPupil(transaction, context));
        await noteChange(transaction, code);
      }),
    'DELETE /classes/{code}/pupils/{id}/device': (context) =>
      change(async (transaction) => signOut(transaction, await requestedPupil(transaction, context))),
    'POST /classes/{code}/pupils/{id}/moves': async (context, { code }) => {
      const key = await database.write(async (transaction) =>
        newMoveKey(transaction, await requestedPupil(transaction, context), now()),
      );
      return [linkTo(context, parts, `class/${code}?move=${key}`), 201];
    },
    'DELETE /classes/{code}/devices': (_, { code }) =>
      change(async (transaction) => {
        for (const pupil of await pupilsOf(transaction, code)) await signOut(transaction, pupil, now());
      }),
    'DELETE /classes/{code}/devices/this': (_, { id }) =>
      change(async (transaction) => {
        const pupil = await pupilWithId(transaction, id);
        if (pupil) await signOut(transaction, pupil, now());
      }),
    'POST /classes/{code}/rooms': async (context, { code: ofClass, teacher }) => {
      const { key } = await readJson(context, classShapes.classRoom);
      const open = await rooms.store.openRoomOf(ofClass);
      return [
        { code: open ?? (await rooms.create({ rounds: party(), key, ofClass }, { kind: 'player', id: teacher })) },
        201,
      ];
    },
    'GET /classes/{code}/boards/{board}': (context, { code }) =>
      database.read(async (transaction) => {
        const leaderboard = leaderboardIn(transaction, findBoard(context.req.param('board') ?? ''));
        const pupils = await pupilsOf(transaction, code);
        const bests = await leaderboard.store.bestsOf(pupils.flatMap(({ player }) => player ?? []));
        const stored = await leaderboard.store.read([...bests.values()].map(([, id]) => id));
        const entries = stored
          .sort((one, other) => compareKeys(keyOf(one), keyOf(other)))
          .map(({ id, owner, merit, at }, index) => {
            const name = pupils.find(({ player }) => player === owner)?.name ?? '';
            return {
              id,
              rank: index + 1,
              name,
              value: leaderboard.flip(merit),
              at: new Date(at).toISOString(),
              imported: false,
            };
          });
        return [{ total: entries.length, entries }, 200];
      }),
  };
}
