import type { Transaction } from './database.ts';
import type { Tables } from './schema.ts';
import { addSuffixes, removeSuffixes, searchKeyOf } from './suffixes.ts';

export type Publication = Tables['publications'];

type Counts = Pick<Publication, 'plays' | 'clears' | 'likes'>;

export type NewPublication = Omit<
  Publication,
  keyof Counts | 'number' | 'search_key' | 'hardness' | 'hidden' | 'withdrawn'
>;

/** The share of players who have not won, in thousandths. Two imagined winners keep a level that few have tried low. */
function hardnessOf({ plays, clears }: Counts): number {
  return Math.round((1000 * (plays - clears)) / (plays + 2));
}

export function findPublication({ sql }: Transaction, id: string): Promise<Publication | undefined> {
  return sql.selectFrom('publications').selectAll().where('id', '=', id).executeTakeFirst();
}

/** In the order of the ids. Those that are gone are left out. */
export async function findPublications({ sql, isIn }: Transaction, ids: readonly string[]): Promise<Publication[]> {
  const rows = await sql.selectFrom('publications').selectAll().where(isIn('id', ids)).execute();
  return ids.flatMap((id) => rows.find((row) => row.id === id) ?? []);
}

export async function addPublication(transaction: Transaction, fresh: NewPublication): Promise<void> {
  const { sql } = transaction;
  const { last } = await sql
    .selectFrom('publications')
    .select(sql.fn.max('number').as('last'))
    .executeTakeFirstOrThrow();
  const row = {
    ...fresh,
    number: (last ?? 0) + 1,
    search_key: searchKeyOf(fresh.name, fresh.author_name),
    hidden: 0,
    withdrawn: 0,
    plays: 0,
    clears: 0,
    likes: 0,
    hardness: 0,
  };
  await sql.insertInto('publications').values(row).execute();
  await addSuffixes(transaction, [row]);
}

export async function changePublication({ sql }: Transaction, id: string, change: Partial<Publication>): Promise<void> {
  await sql.updateTable('publications').set(change).where('id', '=', id).execute();
}

export async function addToCounts(transaction: Transaction, id: string, change: Partial<Counts>): Promise<void> {
  const found = await findPublication(transaction, id);
  if (!found) return;
  const { plays = 0, clears = 0, likes = 0 } = change;
  const counts = { plays: found.plays + plays, clears: found.clears + clears, likes: found.likes + likes };
  await changePublication(transaction, id, { ...counts, hardness: hardnessOf(counts) });
}

function publicationsOf({ sql }: Transaction, author: string): Promise<Publication[]> {
  return sql.selectFrom('publications').selectAll().where('author', '=', author).execute();
}

export async function renameAuthor(transaction: Transaction, author: string, name: string): Promise<void> {
  for (const row of await publicationsOf(transaction, author)) {
    const search_key = searchKeyOf(row.name, name);
    await removeSuffixes(transaction, row);
    await changePublication(transaction, row.id, { author_name: name, search_key });
    await addSuffixes(transaction, [{ ...row, search_key }]);
  }
}

async function removePublication(transaction: Transaction, row: Publication): Promise<void> {
  const { sql } = transaction;
  await removeSuffixes(transaction, row);
  for (const table of ['likes', 'reports'] as const)
    await sql.deleteFrom(table).where('publication', '=', row.id).execute();
  for (const table of ['level_players', 'level_wins'] as const)
    await sql.deleteFrom(table).where('level', '=', row.id).execute();
  await sql.deleteFrom('publications').where('id', '=', row.id).execute();
}

/** Takes out what a player has published, and their likes, reports and tries. */
export async function removeFromGallery(transaction: Transaction, player: string): Promise<void> {
  const { sql } = transaction;
  for (const row of await publicationsOf(transaction, player)) await removePublication(transaction, row);
  const likes = await sql.deleteFrom('likes').where('player', '=', player).returning('publication').execute();
  for (const { publication } of likes) await addToCounts(transaction, publication, { likes: -1 });
  const tried = sql.deleteFrom('level_players').where('player', '=', player).returning(['level', 'merit']);
  for (const { level, merit } of await tried.execute()) {
    await addToCounts(transaction, level, { plays: -1, clears: merit === null ? 0 : -1 });
    await sql.deleteFrom('level_wins').where('level', '=', level).where('player', '=', player).execute();
  }
  await sql.deleteFrom('reports').where('player', '=', player).execute();
}
