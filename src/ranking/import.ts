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

/** The items whose key is not among the keys. Equal ones count one by one: three items and two keys leave one. */
export function beyond<Item, Key>(items: readonly Item[], keys: readonly Key[], keyOf: (item: Item) => Key): Item[] {
  if (keys.length === 0) return [...items];
  const known = new Map<Key, number>();
  for (const key of keys) known.set(key, (known.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = known.get(key) ?? 0;
    known.set(key, left - 1);
    return left <= 0;
  });
}

/** The rows that are not among the lines. */
export function rowsBeyond(rows: readonly Row[], lines: readonly string[]): Row[] {
  return beyond(rows, lines, formatRow);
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
