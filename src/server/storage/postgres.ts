import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { messageOf, RecadeError } from '../../core/errors.ts';
import { countWrite, type Database, DatabaseUnavailable, NoDatabase, type Transaction } from './database.ts';
import { isCurrent, migrate } from './migrations.ts';
import type { Sql, Tables } from './schema.ts';

const CONNECT_TIMEOUT_MS = 5000;

// Every stored number is a safe integer, and pg would give the 64-bit ones as strings.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Names each statement, so that a connection plans it once. Planning would take longer than these queries do. */
function preparing(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  const wrap = (client: pg.PoolClient): PostgresPoolClient => {
    const query = (text: string, values: unknown[]): Promise<unknown> => {
      if (values.length > 0 && !names.has(text)) names.set(text, `recade_${names.size}`);
      return client.query({ name: names.get(text), text, values });
    };
    return { query, release: (broken?: boolean) => client.release(broken) } as PostgresPoolClient;
  };
  return {
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect();
      const wrapped = clients.get(client) ?? wrap(client);
      clients.set(client, wrapped);
      return wrapped;
    },
    end: () => pool.end(),
  };
}

/** Set on the pool, the limit would also cover waiting for a free connection, and turn a rush into an outage. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  }
}

function connect(connectionString: string, max: number): Sql {
  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    Client: ImpatientClient,
    keepAlive: true,
  });
  // When the database restarts, the query that meets a dead connection fails, and the pool makes a new one.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: preparing(pool) }) });
}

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

function rethrow(error: unknown): never {
  const code = String((error as { code?: unknown }).code);
  // Network errors, and PostgreSQL's classes for connections, lack of resources and shutdown.
  const isOutage = /^(E[A-Z_]+$|08|53|57P)/.test(code) || /connection|timeout|not queryable/i.test(messageOf(error));
  throw isOutage && !(error instanceof RecadeError) ? new DatabaseUnavailable(messageOf(error) || code) : error;
}

function withoutSecrets(address: string): string {
  if (!/^postgres(ql)?:\/\//.test(address)) {
    throw new RecadeError(
      'bad-argument',
      'The database must be an address that starts with postgres://. For SQLite, use --data.',
    );
  }
  return address.replace(/(:\/\/[^:@/]*):.*@/, '$1@').replace(/password=[^&]*/, 'password=…');
}

async function hasTables(db: Sql): Promise<boolean> {
  const { rows } = await sql<{ found: boolean }>`select to_regclass('ledger') is not null as found`.execute(db);
  return rows[0].found;
}

export async function openPostgres(address: string, mayCreate: boolean): Promise<Database> {
  const place = withoutSecrets(address);
  // Writes wait for each other, and must not take the connections that readers need.
  const [readers, writers] = [connect(address, 6), connect(address, 2)];
  const close = async (): Promise<void> => {
    await Promise.all([readers.destroy(), writers.destroy()]);
  };
  try {
    if (!mayCreate && !(await hasTables(readers))) throw new NoDatabase(place);
    if (!(await isCurrent(readers, 'postgres'))) await migrate(writers, 'postgres');
  } catch (error) {
    await close();
    if (error instanceof RecadeError) throw error;
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new RecadeError(
      'bad-argument',
      `The database at ${place} cannot be opened (${cause}). Check that it runs, and the address.`,
    );
  }
  const snapshot = readers.transaction().setIsolationLevel('repeatable read');
  return {
    place,
    read: (work) => snapshot.execute((db) => work(transactionOn(db))).catch(rethrow),
    write: (work) =>
      writers
        .transaction()
        .execute((db) => countWrite(transactionOn(db)).then(() => work(transactionOn(db))))
        .catch(rethrow),
    close,
  };
}
