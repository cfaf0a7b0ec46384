// Marks a sheet of answers, for the command line and the page.
import { describe, RecadeError } from '../../../core/errors.ts';
import { inEnglish } from '../../../core/message.ts';
import { type CsvCell, type CsvRow, findColumn, readCsv } from '../../../formats/csv.ts';
import { checkLevel } from '../rules/arguments.ts';
import { countPlays } from '../rules/count.ts';
import { parOf } from '../rules/shortest.ts';
import type { Level } from '../rules/track.ts';
import { readNumber, readVerdict } from './cells.ts';
import { type Marking, markCount, markPlay, markShortest } from './questions.ts';

const TASKS = ['play', 'shortest', 'count'];
const ALWAYS_KNOWN = ['level', 'play', 'energy', 'target'];
const ADDED = ['success', 'reason', 'par', 'valid'] as const;

export interface Mark extends Marking {
  par: number | null;
  /** False for a row that could not be checked. */
  valid: boolean;
}

export interface Table {
  columns: string[];
  rows: CsvCell[][];
}

export interface MarkedSheet extends Table {
  /** The file's own columns, which come first. */
  given: string[];
  marks: Mark[];
  warnings: string[];
}

/** A class answers the same few levels, so each is solved once, or refused once. */
function remembering<Value>(solve: (level: Level) => Value): (level: Level) => Value {
  const known = new Map<string, { value: Value } | { error: unknown }>();
  return (level) => {
    const key = `${level.energy} ${level.target} ${level.tiles}`;
    let found = known.get(key);
    try {
      found ??= { value: solve(level) };
    } catch (error) {
      found = { error };
    }
    known.set(key, found);
    if ('error' in found) throw found.error;
    return found.value;
  };
}

function asSentence(clause: string): string {
  return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
}

class Marker {
  readonly warnings = new Set<string>();
  private readonly parOf = remembering(parOf);
  private readonly countOf = remembering(countPlays);

  constructor(
    private readonly columns: readonly string[],
    /** The columns that mean something here. Any other is the teacher's own. */
    private readonly known: readonly string[],
  ) {}

  mark({ line, cells, fault }: CsvRow): Mark {
    const cell = (name: string): string =>
      this.known.includes(name) ? (cells[findColumn(this.columns, name)] ?? '') : '';
    let par: number | null = null;
    try {
      if (fault) throw new RecadeError('damaged', asSentence(inEnglish(fault)));
      const [energy, target] = [cell('energy'), cell('target')];
      const level = checkLevel(
        cell('level'),
        energy ? readNumber(energy, 'energy') : null,
        target ? readNumber(target, 'target') : 0,
      );
      par = this.parOrNone(level);
      return { ...this.answer(level, cell('task'), cell('play'), cell('answer')), par, valid: true };
    } catch (error) {
      if (!(error instanceof RecadeError)) throw error;
      return { success: false, reason: `Line ${line} cannot be checked. ${error.message}`, par, valid: false };
    }
  }

  private answer(level: Level, task: string, play: string, answer: string): Marking {
    switch (task.toLowerCase() || 'play') {
      case 'play':
        return play === '' ? markPlay(level, answer) : markPlay(level, play, readVerdict(answer));
      case 'shortest':
        return markShortest(level, this.parOf(level), answer || play);
      case 'count':
        return markCount(level, this.countOf, answer || play);
      default:
        throw new RecadeError('bad-argument', `The task must be play, shortest or count, not ${describe(task)}.`);
    }
  }

  private parOrNone(level: Level): number | null {
    try {
      return this.parOf(level);
    } catch (error) {
      if (!(error instanceof RecadeError)) throw error;
      this.warnings.add(`A level is left without its par. ${error.message}`);
      return null;
    }
  }
}

/** A sheet of plays may have a `task` or an `answer` of its own. They count once a row names one of our tasks. */
function knownColumns(columns: readonly string[], rows: readonly CsvRow[]): string[] {
  const task = findColumn(columns, 'task');
  const hasTasks = rows.some(({ cells }) => TASKS.includes(cells[task]?.toLowerCase()));
  return hasTasks || findColumn(columns, 'play') < 0 ? [...ALWAYS_KNOWN, 'task', 'answer'] : ALWAYS_KNOWN;
}

/** The file's columns under names that clash neither with each other nor with the added ones. */
function outputNames(columns: readonly string[], known: readonly string[]): string[] {
  const taken = new Set<string>(ADDED);
  return columns.map((column, index) => {
    const wanted = known.includes(column.toLowerCase()) ? column.toLowerCase() : column || `column ${index + 1}`;
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
    taken.add(name);
    return name;
  });
}

export function markSheet(source: Uint8Array | string): MarkedSheet {
  const { columns, rows } = readCsv(source, ['level', ['play', 'answer']]);
  const known = knownColumns(columns, rows);
  const marker = new Marker(columns, known);
  const marks = rows.map((row) => marker.mark(row));
  const given = outputNames(columns, known);
  return {
    given,
    columns: [...given, ...ADDED],
    rows: rows.map(({ cells }, index) => [...cells, ...ADDED.map((name) => marks[index][name])]),
    marks,
    warnings: [...marker.warnings],
  };
}
