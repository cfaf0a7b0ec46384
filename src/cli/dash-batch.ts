import type { Command } from 'commander';
import { describe, RecadeError } from '../core/errors.ts';
import { inEnglish } from '../core/message.ts';
import { counted } from '../core/words.ts';
import { type CsvRow, findColumn, formatCsv, readCsv } from '../formats/csv.ts';
import { checkLevel, checkMoves } from '../games/dash/rules/arguments.ts';
import { judgePlay } from '../games/dash/rules/play.ts';
import { parOf } from '../games/dash/rules/shortest.ts';
import type { Level } from '../games/dash/rules/track.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand } from './options.ts';
import { EXIT, printCsv, printJson, warn } from './output.ts';

const REQUIRED = ['level', 'play'];
const KNOWN = [...REQUIRED, 'energy', 'target'];
const ADDED = ['success', 'reason', 'par', 'valid'] as const;

interface Mark {
  success: boolean;
  reason: string;
  par: number | null;
  /** False for a row that could not be checked. */
  valid: boolean;
}

/** Takes "7", "7.0" and "1,000,000". "1.000" and "1,000" each mean one in some countries, and a thousand in others. */
function readNumber(typed: string, name: string): number {
  const cell = typed.normalize('NFKC');
  if (/^\+?\d+([.,]0{1,2})?$/.test(cell)) return Number.parseInt(cell, 10);
  if (/^\d{1,3}(([ ']\d{3})+|(,\d{3}){2,}|(\.\d{3}){2,})$/.test(cell)) return Number(cell.replace(/\D/g, ''));
  const scientific = /^\d([.,]\d+)?e\+?\d+$/i.test(cell) ? Number(cell.replace(',', '.')) : Number.NaN;
  if (Number.isInteger(scientific)) return scientific;
  throw new RecadeError(
    'bad-argument',
    `The ${name} must be a whole number from 0 in plain digits, not ${describe(cell)}.`,
  );
}

function readPlay(typed: string): string {
  const cell = typed.normalize('NFKC');
  if (!/^\d+([.,]\d+)+$|^\d([.,]\d+)?e\+?\d+$/i.test(cell)) return checkMoves(cell);
  const advice = 'Format the column as text and enter it again.';
  throw new RecadeError(
    'bad-argument',
    `A spreadsheet has turned the play into the number ${describe(cell)}. ${advice}`,
  );
}

/** A class answers the same few levels, so each is solved once. */
function parFinder(): (level: Level) => number | null {
  const known = new Map<string, number | null>();
  const find = (level: Level): number | null => {
    try {
      return parOf(level);
    } catch (error) {
      if (!(error instanceof RecadeError)) throw error;
      warn(`A level is left without its par. ${error.message}`);
      return null;
    }
  };
  return (level) => {
    const key = `${level.energy} ${level.target} ${level.tiles}`;
    if (!known.has(key)) known.set(key, find(level));
    return known.get(key) ?? null;
  };
}

function asSentence(clause: string): string {
  return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
}

function markRow({ line, cells, fault }: CsvRow, columns: string[], findPar: (level: Level) => number | null): Mark {
  const [tiles, play, energy, target] = KNOWN.map((name) => cells[findColumn(columns, name)] ?? '');
  let par: number | null = null;
  try {
    if (fault) throw new RecadeError('damaged', asSentence(inEnglish(fault)));
    const level = checkLevel(
      tiles,
      energy ? readNumber(energy, 'energy') : null,
      target ? readNumber(target, 'target') : 0,
    );
    par = findPar(level);
    const { success, message } = judgePlay(level, readPlay(play));
    return { success, reason: inEnglish(message), par, valid: true };
  } catch (error) {
    if (!(error instanceof RecadeError)) throw error;
    return { success: false, reason: `Line ${line} cannot be checked. ${error.message}`, par, valid: false };
  }
}

/** The file's columns under names that clash neither with each other nor with the added ones. */
function outputNames(columns: string[]): string[] {
  const taken = new Set<string>(ADDED);
  return columns.map((column, index) => {
    const wanted = KNOWN.includes(column.toLowerCase()) ? column.toLowerCase() : column || `column ${index + 1}`;
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
    taken.add(name);
    return name;
  });
}

async function batch(file: string, { json, encoding }: TextOptions): Promise<void> {
  const { columns, rows } = readCsv(await readInput(file, encoding), REQUIRED);
  const findPar = parFinder();
  const marks = rows.map((row) => markRow(row, columns, findPar));
  const names = [...outputNames(columns), ...ADDED];
  const table = rows.map(({ cells }, index) => [...cells, ...ADDED.map((name) => marks[index][name])]);
  if (json) printJson(table.map((cells) => Object.fromEntries(cells.map((cell, index) => [names[index], cell]))));
  else printCsv(formatCsv(names, table));

  const invalid = marks.filter(({ valid }) => !valid);
  const successes = marks.filter(({ success }) => success).length;
  for (const { reason } of invalid) warn(reason);
  warn(`${successes} of ${counted(marks.length, 'play')} succeeded.`);
  if (invalid.length > 0) process.exitCode = EXIT.badInput;
  else if (successes < marks.length) process.exitCode = EXIT.negativeVerdict;
}

export function addBatch(dash: Command): void {
  const description = 'check a CSV file with the columns level and play, and optionally energy and target';
  addCommand(dash, 'batch <file>', description, 'recade dash batch answers.csv > marked.csv')
    .addOption(encodingOption())
    .action(batch);
}
