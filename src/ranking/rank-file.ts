// The classic rank.txt (a count, then one "name score" line an entry), and the same as CSV.
import { describe, RecadeError } from '../core/errors.ts';
import type { Unit } from '../core/measures.ts';
import { type Message, msg } from '../core/message.ts';
import { findColumn, formatCsv, readCsv } from '../formats/csv.ts';
import { checkFileSize, splitLines } from '../formats/limits.ts';
import { decodeText } from '../formats/text.ts';
import { hasForbiddenCharacter, isVisible } from './names.ts';
import type { Entry } from './page.ts';

export interface Row {
  name: string;
  value: number;
}

export interface RankFile {
  rows: Row[];
  warnings: Message[];
}

/** Other programs allow longer names than Recade's players have, and an import keeps them whole. */
const LONGEST_IMPORTED_NAME = 300;
const WHOLE = /^[+-]?\d{1,15}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3}){0,3}(?:(?!\1)[.,]0+)?$/;
const ZERO_DECIMALS = /^([+-]?\d{1,15})[.,]0+$/;
const SCIENTIFIC = /^[+-]?\d(?:[.,](\d+))?e\+?(\d+)$/i;
const CSV_HEADER = /^(?=(?:.*[,;\t|])?\s*"?name"?\s*(?:[,;\t|]|$))(?=(?:.*[,;\t|])?\s*"?score"?\s*(?:[,;\t|]|$))/i;
const CLASSIC_ROW = /(?:^|\s)[+-]?\d+\s*$/;
const LINES_ABOVE_HEADER = 50;

function unreadable(line: number, cause: Message): RecadeError {
  return new RecadeError('damaged', msg('Line {line} cannot be read: {cause}. Nothing was imported.', { line, cause }));
}

