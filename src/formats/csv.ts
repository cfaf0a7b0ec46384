import Papa from 'papaparse';
import { describe, RecadeError } from '../core/errors.ts';
import { type Message, msg } from '../core/message.ts';
import { checkFileSize, splitLines } from './limits.ts';
import { decodeText } from './text.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_LINES_ABOVE_HEADER = 50;
const MOST_CELLS = 10_000_000;
const MOST_BROKEN_QUOTES = 200;
// What a spreadsheet would run. Apostrophes count too, so that taking one off again is never ambiguous.
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const WORKBOOK_MARKS = ['PK\u0003\u0004', 'ÐÏ\u0011à'];

export interface CsvRow {
  /** The line of the file that the row starts on, from 1. */
  line: number;
  /** One for each column, trimmed, and always text: "007" keeps its zeros. */
  cells: string[];
  /** Why the cells cannot be trusted, if they cannot, as a clause for the reader's own sentence. */
  fault?: Message;
}

export interface CsvTable {
  /** As the header spells them. */
  columns: string[];
  rows: CsvRow[];
}

export type CsvCell = string | number | boolean | null;

function plainName(column: string): string {
  return column.trim().toLowerCase();
}

/** The index of a column, whatever its letter case; -1 if there is none. */
export function findColumn(columns: readonly string[], name: string): number {
  return columns.findIndex((column) => plainName(column) === plainName(name));
}

/** Undoes the ways of marking a cell as text: `="007"`, `'007` and `'=1+1`. */
function plainCell(raw: string): string {
  const cell = raw.trim();
  if (cell.startsWith("'") && (FORMULA.test(cell) || /^'\d+$/.test(cell))) return cell.slice(1);
  return /^="(\d*)"$/.exec(cell)?.[1] ?? cell;
}

function checkCellCount(cells: number): void {
  if (cells > MOST_CELLS)
    throw new RecadeError(
      'too-large',
      msg('The table has more than the limit of {most, number} cells.', { most: MOST_CELLS }),
    );
}

function splitLine(line: string, delimiter: string): string[] {
  return Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0] ?? [];
}

/** A column that a table must have, or several of which it must have one. */
type NeededColumn = string | readonly string[];

function lacks(cells: readonly string[], required: NeededColumn): boolean {
  return [required].flat().every((name) => findColumn(cells, name) < 0);
}

/** The header is the first line that names every required column, which also settles the delimiter. */
function findHeader(text: string, required: readonly NeededColumn[]): { skipped: string[]; delimiter: string } {
  const lines = text.split('\n', MOST_LINES_ABOVE_HEADER + 1);
  let closest = required;
  for (const [index, line] of lines.entries()) {
    const splits = DELIMITERS.map((delimiter) => ({ delimiter, cells: splitLine(line, delimiter) }));
    for (const { delimiter, cells } of splits.sort((one, other) => other.cells.length - one.cells.length)) {
      const missing = required.filter((each) => lacks(cells, each));
      if (missing.length === 0) return { skipped: lines.slice(0, index), delimiter };
      if (missing.length < closest.length) closest = missing;
    }
  }
  const wanted = closest.map((each) => [each].flat().map(describe).join(' or ')).join(' and ');
  throw new RecadeError('damaged', msg('The file has no header row with a column named {wanted}.', { wanted }));
}

/** A quote that never closes would swallow every row after it, so it costs only its own line. */
function splitRows(text: string, delimiter: string, firstLine: number): CsvRow[] {
  const rows: CsvRow[] = [];
  let line = firstLine;
  let rest = text;
  for (let broken = 0; rest !== ''; broken++) {
    if (broken > MOST_BROKEN_QUOTES)
      throw new RecadeError('damaged', msg('The file is full of quotes that do not close.'));
    const part = rest;
    let rowStart = 0;
    rest = '';
    Papa.parse<string[]>(part, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        if (errors.length === 0) {
          rows.push({ line, cells: data });
          line += part.slice(rowStart, meta.cursor).split('\n').length - 1;
          rowStart = meta.cursor;
          return;
        }
        const [ownLine] = part.slice(rowStart).split('\n', 1);
        rows.push({ line: line++, cells: ownLine.split(delimiter), fault: msg('it has a quote that does not close') });
        rest = part.slice(rowStart + ownLine.length + 1);
        parser.abort();
      },
    });
  }
  return rows;
}

