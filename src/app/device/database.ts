import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { messageOf, RecadeError } from '../../core/errors.ts';
import type { Status } from '../../core/game.ts';
import type { TreeNode } from '../../ranking/rank-tree.ts';
import type { StoredEntry } from '../../ranking/store.ts';
import type { Replay, TimedInput } from '../../runs/replay.ts';
import type { Result } from '../../stage/services.ts';
import { notifyProblem } from '../../stage/widgets/toast.tsx';

/** The board that a run is for, and who is playing it. Without a ticket it counts on this device alone. */
export interface Contest {
  /** Null for Dash's daily, which has none. */
  board: string | null;
  player: string;
  ticket: string | null;
  /** The name of the daily that this is the first try of. */
  daily: string | null;
}

export interface DeviceEntry extends StoredEntry {
  board: string;
}

export interface SavedRun {
  id: string;
  /** Counts the writes, which is how a tab notices that another has written. */
  revision: number;
  /** The replay without its inputs, which are stored in chunks. */
  header: Omit<Replay, 'inputs'>;
  inputCount: number;
  status: Status;
  slot: string;
  /** The level's name, if it has one. */
  title: string | null;
  /** Who plays it, or brought its file here. */
  player: string;
  /** Only a `current` run is resumed unasked, and only for its player. */
  standing: 'current' | 'abandoned' | 'imported';
  savedAt: number;
  /** Null for a run that enters no board. */
  contest: Contest | null;
}

interface Schema extends DBSchema {
  runs: { key: string; value: SavedRun; indexes: { slot: string } };
  inputs: { key: [run: string, chunk: number]; value: TimedInput[] };
  results: { key: string; value: Result; indexes: { game: string } };
  entries: {
    key: number;
    value: DeviceEntry;
    indexes: Record<'owner' | 'name', [who: string, board: string, merit: number, id: number]>;
  };
  nodes: { key: [tree: string, number: number]; value: TreeNode };
  shelves: { key: [shelf: string, key: string]; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
export type Writing<Names extends StoreNames<Schema>[]> = IDBPTransaction<Schema, Names, 'readwrite'>;

/** One step for each version of the database. Released steps never change. */
const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database): void => {
    database.createObjectStore('runs', { keyPath: 'id' }).createIndex('slot', 'slot');
    database.createObjectStore('inputs');
    database.createObjectStore('results', { keyPath: 'id' }).createIndex('game', 'game');
    database.createObjectStore('shelves');
    database.createObjectStore('nodes');
    const entries = database.createObjectStore('entries', { keyPath: 'id' });
    entries.createIndex('owner', ['owner', 'board', 'merit', 'id']);
    entries.createIndex('name', ['nameKey', 'board', 'merit', 'id']);
  },
];

export class StorageError extends Error {
  constructor(
    readonly kind: 'blocked' | 'full' | 'failed',
    message: string,
  ) {
    super(message);
  }
}

const BLOCKED = 'This browser does not let Recade store anything. You can play, but nothing is kept.';

let opening: Promise<Database | null> | undefined;

async function open(): Promise<Database | null> {
  try {
    const database: Database = await openDB<Schema>('recade', MIGRATIONS.length, {
      upgrade(upgrading, from): void {
        for (const migrate of MIGRATIONS.slice(from)) migrate(upgrading);
      },
      // Lets a newer Recade in another tab upgrade.
      blocking(): void {
        database.close();
        opening = undefined;
      },
      terminated(): void {
        opening = undefined;
      },
    });
    return database;
  } catch (error) {
    const outdated = error instanceof DOMException && error.name === 'VersionError';
    notifyProblem(outdated ? 'A newer Recade has used this browser. Reload to get at your saves.' : BLOCKED);
    return null;
  }
}

/** Reads from the device. Where storage is blocked there is nothing to read, and the player has been told once. */
export async function read<Value>(nothing: Value, query: (database: Database) => Promise<Value>): Promise<Value> {
  opening ??= open();
  const database = await opening;
  return database ? query(database) : nothing;
}

function explain(error: unknown): Error {
  if (error instanceof RecadeError) return error;
  if (error instanceof DOMException && error.name === 'QuotaExceededError') {
    return new StorageError('full', 'The storage of this browser is full. Delete some replays to make room.');
  }
  return new StorageError('failed', `Saving failed: ${messageOf(error)}`);
}

/** Makes all of a change or none of it. Rejects with a StorageError. */
export async function write<Names extends StoreNames<Schema>[], Value>(
  stores: Names,
  change: (transaction: Writing<Names>) => Promise<Value>,
): Promise<Value> {
  opening ??= open();
  const database = await opening;
  if (!database) throw new StorageError('blocked', BLOCKED);
  let transaction: Writing<Names> | undefined;
  try {
    transaction = database.transaction(stores, 'readwrite');
    const [value] = await Promise.all([change(transaction), transaction.done]);
    return value;
  } catch (error) {
    try {
      transaction?.abort();
    } catch {
      // It has aborted by itself.
    }
    throw explain(transaction?.error ?? error);
  }
}
