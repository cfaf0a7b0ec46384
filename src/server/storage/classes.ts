import type { Transaction } from './database.ts';
import { removePlayer } from './players.ts';
import type { Tables } from './schema.ts';

export type Class = Tables['classes'];
export type Pupil = Tables['pupils'];
export type Assignment = Tables['assignments'];

export function findClass({ sql }: Transaction, code: string): Promise<Class | undefined> {
  return sql.selectFrom('classes').selectAll().where('code', '=', code).executeTakeFirst();
}

/** In the order of the teacher's list. */
export function pupilsOf({ sql }: Transaction, code: string): Promise<Pupil[]> {
  return sql.selectFrom('pupils').selectAll().where('class', '=', code).orderBy('position').execute();
}

export function pupilWithId({ sql }: Transaction, id: string): Promise<Pupil | undefined> {
  return sql.selectFrom('pupils').selectAll().where('id', '=', id).executeTakeFirst();
}

export function pupilWhoIs({ sql }: Transaction, player: string): Promise<Pupil | undefined> {
  return sql.selectFrom('pupils').selectAll().where('player', '=', player).executeTakeFirst();
}

/** The newest first, without their tasks, which may be long. */
export function assignmentsOf({ sql }: Transaction, code: string): Promise<Omit<Assignment, 'task'>[]> {
  return sql
    .selectFrom('assignments')
    .select(['id', 'class', 'title', 'game', 'size', 'allowed', 'deadline', 'created_at'])
    .where('class', '=', code)
    .orderBy('created_at', 'desc')
    .execute();
}

export async function noteChange({ sql }: Transaction, code: string): Promise<void> {
  await sql
    .updateTable('classes')
    .set((set) => ({ revision: set('revision', '+', 1) }))
    .where('code', '=', code)
    .execute();
}

export async function removeAssignment({ sql }: Transaction, id: string): Promise<void> {
  for (const table of ['class_work', 'class_replays'] as const)
    await sql.deleteFrom(table).where('assignment', '=', id).execute();
  await sql.deleteFrom('assignments').where('id', '=', id).execute();
}

/** With their work, and all that they have done outside the class. */
export async function removePupil(transaction: Transaction, { id, player, class: code }: Pupil): Promise<void> {
  const { sql } = transaction;
  const assignments = sql.selectFrom('assignments').select('id').where('class', '=', code);
  await sql.deleteFrom('class_replays').where('assignment', 'in', assignments).where('pupil', '=', id).execute();
  for (const table of ['class_work', 'lockers', 'pupil_secrets'] as const)
    await sql.deleteFrom(table).where('pupil', '=', id).execute();
  await sql.deleteFrom('pupils').where('id', '=', id).execute();
  if (player !== null) await removePlayer(transaction, player);
}

/** Its rooms hold its names, so they go too. */
export async function removeClass(transaction: Transaction, code: string): Promise<void> {
  const { sql } = transaction;
  for (const pupil of await pupilsOf(transaction, code)) await removePupil(transaction, pupil);
  for (const { id } of await assignmentsOf(transaction, code)) await removeAssignment(transaction, id);
  const rooms = sql.selectFrom('rooms').select('code').where('class', '=', code);
  await sql.deleteFrom('room_replays').where('code', 'in', rooms).execute();
  await sql.deleteFrom('rooms').where('class', '=', code).execute();
  await sql.deleteFrom('classes').where('code', '=', code).execute();
}

/** For a player whom the host removes: a teacher's classes go, and a pupil's name is free again. */
export async function leaveClasses(transaction: Transaction, player: string): Promise<void> {
  const { sql } = transaction;
  for (const { code } of await sql.selectFrom('classes').select('code').where('teacher', '=', player).execute())
    await removeClass(transaction, code);
  const freed = sql.updateTable('pupils').set({ player: null, signed_in: 0 }).where('player', '=', player);
  for (const pupil of await freed.returning('class').execute()) await noteChange(transaction, pupil.class);
}
