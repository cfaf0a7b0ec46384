// The roles within a class.

import type { Context } from 'hono';
import { classCodeIn } from '../../classes/code.ts';
import { type Message, msg } from '../../core/message.ts';
import { codeIn } from '../../rooms/code.ts';
import { Problem } from '../problem.ts';
import { FORWARDED_HEADER } from '../rooms/forward.ts';
import { pupilWithSecret } from '../services/pupils.ts';
import { type Class, findClass, type Pupil, pupilWhoIs } from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import type { Player } from '../storage/players.ts';
import { type ApiParts, addressOf, rateLimit, tokenIn } from './requests.ts';

type Guard<Caller> = (context: Context) => Promise<Caller>;

interface ClassGuards {
  'class-visitor': Guard<Class>;
  teacher: Guard<Class>;
  'class-member': Guard<Class>;
  pupil: Guard<Pupil>;
  'pupil-or-leaving': Guard<Pupil>;
  'room-visitor': Guard<{ name: string; key?: string } | undefined>;
}

export async function requestedClass(transaction: Transaction, context: Context): Promise<Class> {
  const code = classCodeIn(context.req.param('code') ?? '');
  const found = code && (await findClass(transaction, code));
  if (found) return found;
  throw new Problem(404, 'not-found', msg('No class has that code. Check it with your teacher.'));
}

function refuse(text: Message): never {
  throw new Problem(403, 'not-yours', text);
}

export function classGuards(
  parts: ApiParts,
  { player, unlessBanned }: { player: Guard<Player>; unlessBanned: Guard<Player | undefined> },
): ClassGuards {
  const { database, rooms } = parts;
  // Room for several classes behind one address, and none for guessing codes.
  const limitVisits = rateLimit(1200, 600);

  async function standing(context: Context): Promise<{ found: Class; isTeacher: boolean; pupil?: Pupil }> {
    const { id } = await player(context);
    return database.read(async (transaction) => {
      const [found, pupil] = [await requestedClass(transaction, context), await pupilWhoIs(transaction, id)];
      return { found, isTeacher: found.teacher === id, pupil: pupil?.class === found.code ? pupil : undefined };
    });
  }

  const pupil: Guard<Pupil> = async (context) =>
    (await standing(context)).pupil ?? refuse(msg('This is for the pupils of that class.'));

  return {
    async 'class-visitor'(context): Promise<Class> {
      await limitVisits(addressOf(context, parts));
      return database.read((transaction) => requestedClass(transaction, context));
    },
    async teacher(context): Promise<Class> {
      const { found, isTeacher } = await standing(context);
      return isTeacher ? found : refuse(msg("This is for the class's teacher."));
    },
    async 'class-member'(context): Promise<Class> {
      const { found, isTeacher, pupil: own } = await standing(context);
      return isTeacher || own ? found : refuse(msg('This is for the members of that class.'));
    },
    pupil,
    async 'pupil-or-leaving'(context): Promise<Pupil> {
      const token = tokenIn(context) ?? '';
      const leaving = await database.read((transaction) => pupilWithSecret(transaction, 'leaving', token, parts.now()));
      return leaving && leaving.class === classCodeIn(context.req.param('code') ?? '') ? leaving : pupil(context);
    },
    async 'room-visitor'(context): ReturnType<ClassGuards['room-visitor']> {
      // The server that passed it on has checked it.
      if (rooms.isForwarded(context.req.header(FORWARDED_HEADER))) return undefined;
      const caller = await unlessBanned(context);
      return database.read(async (transaction) => {
        const own = caller && (await pupilWhoIs(transaction, caller.id));
        const code = codeIn(context.req.param('code') ?? '');
        const room = await transaction.sql
          .selectFrom('rooms')
          .select('class')
          .where('code', '=', code)
          .executeTakeFirst();
        if (!room?.class) return own && caller && { name: caller.name };
        if (own?.class === room.class) return { name: own.name, key: `pupil ${own.id} ${own.player}` };
        const isTeacher = caller && (await findClass(transaction, room.class))?.teacher === caller.id;
        return isTeacher ? undefined : refuse(msg("That room is a class's own. Join the class first."));
      });
    },
  };
}
