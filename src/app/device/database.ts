import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { causeOf, RecadeError } from '../../core/errors.ts';
import type { Status } from '../../core/game.ts';
import { type Message, msg } from '../../core/message.ts';
import type { Result } from '../../engine/services.ts';
import type { Press, Replay, TimedInput } from '../../formats/replay.ts';
import type { TreeNode } from '../../ranking/rank-tree.ts';
import type { StoredEntry } from '../../ranking/store.ts';
import type { StartSummary } from '../../runs/start.ts';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { askToKeepStorage } from './persistence.ts';
import { STORAGE_NAME } from './profile.ts';

/** The board that a run is for, and who is playing it. Without a ticket it counts on this device alone. */
export interface RankingTerms {
  /** Null for the daily of a mode that has none. */
  board: string | null;
  player: string;
  ticket: string | null;
  /** The token of the server account that the ticket was given to. The first release did not store it. */
  account?: string;
  /** The name of the daily that this is the first try of. */
  daily: string | null;
}

export interface DeviceEntry extends StoredEntry {
  board: string;
}

/** A run as it is stored. Its fields keep their spelling for good. */
export interface RunRecord {
  id: string;
  /** Counts the writes, which is how a tab notices that another has written. */
  revision: number;
  /** The replay without its inputs, which are stored in chunks. */
  header: Omit<Replay, 'inputs' | 'presses'>;
  inputCount: number;
  status: Omit<Status, 'message'>;
  slot: string;
  /** The first release did not store it. */
  start?: StartSummary;
  /** The start's title in English, if it has one. */
  title: string | null;
  /** Who plays it, or brought its file here. */
  player: string;
  /** Only a `current` run is resumed unasked, and only for its player. */
  standing: 'current' | 'abandoned' | 'imported';
  savedAt: number;
  /** Null for a run that enters no board. */
  contest: RankingTerms | null;
}

interface Schema extends DBSchema {
  runs: { key: string; value: RunRecord; indexes: { slot: string } };
  inputs: {
    key: [run: string, chunk: number] | [kind: 'presses', run: string, chunk: number];
    value: TimedInput[] | Press[];
  };
  results: { key: string; value: Result; indexes: { game: string } };
  entries: {
    key: number;
    value: DeviceEntry;
    indexes: Record<'owner' | 'name', [who: string, board: string, merit: number, id: number]>;
  };
  nodes: { key: [tree: string, number: number]; value: TreeNode };
  shelves: { key: [store: string, key: string]; value: unknown };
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

class StorageError extends Error {
  constructor(
    readonly kind: 'blocked' | 'full' | 'failed',
    message: string,
  ) {
    super(message);
  }
}

/** The player has been told once that nothing can be stored, and need not hear it again. */
export function isBlocked(error: unknown): boolean {
  return error instanceof StorageError && error.kind === 'blocked';
}

const BLOCKED = msg('This browser does not let Recade store anything. You can play, but nothing is kept.');
const OUTDATED = msg('A newer Recade has used this browser. Reload to get at your saves.');
const SILENT = msg('The storage of this browser does not answer. You can play, but nothing is kept until it does.');
const OPENING_DEADLINE_MS = 10_000;

let opening: Promise<Database | null> | undefined;
let lastNotice: Message | undefined;

function tellOnce(notice: Message): void {
  if (notice !== lastNotice) notifyProblem(t(notice));
  lastNotice = notice;
}

async function open(): Promise<Database> {
  const database: Database = await openDB<Schema>(STORAGE_NAME, MIGRATIONS.length, {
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
}

/** Opening waits without end behind a frozen tab. Play then goes on without storage, and takes it up when it comes. */
function openInTime(): Promise<Database | null> {
  return new Promise((resolve) => {
    const deadline = setTimeout(() => {
      tellOnce(SILENT);
      resolve(null);
    }, OPENING_DEADLINE_MS);
    open()
      .then(
        (database) => {
          opening = Promise.resolve(database);
          resolve(database);
        },
        (error: unknown) => {
          // Some failures pass, so the next use tries again.
          opening = undefined;
          tellOnce(isNamed(error, 'VersionError') ? OUTDATED : BLOCKED);
          resolve(null);
        },
      )
      .finally(() => clearTimeout(deadline));
  });
}

function isNamed(error: unknown, name: string): boolean {
  return error instanceof DOMException && error.name === name;
}

/** Safari drops the connection of a tab in the background without a word. Only a new transaction shows it. */
function isConnected(database: Database): boolean {
  try {
    database.transaction('shelves').done.catch(() => undefined);
    return true;
  } catch {
    return false;
  }
}

async function connection(): Promise<Database | null> {
  opening ??= openInTime();
  const attempt = opening;
  const database = await attempt;
  if (!database || isConnected(database)) return database;
  if (opening === attempt || !opening) opening = openInTime();
  return opening;
}

/** Reads from the device. Where storage is blocked there is nothing to read, and the player has been told once. */
export async function read<Value>(nothing: Value, query: (database: Database) => Promise<Value>): Promise<Value> {
  const database = await connection();
  return database ? query(database) : nothing;
}

function explain(error: unknown): Error {
  if (error instanceof RecadeError) return error;
  if (isNamed(error, 'QuotaExceededError')) {
    return new StorageError('full', t('The storage of this browser is full. Delete some replays to make room.'));
  }
  return new StorageError('failed', t('Saving failed: {cause}', { cause: causeOf(error) }));
}

/**
 * Makes all of a change or none of it. Rejects with a StorageError. A `lasting` change, such as a finished run or
 * a saved level, is on the disk when this resolves, and is the reason to ask the browser to keep its storage.
 */
export async function write<Names extends StoreNames<Schema>[], Value>(
  stores: Names,
  change: (transaction: Writing<Names>) => Promise<Value>,
  { lasting = false } = {},
): Promise<Value> {
  const database = await connection();
  if (!database) throw new StorageError('blocked', t(BLOCKED));
  let transaction: Writing<Names> | undefined;
  try {
    transaction = database.transaction(stores, 'readwrite', { durability: lasting ? 'strict' : 'default' });
    const [value] = await Promise.all([change(transaction), transaction.done]);
    if (lasting) askToKeepStorage();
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
