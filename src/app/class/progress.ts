import { fileStem } from '../../core/words.ts';
import { type CsvCell, formatCsv } from '../../formats/csv.ts';
import { markedAsUtf8 } from '../../formats/text.ts';
import type { Answer } from '../../server/http/routes.ts';
import { download } from '../../ui/download.ts';
import { callAsPlayer } from '../players/joining.ts';

export type Progress = Answer<'GET /classes/{code}/progress', 200>;
export type Grid = NonNullable<Progress['grid']>;
export type Cell = Grid['cells'][number];

/** With an earlier answer, the server sends a new one only if something has changed. */
export async function loadProgress(code: string, assignment: string, earlier?: Progress): Promise<Progress> {
  const query = { assignment, since: String(earlier?.revision ?? '') };
  return ((await callAsPlayer('GET /classes/{code}/progress', { params: { code }, query })) ?? earlier) as Progress;
}

/** By pupil, then by item. */
export function cellsByPupil({ cells }: Grid): Map<string, (Cell | undefined)[]> {
  const rows = new Map<string, (Cell | undefined)[]>();
  for (const cell of cells) {
    const row = rows.get(cell.pupil) ?? [];
    row[cell.item] = cell;
    rows.set(cell.pupil, row);
  }
  return rows;
}

export function wonIn(row: readonly (Cell | undefined)[] = []): number {
  return row.filter((cell) => cell?.state === 'won').length;
}

function stateOf(cell: Cell | undefined): string {
  if (!cell) return 'not begun';
  return [cell.state, cell.state === 'won' && cell.helped && 'with help', cell.late && 'late']
    .filter(Boolean)
    .join(', ');
}

/** One row for each pupil, as a mark book has them. */
export function downloadGrids({ name, pupils }: Progress, grids: readonly Grid[]): void {
  const columns = ['pupil'];
  const rows = pupils.map((pupil): CsvCell[] => [pupil.name]);
  for (const grid of grids) {
    const { assignment, items } = grid;
    const cells = cellsByPupil(grid);
    columns.push(`${assignment.title}: won of ${items.length}`);
    for (const [item, level] of items.entries())
      columns.push(...['state', 'tries', 'result', 'par'].map((what) => `${item + 1}. ${level.name}: ${what}`));
    for (const [index, { id }] of pupils.entries()) {
      const own = cells.get(id) ?? [];
      rows[index].push(
        wonIn(own),
        ...items.flatMap(({ par }, item) => [stateOf(own[item]), own[item]?.tries ?? 0, own[item]?.value ?? null, par]),
      );
    }
  }
  const stem = fileStem(grids.length === 1 ? `${name} ${grids[0].assignment.title}` : name);
  download(`${stem}.csv`, markedAsUtf8(formatCsv(columns, rows)), 'text/csv');
}

/** Every assignment, the oldest first. */
export async function downloadClass(progress: Progress): Promise<void> {
  const grids: Grid[] = [];
  for (const { id } of progress.assignments.toReversed()) {
    const { grid } = await loadProgress(progress.code, id);
    if (grid?.assignment.id === id) grids.push(grid);
  }
  downloadGrids(progress, grids);
}
