// Connections to PostgreSQL on which every wait ends, even if the server goes silent without closing them.
import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Sql, Tables } from './schema.ts';

export interface PoolLimits {
  connections: number;
  /** The longest wait for a free connection, and the longest silence after a statement. */
  patienceMs: number;
}

/** For what a server that is there answers at once: connecting, beginning a transaction, and parting. */
const PROMPT_MS = 5000;
const IDLE_MS = 10_000;

// Every stored number is a safe integer, and pg would give the 64-bit ones as strings.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** The pool's own limit also covers waiting for a free connection, so it is much longer. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    // The pool hides the password from a spread.
    super({ ...config, password: config?.password, connectionTimeoutMillis: PROMPT_MS });
  }
}

function socketOf(client: pg.PoolClient): Socket {
  return client.connection.stream as Socket;
}

/** Names each statement, so that a connection plans it once. Planning would take longer than these queries do. */
function preparing(pool: pg.Pool, patienceMs: number): PostgresPool {
  const names = new Map<string, string>();
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  const wrap = (client: pg.PoolClient): PostgresPoolClient => {
    const query = (text: string, values: unknown[]): Promise<unknown> => {
      if (values.length > 0 && !names.has(text)) names.set(text, `recade_${names.size}`);
      // The driver's own query_timeout would leave the dead connection in the pool.
      socketOf(client).setTimeout(/^(begin|start transaction)/.test(text) ? PROMPT_MS : patienceMs);
      return client.query({ name: names.get(text), text, values }).finally(() => socketOf(client).setTimeout(0));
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

export function connect(config: pg.ClientConfig, { connections, patienceMs }: PoolLimits): Sql {
  const pool = new pg.Pool({
    ...config,
    max: connections,
    connectionTimeoutMillis: patienceMs,
    idleTimeoutMillis: IDLE_MS,
    types,
    Client: ImpatientClient,
  });
  // When the database restarts, the query that meets a dead connection fails, and the pool makes a new one.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => {
    const socket = socketOf(client);
    client.on('error', ignore);
    socket.on('timeout', () => socket.destroy(new Error('The connection has gone silent.')));
  });
  // The pool closes an idle connection, and then waits for the server to do the same.
  pool.on('release', (_, client) => socketOf(client).setTimeout(IDLE_MS + PROMPT_MS));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: preparing(pool, patienceMs) }) });
}
