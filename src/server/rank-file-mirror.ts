import { readFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, RecadeError } from '../core/errors.ts';
import { findBoard } from '../ranking/boards.ts';
import { importRows } from '../ranking/import.ts';
import { formatRankFile, isTable, readRankFile } from '../ranking/rank-file.ts';
import type { Log } from './log.ts';
import { leaderboardIn } from './storage/boards.ts';
import type { Database } from './storage/database.ts';
import { RANK_FILE_NOTE } from './storage/schema.ts';

const CHECK_EVERY_MS = 1000;

function readIfThere(path: string): Promise<Buffer> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return Buffer.alloc(0);
    throw error;
  });
}

/**
 * Takes in the rows that have been added to the file, and writes the board back. The board remembers what it last
 * wrote, so that a row which was deleted or renamed since is not taken for a new one.
 */
async function reconcile(database: Database, path: string, log: Log): Promise<number> {
  return database.write(async (transaction) => {
    const leaderboard = leaderboardIn(transaction, findBoard('blocks.classic'));
    const bytes = await readIfThere(path);
    const [text, written = ''] = [bytes.toString(), await leaderboard.store.readNote(RANK_FILE_NOTE)];
    if (text !== written && text.trim() !== '') {
      if (isTable(bytes)) throw new Error('It is a table, and would be overwritten. Use "recade rank import" on it.');
      const { rows, warnings } = readRankFile(bytes);
      for (const warning of warnings) log.warn({ file: path }, warning);
      await importRows(leaderboard, rows, { merge: true, former: written.split('\n') });
    }
    const wanted = formatRankFile((await leaderboard.list({})).entries);
    if (wanted !== text) await writeFileAtomic(path, wanted);
    if (wanted !== written) await leaderboard.store.writeNote(RANK_FILE_NOTE, wanted);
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
