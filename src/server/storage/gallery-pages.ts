import { sql } from 'kysely';
import { searchKey } from '../../ranking/titles.ts';
import type { Transaction } from './database.ts';
import type { Publication } from './publications.ts';
import { fewHolding } from './suffixes.ts';

export const CARDS_A_PAGE = 24;
/** Up to so many matches are fetched and sorted. More than that are dense enough to be met by walking a sort's index. */
const MOST_SORTED_MATCHES = 400;

const SORT_COLUMNS = { new: 'number', liked: 'likes', hard: 'hardness' } as const;

export interface GalleryQuery {
  kind: Publication['kind'];
  game?: string;
  sort?: keyof typeof SORT_COLUMNS;
  q?: string;
  /** A page's `next`. */
  after?: string;
  /** All of this player's, also those that are not listed. */
  author?: string;
}

/** A page begins after the last row of the one before, so that any page costs what the first does. */
export async function readGalleryPage(
  transaction: Transaction,
  { kind, game, sort = 'new', q = '', after, author }: GalleryQuery,
): Promise<{ rows: Publication[]; next?: string }> {
  const column = SORT_COLUMNS[sort];
  const key = searchKey(q);
  const matches = key === '' ? undefined : await fewHolding(transaction, key, MOST_SORTED_MATCHES);
  // With a few rows to look at, this keeps the database from walking a sort's whole index instead.
  const isListed = matches
    ? sql<boolean>`pack_only + hidden + withdrawn = 0`
    : sql<boolean>`pack_only = 0 and hidden = 0 and withdrawn = 0`;
  let query = transaction.sql.selectFrom('publications').selectAll().where('kind', '=', kind);
  query = author === undefined ? query.where(isListed) : query.where('author', '=', author);
  if (game) query = query.where('game', '=', game);
  if (matches) query = query.where(transaction.isIn('number', matches));
  // PostgreSQL would take a `like` to match next to nothing, and sort the whole table instead of walking an index.
  if (key !== '') query = query.where(sql<boolean>`replace(search_key, ${key}, '') <> search_key`);
  const [value, number] = after?.split('.').map(Number) ?? [];
  if (column === 'number') query = after ? query.where('number', '<', number) : query;
  else {
    if (after) query = query.where(sql<boolean>`(${sql.ref(column)}, number) < (${value}, ${number})`);
    query = query.orderBy(column, 'desc');
  }
  const rows = await query
    .orderBy('number', 'desc')
    .limit(sql.lit(CARDS_A_PAGE + 1))
    .execute();
  if (rows.length <= CARDS_A_PAGE) return { rows };
  const last = rows[CARDS_A_PAGE - 1];
  return { rows: rows.slice(0, CARDS_A_PAGE), next: `${last[column]}.${last.number}` };
}
