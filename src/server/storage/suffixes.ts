// The gallery's search. Any part of a text begins one of its suffixes, so a search is one range of an index, in any
// script and on either database.
import { sql } from 'kysely';
import { searchKey } from '../../ranking/titles.ts';
import type { Transaction } from './database.ts';
import type { Tables } from './schema.ts';

type Indexed = Pick<Tables['publications'], 'number' | 'search_key'>;

/** In code points. A longer search is found by its start, and then checked. */
const LONGEST_SUFFIX = 32;
const LAST_CODE_POINT = '\u{10ffff}';

/** No search holds a line break, so none spans the two. */
export function searchKeyOf(title: string, author: string): string {
  return `${searchKey(title)}\n${searchKey(author)}`;
}

function suffixesOf({ search_key }: Indexed): string[] {
  const suffixes = search_key.split('\n').flatMap((text) => {
    const points = [...text];
    return points.map((_, start) => points.slice(start, start + LONGEST_SUFFIX).join(''));
  });
  return [...new Set(suffixes)].filter((suffix) => !suffix.startsWith(' '));
}

export function addSuffixes({ insertMany }: Transaction, rows: readonly Indexed[]): Promise<void> {
  return insertMany(
    'suffixes',
    rows.flatMap((row) => suffixesOf(row).map((suffix) => ({ suffix, number: row.number }))),
  );
}

export async function removeSuffixes({ sql: db, isIn }: Transaction, row: Indexed): Promise<void> {
  await db
    .deleteFrom('suffixes')
    .where(isIn('suffix', suffixesOf(row)))
    .where('number', '=', row.number)
    .execute();
}

/** The publications that may hold a search's key, or undefined if there are more than `most`. */
export async function fewHolding({ sql: db }: Transaction, key: string, most: number): Promise<number[] | undefined> {
  const start = [...key].slice(0, LONGEST_SUFFIX).join('');
  const range = db
    .selectFrom('suffixes')
    .select('number')
    .where('suffix', '>=', start)
    .where('suffix', '<=', start + LAST_CODE_POINT)
    .orderBy('suffix')
    .limit(sql.lit(most + 1));
  // Counting first is far quicker than handing over rows that are not wanted.
  const { count } = await db
    .selectFrom(range.as('found'))
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  return count > most ? undefined : (await range.execute()).map(({ number }) => number);
}
