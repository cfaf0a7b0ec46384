// A backup is gzipped JSON lines: a header, then batches of rows by table, then an end mark.
// It holds no rank trees and no index for searching, so it does not depend on their layout or on the kind of database.

import { sql } from 'kysely';
import * as z from 'zod/mini';
import { RecadeError } from '../../core/errors.ts';
import { validate } from '../../core/validate.ts';
import { grouped } from '../../core/words.ts';
import { openJsonFile } from '../../formats/json-file.ts';
import { findBoard, RANK_FILE_BOARD } from '../../ranking/boards.ts';
import { beyond } from '../../ranking/import.ts';
import type { StoredEntry } from '../../ranking/store.ts';
import { emptyTally, NAMES, TABLES, type Table, type Tally, tallyIn } from './backup-tables.ts';
import { leaderboardIn, toEntry } from './boards.ts';
import type { Transaction } from './database.ts';
import { RANK_FILE_NOTE, RESTORED_NOTE, type Tables } from './schema.ts';
import { addSuffixes } from './suffixes.ts';

const VERSION = 2;
/** Twice what the fullest batch has. */
const MOST_VALUES_A_LINE = 100_000;

async function* batchesOf(transaction: Transaction, table: Table): AsyncGenerator<Record<string, unknown>[]> {
  const { order, batch } = TABLES[table];
  const columns = sql.join(order.map(sql.ref));
  for (let after = sql``; ; ) {
    const query = sql<
      Record<string, unknown>
    >`select * from ${sql.table(table)} ${after} order by ${columns} limit ${sql.lit(batch)}`;
    const { rows } = await query.execute(transaction.sql);
    if (rows.length === 0) return;
    yield rows;
    after = sql`where (${columns}) > (${sql.join(order.map((column) => rows[rows.length - 1][column]))})`;
  }
}

/** The lines of a backup. `tally` counts the rows as they go by. */
export async function* backupLines(transaction: Transaction, tally: Tally): AsyncGenerator<string> {
  const { last_entry } = await transaction.sql.selectFrom('ledger').select('last_entry').executeTakeFirstOrThrow();
  yield `${JSON.stringify({ format: 'recade-backup', version: VERSION, lastEntry: last_entry })}\n`;
  for (const table of NAMES) {
    for await (const rows of batchesOf(transaction, table)) {
      tally[table] += rows.length;
      yield `${JSON.stringify({ table, rows })}\n`;
    }
  }
  yield `${JSON.stringify({ end: tally })}\n`;
}

/** Whether a restore would take anything from anybody. */
export async function isInUse({ sql: db }: Transaction): Promise<boolean> {
  for (const table of ['players', 'entries', 'ladders'] as const) {
    if (await db.selectFrom(table).select('name').limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** A few megabytes of `[],` would take gigabytes once parsed. */
function countValues(line: string): number {
  let count = 0;
  let inString = false;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString && ',[{'.includes(character)) count++;
  }
  return count;
}

function parseLine(line: string, number: number): { table?: Table; rows?: unknown[]; end?: unknown } {
  const shape = z.object({
    table: z.optional(z.enum(NAMES)),
    rows: z.optional(z.array(z.unknown())),
    end: z.optional(z.unknown()),
  });
  if (countValues(line) > MOST_VALUES_A_LINE) {
    const limit = `${grouped(MOST_VALUES_A_LINE)} values`;
    throw new RecadeError('too-large', `Line ${number} of the backup has more than the limit of ${limit}.`);
  }
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    throw new RecadeError('damaged', `Line ${number} of the backup is not valid JSON.`);
  }
  return validate(shape, value, `line ${number}`, 'damaged');
}

/** The rank file may be this place's or the backup's, so the lines that either has written are known. */
async function restoreRankFileNotes(
  transaction: Transaction,
  kept: readonly Tables['notes'][],
  boards: readonly string[],
): Promise<void> {
  const { store } = leaderboardIn(transaction, RANK_FILE_BOARD);
  const own = kept.find(({ board }) => board === RANK_FILE_BOARD.name)?.text.split('\n');
  if (own) {
    const restored = (await store.readNote(RANK_FILE_NOTE))?.split('\n') ?? [];
    await store.writeNote(RANK_FILE_NOTE, own.concat(beyond(restored, own, (line) => line)).join('\n'));
  } else if (boards.includes(RANK_FILE_BOARD.name)) await store.writeNote(RESTORED_NOTE, 'yes');
}

/** Puts a backup in place of all that the database holds. */
export async function restoreLines(
  transaction: Transaction,
  lines: AsyncIterable<string>,
  onProgress: (done: number, total: number) => void,
): Promise<Tally> {
  const tally = emptyTally();
  const boards = new Map<string, StoredEntry[]>();
  // The rank file is not restored, so what is known of it still holds.
  const kept = await transaction.sql.selectFrom('notes').selectAll().where('key', '=', RANK_FILE_NOTE).execute();
  let [number, version, ended] = [0, VERSION, false];
  for await (const line of lines) {
    if (++number === 1) {
      const header = validate(
        z.object({ version: z.int(), lastEntry: z.int() }),
        openJsonFile(line, 'backup', VERSION),
        'backup',
        'damaged',
      );
      const { lastEntry } = header;
      version = header.version;
      for (const table of [...NAMES, 'nodes', 'suffixes'] as const) await transaction.sql.deleteFrom(table).execute();
      // Links name runs by id, so the id of a run that the restore drops is not given out again.
      await transaction.sql
        .updateTable('ledger')
        .set({ last_entry: lastEntry })
        .where('last_entry', '<', lastEntry)
        .execute();
      continue;
    }
    const { table, rows = [], end } = parseLine(line, number);
    ended = JSON.stringify(end) === JSON.stringify(tallyIn(version, tally));
    if (ended) continue;
    if (!table) throw new RecadeError('damaged', 'The backup has lost lines, or is damaged.');
    const checked = validate(z.array(TABLES[table].row), rows, table, 'damaged');
    tally[table] += checked.length;
    if (table === 'publications') await addSuffixes(transaction, checked as Tables['publications'][]);
    if (table !== 'entries') await transaction.insertMany(table, checked as Tables[typeof table][]);
    else {
      for (const row of checked as Tables['entries'][]) {
        const entries = boards.get(row.board) ?? [];
        entries.push(toEntry(row));
        boards.set(row.board, entries);
      }
    }
  }
  if (!ended) throw new RecadeError('damaged', 'The backup is cut off, or has lost lines.');
  await restoreRankFileNotes(transaction, kept, [...boards.keys()]);
  let before = 0;
  for (const [board, entries] of boards) {
    await leaderboardIn(transaction, findBoard(board)).addStored(entries, (done) =>
      onProgress(before + done, tally.entries),
    );
    before += entries.length;
  }
  return tally;
}
