import { messageOf, RecadeError } from '../core/errors.ts';
import { inEnglish } from '../core/message.ts';
import { RANK_FILE_BOARD } from '../ranking/boards.ts';
import { beyond, importRows, rowsBeyond } from '../ranking/import.ts';
import { formatRow, type Row } from '../ranking/rank-file.ts';
import type { Log } from './log.ts';
import type { SharedRankFile } from './rank-file-disk.ts';
import { leaderboardIn } from './storage/boards.ts';
import type { Database, Transaction } from './storage/database.ts';
import { RANK_FILE_NOTE, RESTORED_NOTE } from './storage/schema.ts';

const CHECK_EVERY_MS = 1000;

async function revisionOf({ sql }: Transaction): Promise<number> {
  return (await sql.selectFrom('ledger').select('revision').executeTakeFirstOrThrow()).revision;
}

interface Snapshot {
  entries: (Row & { imported: boolean })[];
  /** Every line that a rank file has been given, so that one deleted or renamed since is not taken for a new one. */
  mirrored: string[];
  /** A restored database does not know the lines that were written after its backup. */
  isRestored: boolean;
  revision: number;
}

async function snapshotOf(transaction: Transaction): Promise<Snapshot> {
  const leaderboard = leaderboardIn(transaction, RANK_FILE_BOARD);
  const { store } = leaderboard;
  return {
    entries: (await leaderboard.list({})).entries,
    mirrored: (await store.readNote(RANK_FILE_NOTE))?.split('\n') ?? [],
    isRestored: Boolean(await store.readNote(RESTORED_NOTE)),
    revision: await revisionOf(transaction),
  };
}

/** After a restore, an unknown row with the score of a player's entry that the file lacks is that entry, renamed. */
function renamedRows(rows: readonly Row[], { entries, mirrored, isRestored }: Snapshot): Row[] {
  if (!isRestored) return [];
  const scoreOf = ({ value }: Row): number => value;
  const isOfThisBoard = mirrored.length > 0 || beyond(entries, rows.map(scoreOf), scoreOf).length === 0;
  if (!isOfThisBoard) return [];
  const lacking = beyond(entries, rows.map(formatRow), formatRow).filter(({ imported }) => !imported);
  const unknown = rowsBeyond(rows, mirrored.concat(rowsBeyond(entries, mirrored).map(formatRow)));
  return rowsBeyond(unknown, beyond(unknown, lacking.map(scoreOf), scoreOf).map(formatRow));
}

/** Adds the file's new rows to the board, and notes the board's new lines. */
async function takeIn(transaction: Transaction, file: SharedRankFile, rows: readonly Row[]): Promise<Snapshot> {
  const leaderboard = leaderboardIn(transaction, RANK_FILE_BOARD);
  const before = await snapshotOf(transaction);
  const former = before.mirrored.concat(renamedRows(rows, before).map(formatRow));
  const added = await importRows(leaderboard, rows, { merge: true, former });
  const after = added > 0 ? await snapshotOf(transaction) : before;
  const fresh = rowsBeyond(file.asWritten(after.entries), former).map(formatRow);
  await leaderboard.store.writeNote(RANK_FILE_NOTE, former.concat(fresh).join('\n'));
  if (before.isRestored) await leaderboard.store.writeNote(RESTORED_NOTE, '');
  return after;
}

/** What makes the reading of a file uncertain, so that it is not overwritten without a copy. */
function doubtsAbout(file: SharedRankFile, bytes: Buffer, renamed: readonly Row[]): string[] {
  const doubts = renamed.map((row) => `"${formatRow(row)}" was taken for a restored entry under another name.`);
  if (file.mayGarble(bytes))
    doubts.push('The file is not in Unicode, and was read as Windows-1252. If it is not, add --encoding NAME.');
  return doubts;
}

/** Returns the revision that the file now shows. */
async function reconcile(database: Database, file: SharedRankFile, log: Log): Promise<number> {
  const bytes = await file.read();
  const { rows, warnings } = file.parse(bytes);
  const before = await database.read(snapshotOf);
  const doubts = doubtsAbout(file, bytes, renamedRows(rows, before));
  if (doubts.length > 0) doubts.push(`The file as it was is kept in ${await file.keepCopy(bytes)}.`);
  for (const warning of [...warnings.map(inEnglish), ...doubts]) log.warn({ file: file.path }, warning);
  // A needless write would wake every other server's mirror, and that one this one.
  const isNews = (some: readonly Row[]): boolean => rowsBeyond(some, before.mirrored).length > 0;
  const hasNews = before.isRestored || isNews(rows) || isNews(file.asWritten(before.entries));
  // The note is committed before the file is written, so a crash between the two doubles nothing.
  const { entries, revision } = hasNews
    ? await database.write((transaction) => takeIn(transaction, file, rows))
    : before;
  // Another program may have added a row while the database was busy.
  if (!bytes.equals(await file.read())) return reconcile(database, file, log);
  await file.write(entries, bytes);
  return revision;
}

/** Keeps a rank.txt in step with its board, whichever process changes it. The result stops that. */
export async function mirrorRankFile(database: Database, file: SharedRankFile, log: Log): Promise<() => Promise<void>> {
  let mirrored = await reconcile(database, file, log).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'Its folder does not exist.' : messageOf(error);
    throw new RecadeError('bad-argument', `The rank file ${file.path} cannot be used. ${cause}`);
  });
  const update = async (always: boolean): Promise<void> => {
    try {
      if (always || (await database.read(revisionOf)) !== mirrored) mirrored = await reconcile(database, file, log);
    } catch (error) {
      log.error({ file: file.path }, `The rank file was not written. ${messageOf(error)}`);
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
