import { readFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, RecadeError } from '../core/errors.ts';
import { findBoard } from '../ranking/boards.ts';
import { fingerprintOf, importRows } from '../ranking/import.ts';
import { formatRankFile, type RankFile, readRankFile } from '../ranking/rank-file.ts';
import type { Log } from './log.ts';
import { leaderboardIn } from './storage/boards.ts';
import type { Database } from './storage/database.ts';

const NOTE = 'rank file';
const CHECK_EVERY_MS = 1000;

async function readIfThere(path: string): Promise<RankFile & { text: string }> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return Buffer.alloc(0);
    throw error;
  });
  const text = bytes.toString();
  return { text, ...(text.trim() === '' ? { rows: [], warnings: [] } : readRankFile(bytes)) };
}

/**
 * Takes in the rows that the board lacks, and writes the board back. The board remembers what it last wrote, so
 * that a row which was deleted or renamed since is not taken for a new one.
 */
async function reconcile(database: Database, path: string, log: Log): Promise<number> {
  return database.write(async (transaction) => {
    const leaderboard = leaderboardIn(transaction, findBoard('blocks.classic'));
    const { rows, warnings, text } = await readIfThere(path);
    for (const warning of warnings) log.warn({ file: path }, warning);
    if (fingerprintOf(rows) !== (await leaderboard.store.readNote(NOTE)))
      await importRows(leaderboard, rows, { merge: true });
    const { entries } = await leaderboard.list({});
    const wanted = formatRankFile(entries);
    if (wanted !== text) await writeFileAtomic(path, wanted);
    await leaderboard.store.writeNote(NOTE, fingerprintOf(entries));
    return (await transaction.sql.selectFrom('ledger').select('revision').executeTakeFirstOrThrow()).revision;
  });
}

/** Keeps a rank.txt in step with Blocks Classic, whichever process changes it. The result stops that. */
export async function mirrorRankFile(database: Database, path: string, log: Log): Promise<() => Promise<void>> {
  let mirrored = await reconcile(database, path, log).catch((error: unknown) => {
    throw new RecadeError('bad-argument', `The rank file ${path} cannot be used. ${messageOf(error)}`);
  });
  const update = async (always: boolean): Promise<void> => {
    try {
      const { revision } = await database.read(({ sql }) =>
        sql.selectFrom('ledger').select('revision').executeTakeFirstOrThrow(),
      );
      if (always || revision !== mirrored) mirrored = await reconcile(database, path, log);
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
