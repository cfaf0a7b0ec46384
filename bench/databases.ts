import type { Location } from '../src/server/storage/database.ts';
import { postgresFolder, startPostgres } from '../test/postgres.ts';
import { serve } from '../test/serve.ts';
import { flag } from './measure.ts';

export type NewServer = () => Promise<{ url: string; location: Location }>;

async function onEngine(
  measure: (newServer: NewServer) => Promise<void>,
  newAddress?: () => Promise<string>,
): Promise<void> {
  const servers: { stop(): Promise<unknown> }[] = [];
  const newServer: NewServer = async () => {
    const database = await newAddress?.();
    const server = await serve(['--log', 'error', ...(database ? ['--database', database] : [])]);
    servers.push(server);
    return { url: server.url, location: { data: server.data, database } };
  };
  await measure(newServer).finally(() => Promise.all(servers.map((server) => server.stop())));
}

/** Measures on SQLite and PostgreSQL, or on the one that `--only=sqlite` or `--only=postgres` names. */
export async function onBothDatabases(measure: (engine: string, newServer: NewServer) => Promise<void>): Promise<void> {
  const only = flag('only');
  if (only !== 'postgres') await onEngine((newServer) => measure('SQLite', newServer));
  if (!postgresFolder) console.log('  PostgreSQL is not installed, so it was not measured.');
  else if (only !== 'sqlite') {
    const postgres = await startPostgres();
    await onEngine((newServer) => measure('PostgreSQL', newServer), postgres.newDatabase).finally(() =>
      postgres.remove(),
    );
  }
}
