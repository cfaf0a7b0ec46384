import { Download, FileSpreadsheet, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { causeOf } from '../../../core/errors.ts';
import { KitPage } from '../../../editor/page.tsx';
import { formatCsv } from '../../../formats/csv.ts';
import { markedAsUtf8 } from '../../../formats/text.ts';
import { Button, FileButton } from '../../../ui/button.tsx';
import { useTitle } from '../../../ui/document-title.ts';
import { download } from '../../../ui/download.ts';
import { Figures } from '../../../ui/figures.tsx';
import { Empty } from '../../../ui/states.tsx';
import { rich, t } from '../../../ui/text.ts';
import { readTextFile } from '../../../ui/text-file.tsx';
import { notifyProblem } from '../../../ui/toast.tsx';
import { type MarkedSheet, markSheet, type Table } from '../exercise/marking.ts';
import { totalsBy } from '../exercise/totals.ts';
import './marking.css';
import '../../../ui/tools.css';

const MOST_SHOWN_ROWS = 500;
const LONGEST_SHOWN_CELL = 200;

function Sheet({ columns, rows, states }: Table & { states?: string[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="marking-sheet" tabIndex={0} aria-label={t('Marks')}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_SHOWN_ROWS).map((cells, row) => (
            <tr key={row} data-mark={states?.[row]}>
              {cells.map((cell, column) => (
                <td key={column} data-column={columns[column]}>
                  <bdi>{String(cell ?? '').slice(0, LONGEST_SHOWN_CELL)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_SHOWN_ROWS && (
        <p class="muted">{t('The download has all {count, number} rows.', { count: rows.length })}</p>
      )}
    </section>
  );
}

function Marks({ name, sheet }: { name: string; sheet: MarkedSheet }): JSX.Element {
  const [by, setBy] = useState('');
  const table = by === '' ? sheet : totalsBy(sheet, by);
  const states = sheet.marks.map(({ success, valid }) => (success ? 'right' : valid ? 'wrong' : 'unchecked'));
  const count = (state: string): string =>
    t('{count, number}', { count: states.filter((each) => each === state).length });
  const save = (): void =>
    download(
      `${name.replace(/\.\w+$/, '')}-${by === '' ? 'marked' : 'totals'}.csv`,
      markedAsUtf8(formatCsv(table.columns, table.rows)),
      'text/csv',
    );
  return (
    <div class="panel stack">
      <Figures
        figures={[
          [t('Correct'), count('right')],
          [t('Wrong'), count('wrong')],
          [t('Not checked'), count('unchecked')],
        ]}
      />
      <div class="toolbar">
        <select
          class="text-input marking-choice"
          aria-label={t('Show')}
          value={by}
          onChange={({ currentTarget }) => setBy(currentTarget.value)}
        >
          <option value="">{t('Every row')}</option>
          {sheet.given.map((column) => (
            <option key={column} value={column}>
              {t('Totals by {column}', { column })}
            </option>
          ))}
        </select>
        <Button kind="primary" icon={Download} onClick={save}>
          {t('Download')}
        </Button>
      </div>
      <Sheet columns={table.columns} rows={table.rows} states={by === '' ? states : undefined} />
    </div>
  );
}

/** The page at `#/dash/marking`. The file never leaves the device. */
export function MarkingPage(): JSX.Element {
  const [marked, setMarked] = useState<{ name: string; sheet: MarkedSheet; at: number }>();
  useTitle(t('Mark answers'));
  async function open([file]: File[]): Promise<void> {
    try {
      const bytes = file && (await readTextFile(file));
      if (bytes) setMarked({ name: file.name, sheet: markSheet(bytes), at: Date.now() });
    } catch (error) {
      notifyProblem(t('{file} cannot be opened. {cause}', { file: file.name, cause: causeOf(error) }));
    }
  }
  useLayoutEffect(() => {
    function onDrop(event: DragEvent): void {
      event.preventDefault();
      open([...(event.dataTransfer?.files ?? [])]);
    }
    document.addEventListener('drop', onDrop);
    return () => document.removeEventListener('drop', onDrop);
  }, []);
  const choose = (
    <FileButton kind={marked ? 'plain' : 'primary'} icon={Upload} onFiles={open}>
      {marked ? t('Another file') : t('Choose a file')}
    </FileButton>
  );
  return (
    <KitPage game="dash" heading={t('Mark answers')}>
      {marked ? (
        <div class="stack">
          <div class="toolbar">
            <h2>
              <bdi>{marked.name}</bdi>
            </h2>
            {choose}
          </div>
          <Marks key={marked.at} name={marked.name} sheet={marked.sheet} />
        </div>
      ) : (
        <div class="marking-drop">
          <Empty icon={FileSpreadsheet} title={t('Drop a CSV file here')}>
            <p>
              {rich(
                'It needs the columns <b>level</b> and <b>answer</b>, and may have <b>energy</b>, <b>target</b> and a <b>task</b>: play, shortest or count. It stays on this device.',
              )}
            </p>
            {choose}
          </Empty>
        </div>
      )}
    </KitPage>
  );
}