/** Scores are whole, so a separator before three digits groups them, and decimals can only be zeros. */
function readScore(typed: string, line: number): number {
  if (WHOLE.test(typed)) return Number(typed) || 0;
  const text = typed.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  if (WHOLE.test(text)) return Number(text) || 0;
  const [, decimals = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  if (exponent) {
    if (decimals.length < Number(exponent))
      throw unreadable(
        line,
        msg('{score} may have been rounded; save the scores as plain digits', { score: describe(text) }),
      );
    const value = Number(text.replace(',', '.'));
    if (WHOLE.test(String(value))) return value || 0;
  }
  const separator = GROUPED.exec(text)?.[1];
  if (separator) return Number(text.replaceAll(separator, '').replace(/[.,]0+$/, ''));
  const whole = ZERO_DECIMALS.exec(text)?.[1];
  if (whole) return Number(whole) || 0;
  throw unreadable(
    line,
    text === '' ? msg('it has no score') : msg('{score} is not a whole score', { score: describe(text) }),
  );
}

/** Where the lowest is best, a slip would outrank every real run. */
function readValue(text: string, line: number, unit: Unit): number {
  if (unit === 'Time' && /[.,:]/.test(text))
    throw unreadable(
      line,
      msg('{time} is not a time in ticks; write it as plain digits, 60 to a second', { time: describe(text) }),
    );
  const value = readScore(text, line);
  if (unit !== 'Score' && value < 1)
    throw unreadable(
      line,
      unit === 'Time'
        ? msg('no run is won in {value} ticks', { value })
        : msg('no run is won in {value} shots', { value }),
    );
  return value;
}

function readRow(rawName: string, score: string, line: number, unit: Unit): Row {
  const name = rawName.trim().replace(/[\t\n]/g, ' ');
  if (hasForbiddenCharacter(name)) throw unreadable(line, msg('the name holds a control character'));
  if (name.length > LONGEST_IMPORTED_NAME)
    throw unreadable(line, msg('the name is over {most} characters long', { most: LONGEST_IMPORTED_NAME }));
  return { name: isVisible(name) ? name : 'anonymous', value: readValue(score, line, unit) };
}

function readTable(source: Uint8Array | string, unit: Unit): RankFile {
  const { columns, rows } = readCsv(source, ['name', 'score']);
  const [name, score] = [findColumn(columns, 'name'), findColumn(columns, 'score')];
  if (rows.length > 0 && rows.every(({ cells }) => /^\d{1,3}[.,]000$/.test(cells[score]))) {
    throw unreadable(
      rows[0].line,
      msg('{score} may be thousands or decimals; save the scores as plain digits', {
        score: describe(rows[0].cells[score]),
      }),
    );
  }
  const readOne = ({ line, cells, fault }: (typeof rows)[number]): Row => {
    if (fault) throw unreadable(line, fault);
    return readRow(cells[name], cells[score], line, unit);
  };
  const read = rows.map(readOne);
  const last = read.at(-1);
  const endsInSum =
    read.length > 2 &&
    last?.value === read.slice(0, -1).reduce((sum, { value }) => sum + value, 0) &&
    /total|sum/i.test(last.name);
  return {
    rows: read,
    warnings: endsInSum
      ? [msg('The last row, {name}, looks like a sum. It was read as an entry.', { name: describe(last.name) })]
      : [],
  };
}

/** Whether the first of these lines is the count of rows, right or wrong, and not a score without a name. */
function opensWithCount([first, ...rest]: readonly string[]): boolean {
  if (first.trim() === String(rest.length)) return true;
  if (!/^\d+\s*$/.test(first)) return false;
  // A row whose name is empty starts with the space that follows the name, so it does not look like a count.
  return rest.length === 0 || !rest.every((line) => /^[+-]?\d+\s*$/.test(line));
}

/** A first line that was read as a score, but is out of order, may have been meant as a count. */
function mayBeWrongCount(opening: string, rows: readonly Row[]): boolean {
  return /^\d+$/.test(opening) && rows[0].value < rows[1].value && rows[1].value >= rows[rows.length - 1].value;
}

function readClassic(lines: readonly string[], unit: Unit): RankFile {
  const filled = lines.map((text, index) => ({ text, line: index + 1 })).filter(({ text }) => text.trim() !== '');
  if (filled.length === 0) throw new RecadeError('damaged', msg('The file is empty.'));
  const opening = filled[0].text.trimEnd();
  const hasCount = opensWithCount(filled.map(({ text }) => text));
  const hasHeader = /^\s*name\s+score$/i.test(opening);
  const rows = filled.slice(hasCount || hasHeader ? 1 : 0).map(({ text, line }) => {
    const trimmed = text.trim();
    let gap = trimmed.length;
    while (gap > 0 && !/\s/.test(trimmed[gap - 1])) gap--;
    return readRow(trimmed.slice(0, gap), trimmed.slice(gap), line, unit);
  });
  const warnings: Message[] = [];
  if (hasCount && Number(opening) !== rows.length)
    warnings.push(
      msg('The first line says {count, number}, but the file has {rows, plural, one {# row} other {# rows}}.', {
        count: Number(opening),
        rows: rows.length,
      }),
    );
  if (!hasCount && mayBeWrongCount(opening, rows))
    warnings.push(
      msg('The first line, {number}, is not the count of rows, so it was read as a score.', { number: opening }),
    );
  return { rows, warnings };
}

function linesOf(source: Uint8Array | string): string[] {
  checkFileSize(source.length);
  const decoded = typeof source === 'string' ? source : decodeText(source);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: padding, and the end-of-file mark of DOS tools
  return splitLines(decoded.replace(/[\u0000\u001a\ufeff]/g, ''));
}

function opensLikeTable(lines: readonly string[]): boolean {
  if (lines[0].startsWith('PK\u0003')) return true;
  const opening = lines.slice(0, LINES_ABOVE_HEADER).filter((line) => line.length < 2000 && line.trim() !== '');
  const header = opening.findIndex((line) => CSV_HEADER.test(line));
  // A player may be named "name,score,", so under a count, or among classic rows, a header is one of them.
  if (header <= 0) return header === 0;
  const witnesses = /^\s*\d+\s*$/.test(opening[0]) ? [opening[header]] : opening;
  return !witnesses.every((line) => CLASSIC_ROW.test(line));
}

export function isTable(source: Uint8Array | string): boolean {
  return opensLikeTable(linesOf(source));
}

/** Reads rank.txt or CSV, however it was saved. Throws at the first row that cannot be read. */
export function readRankFile(source: Uint8Array | string, unit: Unit = 'Score'): RankFile {
  const lines = linesOf(source);
  return opensLikeTable(lines) ? readTable(source, unit) : readClassic(lines, unit);
}

export function formatRow({ name, value }: Row): string {
  return `${name.replace(/\s/g, '_')} ${value}`;
}

export function formatRankFile(rows: readonly Row[]): string {
  return `${[rows.length, ...rows.map(formatRow)].join('\n')}\n`;
}

export function formatRankCsv(entries: readonly Entry[]): string {
  const rows = entries.map(({ rank, name, value, at, imported }) => [rank, name, value, at, imported]);
  return formatCsv(['rank', 'name', 'score', 'at', 'imported'], rows);
}
