// A Frozen Bubble level is 10 lines of alternately 8 and 7 cells, each 0 to 7 or "-". Blank lines separate levels.
import { describe, RecadeError } from '../../../core/errors.ts';
import { counted } from '../../../core/words.ts';
import { rowLength } from '../rules/grid.ts';
import { EMPTY } from '../rules/kinds.ts';
import { completeLevel, type Level } from '../rules/level.ts';

const WIDTH = 8;
const ROWS = 10;
/** The nearest of our colours to each of theirs. */
const LETTERS = 'cwbgypro';
const CELL = /^[0-7-]$/;
const SNIFFED_LINES = 10;

function damaged(line: number, problem: string): RecadeError {
  return new RecadeError('damaged', `Line ${line} of the Frozen Bubble set ${problem}.`);
}

/** One line that is mostly cells is enough, so that damage in the first is still reported by its line. */
function looksLikeSet(lines: string[][]): boolean {
  const opening = lines.filter((cells) => cells.length > 0).slice(0, SNIFFED_LINES);
  return (
    !opening[0]?.[0].startsWith('{') && opening.some((cells) => cells.filter((cell) => CELL.test(cell)).length > 3)
  );
}

function rowFrom(cells: string[], row: number, line: number): string {
  const stray = cells.find((cell) => !CELL.test(cell));
  if (stray !== undefined) throw damaged(line, `holds ${describe(stray)}, where a cell is 0 to 7 or "-"`);
  if (row >= ROWS) throw damaged(line, `should be blank, because a level has ${ROWS} rows`);
  const length = rowLength(WIDTH, row);
  if (cells.length !== length) throw damaged(line, `has ${counted(cells.length, 'cell')}, and needs ${length}`);
  return cells.map((cell) => (cell === '-' ? EMPTY : LETTERS[Number(cell)])).join('');
}

export function readFrozenBubbleSet(text: string): { name: string; level: Level }[] | undefined {
  // DOS editors end a file with Control-Z.
  const lines = (text.endsWith('\x1a') ? text.slice(0, -1) : text)
    .split(/\r*\n|\r/)
    .map((line) => line.match(/[^\s\u200b]+/g) ?? []);
  if (!looksLikeSet(lines)) return undefined;
  const levels: { name: string; level: Level }[] = [];
  let rows: string[] = [];
  for (const [index, cells] of [...lines, []].entries()) {
    if (cells.length > 0) rows.push(rowFrom(cells, rows.length, index + 1));
    else if (rows.length > 0) {
      if (rows.length < ROWS) throw damaged(index, `ends a level after ${counted(rows.length, 'row')} of ${ROWS}`);
      levels.push({ name: `Level ${levels.length + 1}`, level: completeLevel({ rows, width: WIDTH }) });
      rows = [];
    }
  }
  return levels;
}
