import type { Expression, SqlBool } from 'kysely';
import { RecadeError } from '../../core/errors.ts';
import type { Sql, Tables } from './schema.ts';

/** A transaction, with the bulk operations whose SQL differs between the databases. */
export interface Transaction {
  sql: Sql;
  /** `column in (values)`, as one parameter, so that the statement can be prepared once. */
  isIn(column: string, values: readonly number[] | readonly string[]): Expression<SqlBool>;
  insertMany<Table extends keyof Tables>(table: Table, rows: readonly Tables[Table][]): Promise<void>;
  /** The given columns of the rows with these ids, as lists, in any order. */
  readMany<Row extends unknown[]>(
    table: keyof Tables,
    columns: readonly string[],
    ids: readonly number[],
  ): Promise<Row[]>;
  /** Drops a table's indexes, and returns what builds them again. Only where readers would not have to wait for that. */
  suspendIndexes?(table: keyof Tables): Promise<() => Promise<void>>;
}

export interface Database {
  /** Where the data lives, without any password. */
  place: string;
  /** Sees one consistent state, and never waits for a write. */
  read<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
  /** All or nothing, one at a time across every process, and on the disk when it resolves. */
  write<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
  /** The same, but not in turn with other writes: for rows that nothing else depends on. */
  writeAside<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
  /** After a deletion that is for privacy: takes what was deleted out of the files too, where Recade owns them. */
  purge?(): Promise<void>;
  close(): Promise<void>;
}

/** Long enough to sit out another process's import. */
export const LONGEST_WRITE_WAIT_MS = 120_000;

export interface Location {
  /** A `postgres://` address. Without one, SQLite is used, in the folder `data`. */
  database?: string;
  data: string;
}

/** Recade has never been used at that place, and was told not to begin. */
export class NoDatabase extends RecadeError {
  constructor(readonly place: string) {
    super('not-found', `Recade has no database in ${place}. Name the one that "recade serve" uses.`);
  }
}

/** The database cannot be reached now, but may be soon. */
export class DatabaseUnavailable extends Error {}

export async function countWrite({ sql }: Transaction): Promise<void> {
  await sql
    .updateTable('ledger')
    .set((set) => ({ revision: set('revision', '+', 1) }))
    .execute();
}