function fitToColumns({ line, cells, fault }: CsvRow, width: number): CsvRow {
  const row = { line, cells: Array.from({ length: width }, (_, index) => cells[index] ?? '') };
  if (fault) return { ...row, fault };
  const spills = cells.slice(width).some((cell) => cell !== '');
  return spills
    ? { ...row, fault: msg('it has {cells} cells, but the header has {width}', { cells: cells.length, width }) }
    : row;
}

/**
 * Reads a table as spreadsheets save it: in any common encoding, delimiter and line ending, under a title,
 * and with empty rows or a repeated header, which are left out.
 */
export function readCsv(source: Uint8Array | string, wanted: readonly NeededColumn[]): CsvTable {
  checkFileSize(source.length);
  const decoded = typeof source === 'string' ? source : decodeText(source);
  const opening = typeof source === 'string' ? source : String.fromCharCode(...source.subarray(0, 4));
  if (WORKBOOK_MARKS.some((mark) => opening.startsWith(mark))) {
    throw new RecadeError('damaged', msg('This is a workbook or an archive. Save the sheet as CSV.'));
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: padding, and the end-of-file mark of DOS tools
  const text = splitLines(decoded.replace(/[\u0000\u001a\ufeff]/g, '')).join('\n');
  if (text.trim() === '') throw new RecadeError('damaged', msg('The file is empty.'));

  const { skipped, delimiter } = findHeader(text, wanted);
  const body = text.slice(skipped.reduce((length, line) => length + line.length + 1, 0));
  checkCellCount(body.split(delimiter, MOST_CELLS + 1).length);
  const [header, ...rows] = splitRows(body, delimiter, skipped.length + 1).map((row) => ({
    ...row,
    cells: row.cells.map(plainCell),
  }));
  if (wanted.some((each) => lacks(header.cells, each))) {
    throw new RecadeError(
      'damaged',
      msg('The header, on line {line}, has a quote that does not close.', { line: header.line }),
    );
  }
  const required = wanted.flatMap((each) => [each].flat().find((name) => !lacks(header.cells, name)) ?? []);
  const twice = required.find((name) => header.cells.filter((cell) => plainName(cell) === name).length > 1);
  if (twice)
    throw new RecadeError('damaged', msg('The header has two columns named {name}.', { name: describe(twice) }));

  const isHeader = ({ cells }: CsvRow): boolean =>
    required.every((name) => plainName(cells[findColumn(header.cells, name)] ?? '') === name);
  const filled = rows.filter((row) => row.cells.some((cell) => cell !== '') && !isHeader(row));
  // Short rows are filled up, so a wide header multiplies them.
  checkCellCount(header.cells.length * filled.length);
  const isUsed = (name: string, index: number): boolean => name !== '' || filled.some(({ cells }) => cells[index]);
  const kept = header.cells.map(isUsed);
  const keep = (cells: string[]): string[] => cells.filter((_, index) => kept[index]);
  return {
    columns: keep(header.cells),
    rows: filled.map((row) => fitToColumns(row, kept.length)).map((row) => ({ ...row, cells: keep(row.cells) })),
  };
}

/** CSV in which no text can become a formula: such a cell gets an apostrophe, which `readCsv` takes off again. */
export function formatCsv(columns: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  // A spreadsheet set to semicolons would split an unquoted cell at one, and run what follows.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return `${Papa.unparse([columns, ...rows], { escapeFormulae: FORMULA, newline: '\n', quotes })}\n`;
}
