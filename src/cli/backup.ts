import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Command } from 'commander';
import { RecadeError } from '../core/errors.ts';
import { counted } from '../core/words.ts';
import type { Tally } from '../server/storage/backup-tables.ts';
import type { Database } from '../server/storage/database.ts';
import { readBackup, writeBackup } from './backup-file.ts';
import { addDatabaseCommand, type DatabaseOptions, type Storage, withAnyDatabase, withDatabase } from './database.ts';
import { print, printJson, warn } from './output.ts';
import { withProgress } from './progress.ts';

function inWords({ players, entries, replays }: Tally): string {
  return `${counted(players, 'player')}, ${counted(entries, 'entry', 'entries')} and ${counted(replays, 'replay')}`;
}

export function isEmpty({ players, entries, ladders }: Tally): boolean {
  return players + entries + ladders === 0;
}

export function backUpTo(file: string, database: Database, { backupLines, emptyTally }: Storage): Promise<Tally> {
  return database.read(async (transaction) => {
    const tally = emptyTally();
    const lines = backupLines(transaction, tally);
    await (file === '-'
      ? pipeline(lines, createGzip(), process.stdout)
      : writeBackup(file, lines, () => isEmpty(tally)));
    return tally;
  });
}

async function backup(file: string, options: DatabaseOptions): Promise<void> {
  if (file === '-' && process.stdout.isTTY)
    throw new RecadeError('bad-argument', 'A backup cannot be shown on a terminal. Name a file, or redirect it.');
  const tally = await withDatabase(options, (database, storage) => backUpTo(file, database, storage));
  if (file === '-') warn(`Backed up ${inWords(tally)}.`);
  else if (options.json) printJson({ file, ...tally });
  else print(`Backed up ${inWords(tally)} to ${file}.`);
}

async function restore(file: string, options: DatabaseOptions & { replace?: boolean }): Promise<void> {
  const tally = await withAnyDatabase(options, (database, { isInUse, restoreLines }) =>
    database.write(async (transaction) => {
      if (!options.replace && (await isInUse(transaction))) {
        throw new RecadeError(
          'bad-argument',
          `${database.place} already has players, entries or ladders. Add --replace to put the backup in their place.`,
        );
      }
      return withProgress((show) =>
        restoreLines(transaction, readBackup(file), (done, total) =>
          show(done / total, () => counted(done, 'entry', 'entries')),
        ),
      );
    }),
  );
  if (options.json) printJson({ file, ...tally });
  else print(`Restored ${inWords(tally)}.`);
}

export function addBackup(program: Command): void {
  addDatabaseCommand(
    program,
    'backup <file>',
    'save all that the server keeps to one file',
    'recade backup recade.backup',
  ).action(backup);
  addDatabaseCommand(
    program,
    'restore <file>',
    'load a backup, into SQLite or PostgreSQL',
    'recade restore recade.backup --database postgres://localhost/recade',
  )
    .option('--replace', 'replace all that the database already has')
    .action(restore);
}
