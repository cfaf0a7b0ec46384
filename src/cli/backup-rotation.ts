// The backups that a server makes by itself: a file for each day, brought up to date a few times that day.
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, RecadeError } from '../core/errors.ts';
import { backUpTo, isEmpty } from './backup.ts';
import { type DatabaseOptions, withDatabase } from './database.ts';
import { causeOf } from './input.ts';
import { warn } from './output.ts';

const EVERY_MS = 6 * 60 * 60 * 1000;
const KEPT = 14;
const OWN_NAME = /^recade-\d{4}-\d\d-\d\d\.backup$/;

async function backUpAndRotate(folder: string, options: DatabaseOptions): Promise<void> {
  const file = join(folder, `recade-${new Date().toISOString().slice(0, 10)}.backup`);
  const tally = await withDatabase(options, (database, storage) => backUpTo(file, database, storage));
  // A database that has been lost must not push out the backups that could bring it back.
  if (isEmpty(tally)) return;
  const names = (await readdir(folder)).filter((name) => OWN_NAME.test(name)).sort();
  for (const name of names.slice(0, -KEPT)) await rm(join(folder, name), { force: true });
}

/** Throws if the folder cannot be made. A backup that fails is reported, and stops nothing. */
export async function keepBackups(folder: string, options: DatabaseOptions): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new RecadeError(
      'bad-argument',
      `Cannot keep backups in ${folder}: ${causeOf(error)}. Choose another with --backups.`,
    );
  });
  const backUp = (): Promise<void> =>
    backUpAndRotate(folder, options).catch((error: unknown) => warn(`recade: No backup was made. ${messageOf(error)}`));
  setInterval(backUp, EVERY_MS).unref();
  await backUp();
}
