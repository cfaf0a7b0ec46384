import type { Board } from '../../ranking/boards.ts';
import { Leaderboard } from '../../ranking/leaderboard.ts';
import { nameKey } from '../../ranking/names.ts';
import type { Key, NodeStore } from '../../ranking/rank-tree.ts';
import { type BoardStore, keyOf, type Listing, type StoredEntry } from '../../ranking/store.ts';
import { read, type Writing, write } from './database.ts';

type BoardStores = ['entries', 'nodes', 'shelves'];
const STORES: BoardStores = ['entries', 'nodes', 'shelves'];
const LAST_ID: [string, string] = ['rankings', 'last entry'];

const ENTRIES_A_READ = 1000;

export const RUN_NOTE = 'run ';

/** The board's note that leads from an entry to its run in the replay library. */
export function runNote(entry: number): string {
  return RUN_NOTE + entry;
}

/** The name of the key-value store that holds a board's notes. */
export function notesOf(board: string): string {
  return `notes ${board}`;
}

/** All keys that start with these parts. An array sorts after every number and text. */
function startingWith(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

class DeviceBoardStore implements BoardStore {
  constructor(
    private readonly transaction: Writing<BoardStores>,
    private readonly board: string,
  ) {}

  nodes(listing: Listing): NodeStore {
    const nodes = this.transaction.objectStore('nodes');
    const tree = `${this.board} ${listing}`;
    return {
      read: (number) => nodes.get([tree, number]),
      async write(changes): Promise<void> {
        await Promise.all(
          [...changes].map(async ([number, node]) =>
            node ? nodes.put(node, [tree, number]) : nodes.delete([tree, number]),
          ),
        );
      },
    };
  }

  async takeIds(count: number): Promise<number> {
    const values = this.transaction.objectStore('shelves');
    const last = Number((await values.get(LAST_ID)) ?? 0);
    await values.put(last + count, LAST_ID);
    return last + 1;
  }

  async read(ids: readonly number[]): Promise<StoredEntry[]> {
    const entries = await Promise.all(ids.map((id) => this.transaction.objectStore('entries').get(id)));
    return entries.filter((entry) => entry !== undefined);
  }

  async insert(entries: readonly StoredEntry[]): Promise<void> {
    await Promise.all(
      entries.map(async (entry) => this.transaction.objectStore('entries').add({ ...entry, board: this.board })),
    );
  }

  remove(id: number): Promise<void> {
    return this.transaction.objectStore('entries').delete(id);
  }

  async bestsOf(owners: readonly string[]): Promise<Map<string, Key>> {
    const index = this.transaction.objectStore('entries').index('owner');
    const bests = await Promise.all(owners.map((owner) => index.get(startingWith(owner, this.board))));
    return new Map(bests.flatMap((best) => (best ? [[best.owner, keyOf(best)]] : [])));
  }

  async named(key: string, first: Key, last: Key, limit: number, reverse: boolean): Promise<Key[]> {
    const range = IDBKeyRange.bound([key, this.board, ...first], [key, this.board, ...last]);
    const index = this.transaction.objectStore('entries').index('name');
    const keys: Key[] = [];
    let cursor = await index.openKeyCursor(range, reverse ? 'prev' : 'next');
    for (; cursor && keys.length < limit; cursor = await cursor.continue()) keys.push([cursor.key[2], cursor.key[3]]);
    return keys;
  }

  countNamed(key: string): Promise<number> {
    return this.transaction.objectStore('entries').index('name').count(startingWith(key, this.board));
  }

  async ownersNamed(key: string): Promise<string[]> {
    const entries = await this.transaction.objectStore('entries').index('name').getAll(startingWith(key, this.board));
    return [...new Set(entries.map(({ owner }) => owner))];
  }

  async namesContaining(part: string, limit: number): Promise<string[]> {
    const index = this.transaction.objectStore('entries').index('name');
    const found: string[] = [];
    let batch = await index.getAll(null, ENTRIES_A_READ);
    while (batch.length > 0 && found.length < limit) {
      for (const name of new Set(batch.map((entry) => entry.nameKey))) {
        if (found.length < limit && name.includes(part) && (await this.countNamed(name)) > 0) found.push(name);
      }
      const afterLastName = IDBKeyRange.lowerBound([batch[batch.length - 1].nameKey, []]);
      batch = await index.getAll(afterLastName, ENTRIES_A_READ);
    }
    return found;
  }

  async readNote(key: string): Promise<string | undefined> {
    const note = await this.transaction.objectStore('shelves').get([notesOf(this.board), key]);
    return typeof note === 'string' ? note : undefined;
  }

  async writeNote(key: string, text: string): Promise<void> {
    await this.transaction.objectStore('shelves').put(text, [notesOf(this.board), key]);
  }
}

export function readBoard<Value>(
  board: Board,
  nothing: Value,
  work: (leaderboard: Leaderboard) => Promise<Value>,
): Promise<Value> {
  return read(nothing, (database) => {
    // One store serves both kinds of transaction. The browser refuses a write in this one.
    const transaction = database.transaction(STORES) as unknown as Writing<BoardStores>;
    return work(new Leaderboard(board, new DeviceBoardStore(transaction, board.name)));
  });
}

export function writeBoard<Value>(board: Board, work: (leaderboard: Leaderboard) => Promise<Value>): Promise<Value> {
  return write(STORES, (transaction) => work(new Leaderboard(board, new DeviceBoardStore(transaction, board.name))));
}

export function renameOwner(owner: string, name: string): Promise<void> {
  return write(['entries'], async (transaction) => {
    const entries = transaction.objectStore('entries');
    for (const entry of await entries.index('owner').getAll(startingWith(owner)))
      await entries.put({ ...entry, name, nameKey: nameKey(name) });
  });
}
