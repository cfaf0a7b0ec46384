import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { Command } from 'commander';
import { RecadeError } from '../core/errors.ts';
import { counted } from '../core/words.ts';
import type { Tally } from '../server/storage/backup.ts';
import { writeBackup } from './backup-file.ts';
import { addDatabaseCommand, type DatabaseOptions, withAnyDatabase, withDatabase } from './database.ts';
import { causeOf } from './input.ts';
import { print, printJson, warn } from './output.ts';
import { withProgress } from './progress.ts';

function inWords({ players, entries, replays }: Tally): string {
  return `${counted(players, 'player')}, ${counted(entries, 'entry', 'entries')} and ${counted(replays, 'replay')}`;
}

async function backup(file: string, options: DatabaseOptions): Promise<void> {
  const tally = await withDatabase(options, (database, { backupLines, emptyTally }) =>
    database.read(async (transaction) => {
      const counts = emptyTally();
      const lines = backupLines(transaction, counts);
      await (file === '-'
        ? pipeline(lines, createGzip(), process.stdout)
        : writeBackup(file, lines, () => counts.players + counts.entries === 0));
      return counts;
    }),
  );
  if (file === '-') warn(`Backed up ${inWords(tally)}.`);
  else if (options.json) printJson({ file, ...tally });
  else print(`Backed up ${inWords(tally)} to ${file}.`);
}

async function* linesOf(file: string): AsyncGenerator<string> {
  const input = createGunzip();
  (file === '-' ? process.stdin : createReadStream(file))
    .on('error', (error: Error) => input.destroy(error))
    .pipe(input);
  try {
    yield* createInterface({ input });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw new RecadeError('damaged', 'The backup is cut off before its end.');
    if (code.startsWith('Z_')) throw new RecadeError('damaged', `${file} is not a Recade backup, or is damaged.`);
    throw new RecadeError('bad-argument', `Cannot read ${file}: ${causeOf(error)}.`);
  }
}

async function restore(file: string, options: DatabaseOptions & { replace?: boolean }): Promise<void> {
  const tally = await withAnyDatabase(options, (database, { isInUse, restoreLines }) =>
    database.write(async (transaction) => {
      if (!options.replace && (await isInUse(transaction))) {
        throw new RecadeError(
          'bad-argument',
          `${database.place} already has players or entries. Add --replace to put the backup in their place.`,
        );
      }
      return withProgress((show) =>
        restoreLines(transaction, linesOf(file), (done, total) =>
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
    'save all players, entries and replays to one file',
    'recade backup recade.backup',
  ).action(backup);
  addDatabaseCommand(
    program,
    'restore <file>',
    'load a backup, into SQLite or PostgreSQL',
    'recade restore recade.backup --database postgres://localhost/recade',
  )
    .option('--replace', 'replace the players and entries that the database already has')
    .action(restore);
}
