import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { RecadeError } from '../core/errors.ts';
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

function isMissing({ data, database }: Location): boolean {
  return !database && !existsSync(data);
}

type Storage = typeof import('../server/storage/storage.ts');
type Work<Value> = (database: Database, storage: Storage) => Promise<Value>;

/** Creates the database if need be. The storage code is loaded only here, so that other commands start quickly. */
export async function withAnyDatabase<Value>(options: DatabaseOptions, work: Work<Value>): Promise<Value> {
  const storage = await import('../server/storage/storage.ts');
  const location = locationOf(options);
  if (isMissing(location)) warn(`Warning: ${location.data} is new, so it had no rankings yet.`);
  const database = await storage.openDatabase(location);
  try {
    return await work(database, storage);
  } finally {
    await database.close();
  }
}

/** For work on what is already there. A mistyped folder must not pass for an empty board, or give an empty backup. */
export async function withDatabase<Value>(options: DatabaseOptions, work: Work<Value>): Promise<Value> {
  const location = locationOf(options);
  if (!isMissing(location)) return withAnyDatabase(options, work);
  throw new RecadeError(
    'not-found',
    `There is no data folder ${location.data}. Name the server's with --data, or start one with "recade serve".`,
  );
}
