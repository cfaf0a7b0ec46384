import { createHash, randomBytes } from 'node:crypto';
import { describe, RecadeError } from '../../core/errors.ts';
import { findBoard } from '../../ranking/boards.ts';
import { nameKey } from '../../ranking/names.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { leaderboardIn, toEntry } from './boards.ts';
import type { Transaction } from './database.ts';
import type { Tables } from './schema.ts';

export type Player = Tables['players'];

/** A token is 144 random bits, so a plain hash is enough to keep it from whoever reads the database. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export async function addPlayer(
  { sql }: Transaction,
  name: string,
  now: number,
): Promise<{ id: string; name: string; token: string }> {
  const [id, token] = [freshSeed(12), randomBytes(18).toString('base64url')];
  await sql
    .insertInto('players')
    .values({ id, token_hash: hashOf(token), name, name_key: nameKey(name), name_locked: 0, joined_at: now })
    .execute();
  return { id, name, token };
}

export function playerWithToken({ sql }: Transaction, token: string): Promise<Player | undefined> {
  return sql.selectFrom('players').selectAll().where('token_hash', '=', hashOf(token)).executeTakeFirst();
}

/** By id, or by a name that only one player has. */
export async function findPlayer({ sql }: Transaction, idOrName: string): Promise<Player> {
  const found = await sql
    .selectFrom('players')
    .selectAll()
    .where((where) => where.or([where('id', '=', idOrName), where('name_key', '=', nameKey(idOrName))]))
    .execute();
  const player = found.find(({ id }) => id === idOrName) ?? (found.length === 1 ? found[0] : undefined);
  if (player) return player;
  if (found.length === 0) throw new RecadeError('not-found', `No player has the name or id ${describe(idOrName)}.`);
  const ids = found.map(({ id }) => id).join(', ');
  throw new RecadeError(
    'bad-argument',
    `${found.length} players are named ${describe(idOrName)}. Give one of their ids: ${ids}.`,
  );
}

/** A name that the host has set is locked, or the player would simply change it back. */
export async function renamePlayer({ sql }: Transaction, id: string, name: string, lock: boolean): Promise<void> {
  const naming = { name, name_key: nameKey(name) };
  await sql
    .updateTable('players')
    .set({ ...naming, name_locked: Number(lock) })
    .where('id', '=', id)
    .execute();
  await sql.updateTable('entries').set(naming).where('owner', '=', id).execute();
}

/** Removes a player with their tickets, entries and replays, and returns how many entries that was. */
export async function removePlayer(transaction: Transaction, id: string): Promise<number> {
  const { sql } = transaction;
  const rows = await sql.selectFrom('entries').selectAll().where('owner', '=', id).execute();
  for (const row of rows) await leaderboardIn(transaction, findBoard(row.board)).remove(toEntry(row));
  await sql.deleteFrom('tickets').where('player', '=', id).execute();
  await sql.deleteFrom('players').where('id', '=', id).execute();
  return rows.length;
}
