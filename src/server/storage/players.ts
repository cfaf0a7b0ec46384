import { describe, RecadeError } from '../../core/errors.ts';
import { Random } from '../../core/random.ts';
import { findBoard } from '../../ranking/boards.ts';
import { generateName, nameKey } from '../../ranking/names.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { leaderboardIn, toEntry } from './boards.ts';
import type { Transaction } from './database.ts';
import { removeFromGallery, renameAuthor } from './publications.ts';
import type { Tables } from './schema.ts';
import { hashOf, newSecret } from './secrets.ts';

export type Player = Tables['players'];

/** Without a name, one is generated. */
export async function addPlayer(
  { sql }: Transaction,
  wanted: string | undefined,
  now: number,
): Promise<{ id: string; name: string; token: string }> {
  const name = wanted ?? generateName(Random.fromSeed(freshSeed()));
  const [id, token] = [freshSeed(12), newSecret()];
  await sql
    .insertInto('players')
    .values({ id, token_hash: hashOf(token), name, name_key: nameKey(name), name_locked: 0, joined_at: now, banned: 0 })
    .execute();
  return { id, name, token };
}

export function playerWithToken({ sql }: Transaction, token: string): Promise<Player | undefined> {
  return sql.selectFrom('players').selectAll().where('token_hash', '=', hashOf(token)).executeTakeFirst();
}

export async function wasRemoved({ sql }: Transaction, token: string): Promise<boolean> {
  const removed = sql.selectFrom('removed_tokens').select('token_hash').where('token_hash', '=', hashOf(token));
  return (await removed.executeTakeFirst()) !== undefined;
}

export function playerWithId({ sql }: Transaction, id: string): Promise<Player | undefined> {
  return sql.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function isBannedName({ sql }: Transaction, name: string): Promise<boolean> {
  const banned = sql.selectFrom('players').select('id').where('name_key', '=', nameKey(name)).where('banned', '=', 1);
  return (await banned.executeTakeFirst()) !== undefined;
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
export async function renamePlayer(transaction: Transaction, id: string, name: string, lock: boolean): Promise<void> {
  const { sql } = transaction;
  const naming = { name, name_key: nameKey(name) };
  await sql
    .updateTable('players')
    .set({ ...naming, name_locked: Number(lock) })
    .where('id', '=', id)
    .execute();
  await sql.updateTable('entries').set(naming).where('owner', '=', id).execute();
  await renameAuthor(transaction, id, name);
}

/** Removes a player with all that they have made, and returns how many entries they had. */
export async function removePlayer(transaction: Transaction, id: string): Promise<number> {
  const { sql } = transaction;
  const rows = await sql.selectFrom('entries').selectAll().where('owner', '=', id).execute();
  for (const row of rows) await leaderboardIn(transaction, findBoard(row.board)).remove(toEntry(row));
  await sql.deleteFrom('tickets').where('player', '=', id).execute();
  await sql.deleteFrom('permits').where('player', '=', id).execute();
  await removeFromGallery(transaction, id);
  await sql.deleteFrom('players').where('id', '=', id).execute();
  return rows.length;
}
