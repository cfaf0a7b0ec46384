import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { RecadeError } from '../core/errors.ts';
import { type Database, type Location, SQLITE_FILE } from '../server/storage/database.ts';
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
  return !database && !existsSync(join(data, SQLITE_FILE));
}

/** Whether a path leads to SQLite's own file or its logs, by whatever link. */
export function isDatabaseFile(path: string, options: DatabaseOptions): boolean {
  if (!existsSync(path)) return false;
  const { dev, ino } = statSync(path);
  return ['', '-wal', '-shm'].some((suffix) => {
    const own = join(locationOf(options).data, SQLITE_FILE + suffix);
    return existsSync(own) && statSync(own).dev === dev && statSync(own).ino === ino;
  });
}

type Storage = typeof import('../server/storage/storage.ts');
type Work<Value> = (database: Database, storage: Storage) => Promise<Value>;

/** Creates the database if need be. The storage code is loaded only here, so that other commands start quickly. */
export async function withAnyDatabase<Value>(options: DatabaseOptions, work: Work<Value>): Promise<Value> {
  const storage = await import('../server/storage/storage.ts');
  const location = locationOf(options);
  if (isMissing(location)) warn(`Warning: ${location.data} had no database, so a new one is made.`);
  const database = await storage.openDatabase(location);
  try {
    return await work(database, storage);
  } finally {
    await database.close();
  }
}

/**
 * For work on what is already there, so that a mistyped folder cannot give an empty backup. Work that only lists
 * says what its answer is without a database, and gets a warning in place of the error.
 */
export async function withDatabase<Value>(
  options: DatabaseOptions,
  work: Work<Value>,
  withoutOne?: () => Value,
): Promise<Value> {
  const location = locationOf(options);
  if (!isMissing(location)) return withAnyDatabase(options, work);
  const problem = `There is no database in ${location.data}. Name the server's folder with --data, or start one with "recade serve".`;
  if (!withoutOne) throw new RecadeError('not-found', problem);
  warn(`Warning: ${problem}`);
  return withoutOne();
}
