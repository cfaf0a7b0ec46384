import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { RecadeError } from '../core/errors.ts';
import type { Hosting } from '../server/services/host-log.ts';
import { type Database, type Location, NoDatabase } from '../server/storage/database.ts';
import { addCommand, type CommonOptions } from './options.ts';
import { printable, warn } from './output.ts';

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
  const folder = data || RECADE_DATA || envPaths('recade', { suffix: '' }).data;
  if (/^postgres\w*:\//i.test(folder))
    throw new RecadeError('bad-argument', 'An address is no data folder. Give it with --database or RECADE_DATABASE.');
  if (data && RECADE_DATABASE)
    warn(`Warning: --data outranks RECADE_DATABASE, so SQLite in ${printable(data)} is used, and PostgreSQL is not.`);
  return { data: folder, database: database || (data ? undefined : RECADE_DATABASE) };
}

export type Storage = typeof import('../server/for-commands.ts');
type Work<Value> = (database: Database, storage: Storage) => Promise<Value>;

/** The storage code is loaded only here, so that other commands start quickly. */
async function workOn<Value>(location: Location, mayCreate: boolean, work: Work<Value>): Promise<Value> {
  const storage = await import('../server/for-commands.ts');
  const database = await storage.openDatabase(location, { mayCreate });
  try {
    return await work(database, storage);
  } finally {
    await database.close();
  }
}

/**
 * For work on what is already there, so that a mistyped place cannot give an empty backup. Work that can do
 * without a database says what it does then, and gets a warning in place of the error.
 */
export async function withDatabase<Value>(
  options: DatabaseOptions,
  work: Work<Value>,
  withoutOne?: (location: Location) => Value | Promise<Value>,
): Promise<Value> {
  const location = locationOf(options);
  try {
    return await workOn(location, false, work);
  } catch (error) {
    if (!(error instanceof NoDatabase && withoutOne)) throw error;
    warn(`Warning: Recade had no database in ${error.place}.`);
    return withoutOne(location);
  }
}

/** Creates the database if need be. */
export function withAnyDatabase<Value>(options: DatabaseOptions, work: Work<Value>): Promise<Value> {
  return withDatabase(options, work, (location) => workOn(location, true, work));
}

/** A write that goes into the host's log. */
export function asHost<Value>(database: Database, work: (hosting: Hosting) => Promise<Value>): Promise<Value> {
  return database.write((transaction) => work({ transaction, via: 'command line', now: Date.now() }));
}
