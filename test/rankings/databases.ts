import { join } from 'node:path';
import { afterAll } from 'vitest';
import { scratchFolder } from '../cli.ts';
import { postgresFolder, startPostgres } from '../postgres.ts';

/** The kinds of database that a test file runs on. `fresh()` gives an empty one, as a location and as flags. */
export function databaseKinds() {
  const folder = scratchFolder(afterAll);
  let [count, starting] = [0, null];
  afterAll(async () => (await starting)?.remove());
  const sqlite = {
    name: 'SQLite',
    async fresh() {
      const data = join(folder.path, `data-${++count}`);
      return { location: { data }, flags: ['--data', data] };
    },
  };
  const postgres = {
    name: 'PostgreSQL',
    server() {
      starting ??= startPostgres();
      return starting;
    },
    async fresh() {
      const database = await (await postgres.server()).newDatabase();
      return { location: { database }, flags: ['--database', database] };
    },
  };
  return { folder, sqlite, postgres, all: postgresFolder ? [sqlite, postgres] : [sqlite] };
}
