// A Frozen Bubble level is up to 10 lines of alternately 8 and 7 cells, each 0 to 7 or "-". Blank lines separate levels.
import { describe, RecadeError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import type { SetMember } from '../../../core/solver.ts';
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
const MOST_LEVELS = 10_000;

/** The lines between two blank ones. */
interface Block {
  firstLine: number;
  lines: string[];
}

function damaged(line: number, problem: string): RecadeError {
  return new RecadeError('damaged', `Line ${line} of the Frozen Bubble set ${problem}.`);
}

/** DOS editors end a file with Control-Z. */
function cellsOf(line: string): string[] {
  return line.replaceAll('\x1a', '').match(/[^\s\u200b]+/g) ?? [];
}

/** One line that is mostly cells is enough, so that damage in the first is still reported by its line. */
function looksLikeSet(lines: readonly string[]): boolean {
  const opening = lines.filter((line) => line.trim() !== '').slice(0, SNIFFED_LINES);
  const isRow = (line: string): boolean => cellsOf(line).filter((cell) => CELL.test(cell)).length > 3;
  return !opening[0]?.trimStart().startsWith('{') && opening.some(isRow);
}

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, line] of lines.entries()) {
    if (cellsOf(line).length === 0) open = undefined;
    else if (open) open.lines.push(line);
    else {
      open = { firstLine: index + 1, lines: [line] };
      blocks.push(open);
    }
    if (blocks.length > MOST_LEVELS)
      throw new RecadeError(
        'too-large',
        msg('The set has more than the limit of {most, number} levels.', { most: MOST_LEVELS }),
      );
  }
  return blocks;
}

function rowFrom(cells: string[], row: number, line: number): string {
  const stray = cells.find((cell) => !CELL.test(cell));
  if (stray !== undefined) throw damaged(line, `holds ${describe(stray)}, where a cell is 0 to 7 or "-"`);
  if (row >= ROWS) throw damaged(line, `should be blank, because a level has at most ${ROWS} rows`);
  const length = rowLength(WIDTH, row);
  if (cells.length !== length) throw damaged(line, `has ${counted(cells.length, 'cell')}, and needs ${length}`);
  return cells.map((cell) => (cell === '-' ? EMPTY : LETTERS[Number(cell)])).join('');
}

function readLevel({ firstLine, lines }: Block, index: number): SetMember<Level> {
  const name = `Level ${index + 1}`;
  try {
    const rows = lines.map((line, row) => rowFrom(cellsOf(line), row, firstLine + row));
    while (rows.length < ROWS) rows.push(EMPTY.repeat(rowLength(WIDTH, rows.length)));
    return { name, level: completeLevel({ rows, width: WIDTH }) };
  } catch (error) {
    if (!(error instanceof RecadeError)) throw error;
    return { name, damage: error.message };
  }
}

export function readFrozenBubbleSet(lines: readonly string[]): SetMember<Level>[] | undefined {
  return looksLikeSet(lines) ? blocksOf(lines).map(readLevel) : undefined;
}
