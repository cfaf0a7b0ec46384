import { CompiledQuery, sql } from 'kysely';
import { type Board, findBoard } from '../../ranking/boards.ts';
import { Leaderboard } from '../../ranking/leaderboard.ts';
import { compareKeys, type Key, type NodeStore, type TreeNode } from '../../ranking/rank-tree.ts';
import { type BoardStore, inBatches, keyOf, type Listing, type StoredEntry } from '../../ranking/store.ts';
import type { Transaction } from './database.ts';
import { contains } from './like.ts';
import type { Tables } from './schema.ts';

const NODES_A_BATCH = 500;
const LEAST_BULK = 10_000;
const ENTRY_COLUMNS = ['id', 'merit', 'owner', 'name', 'name_key', 'at', 'imported'];
type EntryColumns = [number, number, string, string, string, number, number];

export function toEntry({
  id,
  merit,
  owner,
  name,
  name_key,
  at,
  imported,
}: Omit<Tables['entries'], 'board'>): StoredEntry {
  return { id, merit, owner, name, nameKey: name_key, at, imported: imported === 1 };
}

class SqlBoardStore implements BoardStore {
  constructor(
    private readonly transaction: Transaction,
    private readonly board: string,
  ) {}

  nodes(listing: Listing): NodeStore {
    const { sql: db, isIn, insertMany } = this.transaction;
    const tree = `${this.board} ${listing}`;
    return {
      async read(number): Promise<TreeNode | undefined> {
        // Every operation runs this once a level, and building the query would take as long as running it.
        const query = CompiledQuery.raw('select body from nodes where tree = $1 and number = $2', [tree, number]);
        const [row] = (await db.executeQuery<{ body: string }>(query)).rows;
        return row && JSON.parse(row.body);
      },
      async write(changes): Promise<void> {
        for (const batch of inBatches([...changes], NODES_A_BATCH)) {
          const numbers = batch.map(([number]) => number);
          await db.deleteFrom('nodes').where('tree', '=', tree).where(isIn('number', numbers)).execute();
          await insertMany(
            'nodes',
            batch.flatMap(([number, node]) => (node ? [{ tree, number, body: JSON.stringify(node) }] : [])),
          );
        }
      },
    };
  }

  async takeIds(count: number): Promise<number> {
    const { last_entry } = await this.transaction.sql
      .updateTable('ledger')
      .set((set) => ({ last_entry: set('last_entry', '+', count) }))
      .returning('last_entry')
      .executeTakeFirstOrThrow();
    return last_entry - count + 1;
  }

  async read(ids: readonly number[]): Promise<StoredEntry[]> {
    const rows = await this.transaction.readMany<EntryColumns>('entries', ENTRY_COLUMNS, ids);
    return rows.map(([id, merit, owner, name, name_key, at, imported]) =>
      toEntry({ id, merit, owner, name, name_key, at, imported }),
    );
  }

  async suspendIndexes(coming: number): Promise<(() => Promise<void>) | undefined> {
    if (coming < LEAST_BULK) return undefined;
    const { last_entry } = await this.transaction.sql
      .selectFrom('ledger')
      .select('last_entry')
      .executeTakeFirstOrThrow();
    // The indexes cover all boards, so building them again pays only if most entries are new.
    return 2 * coming > last_entry ? this.transaction.suspendIndexes?.('entries') : undefined;
  }

  insert(entries: readonly StoredEntry[]): Promise<void> {
    const { board } = this;
    const rows = entries.map(({ id, merit, owner, name, nameKey, at, imported }) => {
      return { id, board, merit, owner, name, name_key: nameKey, at, imported: Number(imported) };
    });
    return this.transaction.insertMany('entries', rows);
  }

  async remove(id: number): Promise<void> {
    await this.transaction.sql.deleteFrom('entries').where('id', '=', id).execute();
    await this.transaction.sql.deleteFrom('replays').where('entry', '=', id).execute();
  }

  async bestsOf(owners: readonly string[]): Promise<Map<string, Key>> {
    const { sql: db, isIn } = this.transaction;
    const entries = db.selectFrom('entries').select(['owner', 'merit', 'id']).where('board', '=', this.board);
    // One owner's best is a single step in the index, however many entries they have.
    const query =
      owners.length === 1
        ? entries.where('owner', '=', owners[0]).orderBy('merit').orderBy('id').limit(sql.lit(1))
        : entries.where(isIn('owner', owners));
    const bests = new Map<string, Key>();
    for (const row of await query.execute()) {
      const best = bests.get(row.owner);
      if (!best || compareKeys(keyOf(row), best) < 0) bests.set(row.owner, keyOf(row));
    }
    return bests;
  }

  async named(nameKey: string, first: Key, last: Key, limit: number, reverse: boolean): Promise<Key[]> {
    const direction = reverse ? 'desc' : 'asc';
    const rows = await this.transaction.sql
      .selectFrom('entries')
      .select(['merit', 'id'])
      .where('name_key', '=', nameKey)
      .where('board', '=', this.board)
      .where(sql<boolean>`(merit, id) >= (${first[0]}, ${first[1]}) and (merit, id) <= (${last[0]}, ${last[1]})`)
      .orderBy('merit', direction)
      .orderBy('id', direction)
      .limit(limit)
      .execute();
    return rows.map(keyOf);
  }

  async countNamed(nameKey: string): Promise<number> {
    const { count } = await this.transaction.sql
      .selectFrom('entries')
      .select(sql<number>`count(*)`.as('count'))
      .where('name_key', '=', nameKey)
      .where('board', '=', this.board)
      .executeTakeFirstOrThrow();
    return count;
  }

  async ownersNamed(nameKey: string): Promise<string[]> {
    const named = this.transaction.sql
      .selectFrom('entries')
      .where('name_key', '=', nameKey)
      .where('board', '=', this.board);
    return (await named.select('owner').distinct().execute()).map(({ owner }) => owner);
  }

  async namesContaining(part: string, limit: number): Promise<string[]> {
    const rows = await this.transaction.sql
      .selectFrom('entries')
      .select('name_key')
      .distinct()
      .where(contains('name_key', part))
      .where('board', '=', this.board)
      .orderBy('name_key')
      .limit(limit)
      .execute();
    return rows.map(({ name_key }) => name_key);
  }

  async readNote(key: string): Promise<string | undefined> {
    const notes = this.transaction.sql.selectFrom('notes').select('text');
    return (await notes.where('board', '=', this.board).where('key', '=', key).executeTakeFirst())?.text;
  }

  async writeNote(key: string, text: string): Promise<void> {
    await this.transaction.sql
      .insertInto('notes')
      .values({ board: this.board, key, text })
      .onConflict((conflict) => conflict.columns(['board', 'key']).doUpdateSet({ text }))
      .execute();
  }
}

export function leaderboardIn(transaction: Transaction, board: Board): Leaderboard {
  return new Leaderboard(board, new SqlBoardStore(transaction, board.name));
}

export interface FoundEntry {
  entry: StoredEntry;
  leaderboard: Leaderboard;
}

export async function findEntry(transaction: Transaction, id: number): Promise<FoundEntry | undefined> {
  const row = await transaction.sql.selectFrom('entries').selectAll().where('id', '=', id).executeTakeFirst();
  return row && { entry: toEntry(row), leaderboard: leaderboardIn(transaction, findBoard(row.board)) };
}
