import { markedAsUtf8 } from '../../formats/text.ts';
import type { Board } from '../../ranking/boards.ts';
import type { Entry } from '../../ranking/page.ts';
import { formatRankCsv, formatRankFile } from '../../ranking/rank-file.ts';
import { ask } from '../../ui/dialog.tsx';
import { download } from '../../ui/download.ts';
import { t } from '../../ui/text.ts';
import { readTextFile } from '../../ui/text-file.tsx';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import type { Source } from './sources.ts';

export type OnProgress = (share: number) => void;

export async function importBoard(board: Board, source: Source, file: File, onProgress: OnProgress): Promise<void> {
  const bytes = await readTextFile(file);
  if (!bytes || !source.importRows) return;
  const { rows, imported, warnings } = await source.importRows(board, bytes, onProgress);
  for (const warning of warnings) notifyProblem(warning);
  notify(
    imported === 0 && rows > 0
      ? t('Nothing was added: the board has had these rows before.')
      : t('Imported {added, plural, one {# row} other {# rows}}.', { added: imported }),
  );
}

export async function exportBoard(board: Board, source: Source, onProgress: OnProgress): Promise<void> {
  const format = await ask({
    title: t('Export the board'),
    text: t('rank.txt is the classic list of names and scores. CSV opens in a spreadsheet.'),
    answers: [
      { value: 'txt', label: 'rank.txt' },
      { value: 'csv', label: 'CSV', kind: 'primary' },
    ],
  });
  if (!format) return;
  // By id, since an entry that arrives meanwhile pushes another onto the next page.
  const entries = new Map<number, Entry>();
  for (let [from, total] = [1, 1]; from <= total; ) {
    const page = await source.list(board, { from });
    for (const entry of page.entries) entries.set(entry.id, entry);
    [from, total] = [from + Math.max(1, page.entries.length), page.total];
    onProgress(from / (total + 1));
  }
  const all = [...entries.values()];
  if (format === 'csv') download(`${board.shortName}.csv`, markedAsUtf8(formatRankCsv(all)), 'text/csv');
  else download('rank.txt', formatRankFile(all), 'text/plain');
}
