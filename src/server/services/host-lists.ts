// What the console lists.
import { setImmediate } from 'node:timers/promises';
import { type SqlBool, sql } from 'kysely';
import { nameKey } from '../../ranking/names.ts';
import { searchKey } from '../../ranking/titles.ts';
import type { Database, Transaction } from '../storage/database.ts';
import { contains } from '../storage/like.ts';
import type { Player } from '../storage/players.ts';
import type { Publication } from '../storage/publications.ts';

const ROWS_A_PAGE = 50;
/** The filter is code and not SQL, so flagged rows are found by reading on, but only so far for one page. */
const MOST_BATCHES = 200;

interface Source<Row> {
  read(transaction: Transaction, after: string | undefined, limit: number): Promise<Row[]>;
  placeOf(row: Row): string;
}

export async function readHostPage<Row>(
  database: Database,
  { read, placeOf }: Source<Row>,
  start: string | undefined,
  isWanted: (row: Row) => boolean,
): Promise<{ rows: Row[]; next?: string }> {
  const rows: Row[] = [];
  let after = start;
  for (let batches = 0; batches < MOST_BATCHES && rows.length < ROWS_A_PAGE; batches++) {
    const batch = await database.read((transaction) => read(transaction, after, ROWS_A_PAGE + 1));
    rows.push(...batch.slice(0, ROWS_A_PAGE).filter(isWanted));
    if (batch.length <= ROWS_A_PAGE) return { rows };
    after = placeOf(batch[ROWS_A_PAGE - 1]);
    await setImmediate();
  }
  return { rows, next: after };
}

/** A search finds any part of a name, or a whole id. */
export function playersFitting(search = '', only?: string): Source<Player> {
  return {
    read({ sql: db }, after, limit): Promise<Player[]> {
      const key = nameKey(search);
      let query = db.selectFrom('players').selectAll();
      if (key) query = query.where((where) => where.or([contains('name_key', key), where('id', '=', key)]));
      if (only === 'banned') query = query.where('banned', '=', 1);
      if (only === 'named') query = query.where('id', 'in', db.selectFrom('permits').select('player'));
      const [at, id] = after?.split('.') ?? [];
      if (after) query = query.where(sql<SqlBool>`(joined_at, id) < (${Number(at)}, ${id})`);
      return query.orderBy('joined_at', 'desc').orderBy('id', 'desc').limit(limit).execute();
    },
    placeOf: ({ joined_at, id }) => `${joined_at}.${id}`,
  };
}

/** A search finds any part of a title or an author, or a whole id. */
export function publicationsFitting(search = '', only?: string): Source<Publication> {
  return {
    read({ sql: db }, after, limit): Promise<Publication[]> {
      const key = searchKey(search);
      let query = db.selectFrom('publications').selectAll();
      if (key) query = query.where((where) => where.or([contains('search_key', key), where('id', '=', key)]));
      if (only === 'hidden') query = query.where(sql<SqlBool>`hidden = 1`);
      if (only === 'reported')
        query = query.where('id', 'in', db.selectFrom('reports').select('publication').where('answered', '=', 0));
      if (after) query = query.where('number', '<', Number(after));
      return query.orderBy('number', 'desc').limit(limit).execute();
    },
    placeOf: ({ number }) => String(number),
  };
}

const LATEST = 12;

interface Happening {
  kind: 'player' | 'entry' | 'publication';
  at: string;
  name: string;
  what: string;
}

/** Who has lately joined, entered a board or published. */
export async function latestHappenings({ sql: db }: Transaction): Promise<Happening[]> {
  const players = await db.selectFrom('players').selectAll().orderBy('joined_at', 'desc').limit(LATEST).execute();
  const entries = await db.selectFrom('entries').selectAll().orderBy('id', 'desc').limit(LATEST).execute();
  const published = await db.selectFrom('publications').selectAll().orderBy('number', 'desc').limit(LATEST).execute();
  const happening = (kind: Happening['kind'], at: number, name: string, what = ''): Happening => ({
    kind,
    at: new Date(at).toISOString(),
    name,
    what,
  });
  return [
    ...players.map(({ joined_at, name }) => happening('player', joined_at, name)),
    ...entries.filter(({ imported }) => !imported).map(({ at, name, board }) => happening('entry', at, name, board)),
    ...published.map(({ published_at, author_name, name }) =>
      happening('publication', published_at, author_name, name),
    ),
  ]
    .sort((one, other) => other.at.localeCompare(one.at))
    .slice(0, LATEST);
}
