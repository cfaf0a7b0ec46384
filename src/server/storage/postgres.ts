import { sql } from 'kysely';
import type { ClientConfig } from 'pg';
import { messageOf, RecadeError } from '../../core/errors.ts';
import {
  countWrite,
  type Database,
  DatabaseUnavailable,
  LONGEST_WRITE_WAIT_MS,
  NoDatabase,
  type Transaction,
} from './database.ts';
import { isCurrent, migrate } from './migrations.ts';
import { readAddress } from './postgres-address.ts';
import { connect } from './postgres-pool.ts';
import type { Sql } from './schema.ts';

// Writes wait for each other, and must not take the connections that readers need.
const READERS = { connections: 6, patienceMs: 15_000 };
const WRITERS = { connections: 2, patienceMs: LONGEST_WRITE_WAIT_MS };
const NO_TLS = /does not support SSL/;
/** PostgreSQL's code for a connection that its pg_hba.conf does not allow, such as one without TLS. */
const NOT_ALLOWED = '28000';

function transactionOn(db: Sql): Transaction {
  return {
    sql: db,
    isIn: (column, values) => sql`${sql.ref(column)} = any(${values})`,
    async insertMany(table, rows): Promise<void> {
      const name = sql.table(table);
      await sql`insert into ${name} select * from json_populate_recordset(null::${name}, ${JSON.stringify(rows)})`.execute(
        db,
      );
    },
    async readMany<Row>(table: string, columns: readonly string[], ids: readonly number[]): Promise<Row[]> {
      const { rows } = await sql<{ found: Row }>`select json_build_array(${sql.join(columns.map(sql.ref))}) as found
        from ${sql.table(table)} where id = any(${ids})`.execute(db);
      return rows.map(({ found }) => found);
    },
  };
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}

/** Network errors, and PostgreSQL's classes for connections, lack of resources and shutdown. */
function isOutage(error: unknown): boolean {
  if (error instanceof RecadeError || NO_TLS.test(messageOf(error))) return false;
  if (/^(E(?!RR_)[A-Z_]+$|08|53|57P|25P03)/.test(codeOf(error))) return true;
  return /^Connection terminated|timeout|not queryable|gone silent/i.test(messageOf(error));
}

function rethrow(error: unknown): never {
  throw isOutage(error) ? new DatabaseUnavailable(messageOf(error) || codeOf(error)) : error;
}

function explainOpening(error: unknown, place: string): Error {
  if (error instanceof RecadeError) return error;
  const opening = `The database at ${place} cannot be opened (${messageOf(error) || codeOf(error)}).`;
  if (isOutage(error)) return new DatabaseUnavailable(`${opening} Check that it runs, and the address.`);
  const remedy = /certificate/i.test(messageOf(error))
    ? 'Name its certificate with sslrootcert=FILE, or leave it unchecked with sslmode=require.'
    : 'Check the address.';
  return new RecadeError('bad-argument', `${opening} ${remedy}`);
}

/** The first way of connecting that the server takes, with or without TLS, and the readers' pool that uses it. */
async function negotiate(configs: readonly ClientConfig[]): Promise<{ config: ClientConfig; readers: Sql }> {
  const refusals: unknown[] = [];
  for (const config of configs) {
    const readers = connect(config, READERS);
    try {
      await sql`select 1`.execute(readers);
      return { config, readers };
    } catch (error) {
      await readers.destroy();
      if (codeOf(error) !== NOT_ALLOWED && !NO_TLS.test(messageOf(error))) throw error;
      refusals.push(error);
    }
  }
  throw refusals.find((error) => codeOf(error) === NOT_ALLOWED) ?? refusals[0];
}

async function hasTables(db: Sql): Promise<boolean> {
  const { rows } = await sql<{ found: boolean }>`select to_regclass('ledger') is not null as found`.execute(db);
  return rows[0].found;
}

async function beginWrite(db: Sql): Promise<Transaction> {
  // A writer that has been cut off would otherwise keep the ledger locked until TCP gives up, hours later.
  await sql`set local idle_in_transaction_session_timeout = '90s'`.execute(db);
  const transaction = transactionOn(db);
  await countWrite(transaction);
  return transaction;
}

export async function openPostgres(address: string, mayCreate: boolean): Promise<Database> {
  const { place, configs } = readAddress(address);
  const { config, readers } = await negotiate(configs).catch((error: unknown) => {
    throw explainOpening(error, place);
  });
  const writers = connect(config, WRITERS);
  const close = async (): Promise<void> => {
    await Promise.all([readers.destroy(), writers.destroy()]);
  };
  try {
    if (!mayCreate && !(await hasTables(readers))) throw new NoDatabase(place);
    if (!(await isCurrent(readers, 'postgres'))) await migrate(writers, 'postgres');
  } catch (error) {
    await close();
    throw explainOpening(error, place);
  }
  const snapshot = readers.transaction().setIsolationLevel('repeatable read');
  return {
    place,
    read: (work) => snapshot.execute((db) => work(transactionOn(db))).catch(rethrow),
    write: (work) =>
      writers
        .transaction()
        .execute((db) => beginWrite(db).then(work))
        .catch(rethrow),
    // The writers' connections may all be waiting for the ledger.
    writeAside: (work) =>
      readers
        .transaction()
        .execute((db) => work(transactionOn(db)))
        .catch(rethrow),
    close,
  };
}
