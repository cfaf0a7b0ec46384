import type { Key, NodeStore } from './rank-tree.ts';

export interface StoredEntry {
  /** Rises with every entry, on whichever board, so the earlier of two equal values has the lower id. */
  id: number;
  /** The value, negated where the highest is best. */
  merit: number;
  /** A player's id, or for an imported entry a stand-in made from its name. */
  owner: string;
  name: string;
  nameKey: string;
  at: number;
  imported: boolean;
}

export function keyOf({ merit, id }: Pick<StoredEntry, 'merit' | 'id'>): Key {
  return [merit, id];
}

/** All entries, or only each owner's best. */
export type Listing = 'all' | 'best';

/** What a board needs of a database, within one transaction. IndexedDB, SQLite and PostgreSQL each provide it. */
export interface BoardStore {
  nodes(listing: Listing): NodeStore;
  /** Returns the first of `count` unused ids. */
  takeIds(count: number): Promise<number>;
  /** In any order. */
  read(ids: readonly number[]): Promise<StoredEntry[]>;
  insert(entries: readonly StoredEntry[]): Promise<void>;
  /** Before many inserts, a store may drop its indexes. It then returns what builds them again. */
  suspendIndexes?(coming: number): Promise<(() => Promise<void>) | undefined>;
  remove(id: number): Promise<void>;
  /** The key of the best entry of each owner that has one. */
  bestsOf(owners: readonly string[]): Promise<Map<string, Key>>;
  /** A name's keys from `first` to `last`, both included: at most `limit`, from the worst end if `reverse`. */
  named(nameKey: string, first: Key, last: Key, limit: number, reverse: boolean): Promise<Key[]>;
  countNamed(nameKey: string): Promise<number>;
  ownersNamed(nameKey: string): Promise<string[]>;
  /** The keys of at most `limit` of the board's names that contain `part`, always in the same order. */
  namesContaining(part: string, limit: number): Promise<string[]>;
  /** Small notes on a board: which files it has taken in. */
  readNote(key: string): Promise<string | undefined>;
  writeNote(key: string, text: string): Promise<void>;
}

export function* inBatches<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
