import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import type { Database, Location } from '../server/storage/database.ts';
import { addCommand, type CommonOptions } from './options.ts';
import { warn } from './output.ts';

export interface DatabaseOptions extends CommonOptions {
  data?: string;
  database?: string;
}

/** Adds a command that uses the database. */
export function addDatabaseCommand(parent: Command, usage: string, description: string, example: string): Command {
  return addCommand(parent, usage, description, example)
    .addOption(
      new Option(
        '--data <folder>',
        "where SQLite keeps the data (default: RECADE_DATA, or the user's data folder)",
      ).conflicts('database'),
    )
    .option('--database <url>', 'use PostgreSQL, at a postgres:// address (default: RECADE_DATABASE)');
}

/** A flag outranks both variables. */
export function locationOf({ data, database }: DatabaseOptions): Location {
  const { RECADE_DATA, RECADE_DATABASE } = process.env;
  return {
    data: data || RECADE_DATA || envPaths('recade', { suffix: '' }).data,
    database: database || (data ? undefined : RECADE_DATABASE),
  };
}

/** The storage code is loaded only here, so that the other commands start quickly. */
export async function withDatabase<Value>(
  options: DatabaseOptions,
  work: (database: Database, storage: typeof import('../server/storage/storage.ts')) => Promise<Value>,
): Promise<Value> {
  const storage = await import('../server/storage/storage.ts');
  const location = locationOf(options);
  // A mistyped folder would otherwise look like an empty board.
  if (!location.database && !existsSync(location.data))
    warn(`Warning: ${location.data} is new, so it has no rankings yet.`);
  const database = await storage.openDatabase(location);
  try {
    return await work(database, storage);
  } finally {
    await database.close();
  }
}
