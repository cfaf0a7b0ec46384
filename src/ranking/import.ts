import { hashText } from '../core/random.ts';
import type { Leaderboard } from './leaderboard.ts';
import { nameKey } from './names.ts';
import { formatRankFile, formatRow, type Row } from './rank-file.ts';

export interface ImportOptions {
  /** Adds only the rows that the board lacks: for a file that has grown since it was last imported. */
  merge?: boolean;
  /** Lines that the board once had. They are no news, even if they have been deleted or renamed since. */
  former?: readonly string[];
  onProgress?(done: number, total: number): unknown;
}

/** Equal for files with the same rows, however they were saved. */
function fingerprintOf(rows: readonly Row[]): string {
  const text = formatRankFile(rows);
  return [rows.length, hashText(text, 0), hashText(text, 1)].map((part) => part.toString(36)).join('-');
}

/** The rows that are not among the lines. Identical ones count one by one: three rows and two lines leave one. */
export function rowsBeyond(rows: readonly Row[], lines: readonly string[]): Row[] {
  if (lines.length === 0) return [...rows];
  const known = new Map<string, number>();
  for (const line of lines) known.set(line, (known.get(line) ?? 0) + 1);
  return rows.filter((row) => {
    const line = formatRow(row);
    const left = known.get(line) ?? 0;
    known.set(line, left - 1);
    return left <= 0;
  });
}

async function missingRows(leaderboard: Leaderboard, rows: readonly Row[], former: readonly string[]): Promise<Row[]> {
  const { entries } = await leaderboard.list({});
  return rowsBeyond(rows, former.concat(rowsBeyond(entries, former).map(formatRow)));
}

/**
 * Adds a file's rows, and returns how many. A file adds nothing if it was imported before, or if the board has all
 * of its rows, as it has those of its own export.
 */
export async function importRows(
  leaderboard: Leaderboard,
  rows: readonly Row[],
  options: ImportOptions = {},
): Promise<number> {
  const note = `imported ${fingerprintOf(rows)}`;
  if (!options.merge && (await leaderboard.store.readNote(note)) !== undefined) return 0;
  const missing = await missingRows(leaderboard, rows, options.former ?? []);
  if (missing.length === 0) return 0;
  const at = Date.now();
  const added = (options.merge ? missing : rows).map(({ name, value }) => ({
    owner: `name:${nameKey(name)}`,
    name,
    value,
    at,
    imported: true,
  }));
  await leaderboard.add(added, (done) => options.onProgress?.(done, added.length));
  await leaderboard.store.writeNote(note, new Date(at).toISOString());
  return added.length;
}
