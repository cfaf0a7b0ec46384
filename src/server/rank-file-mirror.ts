import { readFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, RecadeError } from '../core/errors.ts';
import { findBoard } from '../ranking/boards.ts';
import { importRows, rowsBeyond } from '../ranking/import.ts';
import type { Leaderboard } from '../ranking/leaderboard.ts';
import { formatRankFile, formatRow, isTable, type Row, readRankFile } from '../ranking/rank-file.ts';
import type { Log } from './log.ts';
import { leaderboardIn } from './storage/boards.ts';
import type { Database, Transaction } from './storage/database.ts';
import { RANK_FILE_NOTE } from './storage/schema.ts';

const BOARD = findBoard('blocks.classic');
const CHECK_EVERY_MS = 1000;

function readIfThere(path: string): Promise<Buffer> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return Buffer.alloc(0);
    throw error;
  });
}

function rowsIn(bytes: Buffer, warn: (warning: string) => void): Row[] {
  if (bytes.toString().trim() === '') return [];
  if (isTable(bytes)) throw new Error('It is a table, and would be overwritten. Use "recade rank import" on it.');
  const { rows, warnings } = readRankFile(bytes);
  warnings.forEach(warn);
  return rows;
}

async function revisionOf({ sql }: Transaction): Promise<number> {
  return (await sql.selectFrom('ledger').select('revision').executeTakeFirstOrThrow()).revision;
}

interface Snapshot {
  entries: Row[];
  /** Every line that a rank file has been given, so that one deleted or renamed since is not taken for a new one. */
  mirrored: string[];
  revision: number;
}

async function mirroredLines({ store }: Leaderboard): Promise<string[]> {
  return (await store.readNote(RANK_FILE_NOTE))?.split('\n') ?? [];
}

async function snapshotOf(transaction: Transaction): Promise<Snapshot> {
  const leaderboard = leaderboardIn(transaction, BOARD);
  const { entries } = await leaderboard.list({});
  return { entries, mirrored: await mirroredLines(leaderboard), revision: await revisionOf(transaction) };
}

/** Adds the file's new rows to the board, and notes the board's new lines. */
async function takeIn(transaction: Transaction, rows: readonly Row[]): Promise<Snapshot> {
  const leaderboard = leaderboardIn(transaction, BOARD);
  await importRows(leaderboard, rows, { merge: true, former: await mirroredLines(leaderboard) });
  const snapshot = await snapshotOf(transaction);
  const fresh = rowsBeyond(snapshot.entries, snapshot.mirrored).map(formatRow);
  await leaderboard.store.writeNote(RANK_FILE_NOTE, snapshot.mirrored.concat(fresh).join('\n'));
  return snapshot;
}

/** Returns the revision that the file now shows. */
async function reconcile(database: Database, path: string, log: Log): Promise<number> {
  const bytes = await readIfThere(path);
  const rows = rowsIn(bytes, (warning) => log.warn({ file: path }, warning));
  const before = await database.read(snapshotOf);
  // A needless write would wake every other server's mirror, and that one this one.
  const hasNews = [rows, before.entries].some((some) => rowsBeyond(some, before.mirrored).length > 0);
  // The note is committed before the file is written, so a crash between the two doubles nothing.
  const { entries, revision } = hasNews ? await database.write((transaction) => takeIn(transaction, rows)) : before;
  const wanted = formatRankFile(entries);
  // Another program may have added a row while the database was busy.
  if (!bytes.equals(await readIfThere(path))) return reconcile(database, path, log);
  if (wanted !== bytes.toString()) await writeFileAtomic(path, wanted);
  return revision;
}

/** Keeps a rank.txt in step with Blocks Classic, whichever process changes it. The result stops that. */
export async function mirrorRankFile(database: Database, path: string, log: Log): Promise<() => Promise<void>> {
  let mirrored = await reconcile(database, path, log).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'Its folder does not exist.' : messageOf(error);
    throw new RecadeError('bad-argument', `The rank file ${path} cannot be used. ${cause}`);
  });
  const update = async (always: boolean): Promise<void> => {
    try {
      if (always || (await database.read(revisionOf)) !== mirrored) mirrored = await reconcile(database, path, log);
    } catch (error) {
      log.error({ file: path }, `The rank file was not written. ${messageOf(error)}`);
    }
  };
  let updating: Promise<void> | undefined;
  const timer = setInterval(() => {
    updating ??= update(false).finally(() => {
      updating = undefined;
    });
  }, CHECK_EVERY_MS);
  return async () => {
    clearInterval(timer);
    await updating;
    await update(true);
  };
}
