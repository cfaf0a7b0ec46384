// What the host does to players, entries and levels, from the console or the command line. Each act is logged.
import type { Board } from '../../ranking/boards.ts';
import { importRows } from '../../ranking/import.ts';
import { checkName } from '../../ranking/names.ts';
import { type FoundEntry, leaderboardIn } from '../storage/boards.ts';
import { leaveClasses } from '../storage/classes.ts';
import * as players from '../storage/players.ts';
import { changePublication, type Publication } from '../storage/publications.ts';
import { type Permit, readSettings, type Settings, writeValue } from '../storage/settings.ts';
import { type Hosting, logAct } from './host-log.ts';

type Player = players.Player;

/** The player then cannot change it. The host's own choice is not filtered. */
export async function renamePlayer(hosting: Hosting, player: Player, wanted: string): Promise<string> {
  const name = checkName(wanted);
  await players.renamePlayer(hosting.transaction, player.id, name, true);
  await logAct(hosting, 'rename', player.name, name);
  return name;
}

export async function unlockName(hosting: Hosting, { id, name }: Player): Promise<void> {
  await hosting.transaction.sql.updateTable('players').set({ name_locked: 0 }).where('id', '=', id).execute();
  await logAct(hosting, 'unlock-name', name);
}

/** A banned player keeps what they have, and can add nothing. */
export async function setBanned(hosting: Hosting, { id, name }: Player, isBanned: boolean): Promise<void> {
  await hosting.transaction.sql
    .updateTable('players')
    .set({ banned: Number(isBanned) })
    .where('id', '=', id)
    .execute();
  await logAct(hosting, isBanned ? 'ban' : 'unban', name);
}

export async function setPermits(hosting: Hosting, { id, name }: Player, permits: readonly Permit[]): Promise<void> {
  const { sql, insertMany } = hosting.transaction;
  const distinct = [...new Set(permits)];
  await sql.deleteFrom('permits').where('player', '=', id).execute();
  await insertMany(
    'permits',
    distinct.map((permit) => ({ player: id, permit })),
  );
  await logAct(hosting, 'permit', name, distinct.join(', '));
}

/** Returns how many entries went with them. */
export async function removePlayer(hosting: Hosting, { id, name, token_hash }: Player): Promise<number> {
  const { transaction } = hosting;
  await leaveClasses(transaction, id);
  const entries = await players.removePlayer(transaction, id);
  await transaction.sql.insertInto('removed_tokens').values({ token_hash }).execute();
  await logAct(hosting, 'remove', name);
  return entries;
}

export async function deleteEntry(hosting: Hosting, { entry, leaderboard }: FoundEntry): Promise<void> {
  await leaderboard.remove(entry);
  await logAct(hosting, 'delete-entry', entry.name, `${leaderboard.board.name}: ${leaderboard.flip(entry.merit)}`);
}

/** Returns how many rows were new. */
export async function importEntries(
  hosting: Hosting,
  board: Board,
  rows: Parameters<typeof importRows>[1],
  options: Parameters<typeof importRows>[2],
): Promise<number> {
  const added = await importRows(leaderboardIn(hosting.transaction, board), rows, options);
  if (added > 0) await logAct(hosting, 'import-entries', board.name, String(added));
  return added;
}

/** Either way, its open reports are answered. */
export async function setHidden(hosting: Hosting, { id, name, hidden }: Publication, isHidden: boolean): Promise<void> {
  const { transaction } = hosting;
  await changePublication(transaction, id, { hidden: Number(isHidden) });
  await transaction.sql.updateTable('reports').set({ answered: 1 }).where('publication', '=', id).execute();
  await logAct(hosting, isHidden ? 'hide' : hidden ? 'show' : 'dismiss-reports', name, id);
}

export async function changeSettings(hosting: Hosting, change: Partial<Settings>): Promise<void> {
  const before: Record<string, unknown> = { ...(await readSettings(hosting.transaction)) };
  for (const [key, value] of Object.entries(change)) {
    const text = JSON.stringify(value);
    if (text === JSON.stringify(before[key])) continue;
    await writeValue(hosting.transaction, 'settings', key, text);
    await logAct(hosting, 'change-setting', key, [value].flat().join(', '));
  }
}
