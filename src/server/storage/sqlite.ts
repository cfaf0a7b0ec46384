import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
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
import type { Tables } from './schema.ts';

const RETRY_MS = 10;
// Only `fullfsync` gets a commit onto the disk on macOS. Without a limit, the log keeps the size of the largest import.
const WRITER_PRAGMAS = `pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on;
  pragma journal_size_limit = 16777216; pragma cache_size = -262144; pragma secure_delete = on`;

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}

/** A full or failing disk is an outage, which a client should wait out, and no damage to the file. */
function asOutage(error: unknown): unknown {
  if (!/^SQLITE_(BUSY|FULL|IOERR|NOMEM|PROTOCOL)/.test(codeOf(error))) return error;
  return new DatabaseUnavailable(`SQLite cannot go on: ${messageOf(error)}.`);
}

/** SQLite's own waiting would block the thread, and with it every reader. */
async function whenNotBusy(attempt: () => void, deadline = Date.now() + LONGEST_WRITE_WAIT_MS): Promise<void> {
  for (; ; await sleep(RETRY_MS)) {
    try {
      attempt();
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY')) throw error;
      if (Date.now() > deadline)
        throw new DatabaseUnavailable('Another process has kept the database locked for two minutes.');
    }
  }
}

function transactionOn(file: Libsql.Database): Transaction {
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = statements.get(text) ?? (file.prepare(text) as unknown as SqliteStatement);
    statements.set(text, statement);
    return statement;
  };
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close: () => undefined } }) });
  return {
    sql: db,
    isIn: (column, values) => sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(values)}))`,
    async insertMany(table, rows): Promise<void> {
      if (rows.length === 0) return;
      const columns = Object.keys(rows[0]);
      const picks = columns.map((_, index) => sql.raw(`value ->> ${index}`));
      const values = JSON.stringify(rows.map((row) => columns.map((column) => row[column as keyof typeof row])));
      await sql`insert into ${sql.table(table)} (${sql.join(columns.map(sql.ref))})
        select ${sql.join(picks)} from json_each(${values})`.execute(db);
    },
    // The driver takes longer to hand a row over than SQLite takes to find it, so they all travel as one text.
    async readMany<Row>(table: string, columns: readonly string[], ids: readonly number[]): Promise<Row[]> {
      const text = `select json_group_array(json_array(${columns})) as found
        from (select value as wanted from json_each(?)) cross join ${table} on id = wanted`;
      const [{ found }] = prepare(text).all([JSON.stringify(ids)]) as { found: string }[];
      return JSON.parse(found);
    },
    async suspendIndexes(table): Promise<() => Promise<void>> {
      const { rows } = await sql<{ name: string; definition: string }>`select name, sql as definition
        from sqlite_schema where type = 'index' and tbl_name = ${table} and sql is not null`.execute(db);
      for (const { name } of rows) await db.schema.dropIndex(name).execute();
      return async () => {
        for (const { definition } of rows) file.exec(definition);
      };
    },
  };
}

/** One connection, on which transactions take turns. */
class Connection {
  private readonly file: Libsql.Database;
  private readonly transaction: Transaction;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    path: string,
    private readonly isWriter: boolean,
  ) {
    this.file = new Libsql(path);
    this.transaction = transactionOn(this.file);
  }

  prepare(pragmas: string): Promise<void> {
    return whenNotBusy(() => this.file.exec(pragmas));
  }

  run<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    // Counted from now, or each transaction in the queue would add its own wait to those behind it.
    const deadline = Date.now() + LONGEST_WRITE_WAIT_MS;
    const result = this.last.then(async () => {
      try {
        await whenNotBusy(() => this.file.exec(this.isWriter ? 'begin immediate' : 'begin'), deadline);
        const value = await work(this.transaction);
        this.file.exec('commit');
        return value;
      } catch (error) {
        throw asOutage(error);
      } finally {
        if (this.file.inTransaction) this.file.exec('rollback');
      }
    });
    // A commit holds the thread while it waits for the disk, so requests are heard between one write and the next.
    const settled = result.catch(() => undefined);
    this.last = this.isWriter ? settled.then(() => setImmediate()) : settled;
    return result;
  }

  /** The log keeps pages as they were. If a long reader is in the way, later writes overwrite them instead. */
  emptyLog(): Promise<void> {
    const emptied = this.last.then(() => {
      this.file.exec('pragma wal_checkpoint(truncate)');
    });
    this.last = emptied.catch(() => undefined);
    return emptied;
  }

  async close(): Promise<void> {
    await this.last;
    this.file.close();
  }
}

function prepareFolder(folder: string, path: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    // SQLite makes its log beside the file.
    accessSync(folder, constants.W_OK);
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new RecadeError(
      'bad-argument',
      `The data folder ${folder} cannot be written (${code}). Choose another with --data.`,
    );
  }
}

export async function openSqlite(data: string, mayCreate: boolean): Promise<Database> {
  const folder = resolve(data);
  const path = join(folder, 'recade.sqlite');
  if (!mayCreate && !existsSync(path)) throw new NoDatabase(folder);
  prepareFolder(folder, path);
  try {
    const writer = new Connection(path, true);
    await writer.prepare(WRITER_PRAGMAS);
    const reader = new Connection(path, false);
    // Readers wait only for the moment in which another process recovers the log.
    // Mapping the file would be slower than a cache: SQLite maps it afresh after every write.
    await reader.prepare('pragma busy_timeout = 5000; pragma cache_size = -65536');
    if (!(await reader.run((transaction) => isCurrent(transaction.sql, 'sqlite')))) {
      await writer.run((transaction) => migrate(transaction.sql, 'sqlite'));
    }
    return {
      place: path,
      read: (work) => reader.run(work),
      write: (work) => writer.run((transaction) => countWrite(transaction).then(() => work(transaction))),
      writeAside: (work) => writer.run(work),
      purge: () => writer.emptyLog(),
      async close(): Promise<void> {
        await reader.close();
        await writer.prepare('pragma wal_checkpoint(passive)');
        await writer.close();
      },
    };
  } catch (cause) {
    const error = asOutage(cause);
    if (error instanceof RecadeError || error instanceof DatabaseUnavailable) throw error;
    throw new RecadeError(
      'damaged',
      `${path} cannot be opened (${messageOf(error)}). Move it away, or choose another folder with --data.`,
    );
  }
}
