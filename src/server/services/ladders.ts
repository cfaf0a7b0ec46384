// The host's ladders. They are played on the command line, so a server only stores and shows them.
import { describe, RecadeError } from '../../core/errors.ts';
import { isLadderName, type LadderRow, MOST_LADDERS } from '../../ranking/ladder.ts';
import { nameKey } from '../../ranking/names.ts';
import type { Transaction } from '../storage/database.ts';
import type { Tables } from '../storage/schema.ts';
import { type Hosting, logAct } from './host-log.ts';

export interface NewLadder {
  name: string;
  game: string;
  mode: string;
  rules: number;
  /** A match counts once. */
  games: number;
  standings: LadderRow[];
  /** Gzipped JSON in base64, by id. */
  replays: ReadonlyMap<string, string>;
}

export interface LadderSummary extends Pick<NewLadder, 'name' | 'game' | 'mode' | 'rules' | 'games'> {
  bots: number;
  publishedAt: string;
}

const SUMMARY = ['name', 'game', 'mode', 'rules', 'bots', 'games', 'published_at'] as const;

function summaryOf(row: Pick<Tables['ladders'], (typeof SUMMARY)[number]>): LadderSummary {
  const { name, game, mode, rules, bots, games, published_at } = row;
  return { name, game, mode, rules, bots, games, publishedAt: new Date(published_at).toISOString() };
}

function noSuchLadder(name: string): RecadeError {
  return new RecadeError('not-found', `There is no ladder named ${describe(name)}.`);
}

function keyOf(name: string): string {
  if (!isLadderName(name.normalize('NFC'))) throw noSuchLadder(name);
  return nameKey(name);
}

/** Newest first. */
export async function listLadders({ sql }: Transaction): Promise<LadderSummary[]> {
  const newestFirst = sql.selectFrom('ladders').select(SUMMARY).orderBy('published_at', 'desc').orderBy('name_key');
  return (await newestFirst.execute()).map(summaryOf);
}

export async function readLadder(
  { sql }: Transaction,
  name: string,
): Promise<LadderSummary & { standings: LadderRow[] }> {
  const row = await sql.selectFrom('ladders').selectAll().where('name_key', '=', keyOf(name)).executeTakeFirst();
  if (!row) throw noSuchLadder(name);
  return { ...summaryOf(row), standings: JSON.parse(row.standings) };
}

export async function readLadderReplay({ sql }: Transaction, name: string, id: string): Promise<string> {
  const ofLadder = sql.selectFrom('ladder_replays').select('packed').where('ladder', '=', keyOf(name));
  const row = /^[\da-f]+$/.test(id) ? await ofLadder.where('id', '=', id).executeTakeFirst() : undefined;
  if (row) return row.packed;
  throw new RecadeError('not-found', 'The ladder has no such game. It may have been played anew, or removed.');
}

export async function checkRoomForLadder({ sql }: Transaction, name: string): Promise<void> {
  const others = await sql.selectFrom('ladders').select('name_key').where('name_key', '!=', keyOf(name)).execute();
  if (others.length < MOST_LADDERS) return;
  throw new RecadeError(
    'too-large',
    `The server has its limit of ${MOST_LADDERS} ladders. Remove one with "recade ladder remove".`,
  );
}

/** Returns the name that it had, if it was there. */
async function deleteLadder({ sql }: Transaction, key: string): Promise<string | undefined> {
  await sql.deleteFrom('ladder_replays').where('ladder', '=', key).execute();
  const [deleted] = await sql.deleteFrom('ladders').where('name_key', '=', key).returning('name').execute();
  return deleted?.name;
}

/** It takes the place of any ladder of that name. Returns whether there was one. */
export async function publishLadder(hosting: Hosting, { standings, replays, ...ladder }: NewLadder): Promise<boolean> {
  const { transaction, now } = hosting;
  const key = keyOf(ladder.name);
  await checkRoomForLadder(transaction, ladder.name);
  const replaced = await deleteLadder(transaction, key);
  await transaction.insertMany('ladders', [
    { ...ladder, name_key: key, bots: standings.length, standings: JSON.stringify(standings), published_at: now },
  ]);
  await transaction.insertMany(
    'ladder_replays',
    Array.from(replays, ([id, packed]) => ({ ladder: key, id, packed })),
  );
  await logAct(hosting, 'publish-ladder', ladder.name);
  return replaced !== undefined;
}

/** Returns its name as it was spelt. */
export async function removeLadder(hosting: Hosting, name: string): Promise<string> {
  const removed = await deleteLadder(hosting.transaction, keyOf(name));
  if (removed === undefined) throw noSuchLadder(name);
  await logAct(hosting, 'remove-ladder', removed);
  return removed;
}
