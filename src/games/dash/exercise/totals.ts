import { describe, RecadeError } from '../../../core/errors.ts';
import { findColumn } from '../../../formats/csv.ts';
import type { Mark, MarkedSheet, Table } from './marking.ts';

const ADDED = ['rows', 'successes', 'failures', 'unchecked'];

/** A sheet's marks added up by one of its columns. Cells that differ only in case, spacing or Unicode form are one. */
export function totalsBy({ given, rows, marks }: MarkedSheet, column: string): Table {
  const index = findColumn(given, column);
  if (index < 0)
    throw new RecadeError(
      'bad-argument',
      `The file has no column named ${describe(column)}. It has ${given.map(describe).join(', ')}.`,
    );
  const groups = new Map<string, { name: string; marks: Mark[] }>();
  for (const [row, mark] of marks.entries()) {
    const name = String(rows[row][index]).normalize('NFC');
    const key = name.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase();
    const group = groups.get(key) ?? { name, marks: [] };
    group.marks.push(mark);
    groups.set(key, group);
  }
  return {
    columns: [ADDED.includes(given[index]) ? `${given[index]} 2` : given[index], ...ADDED],
    rows: [...groups.values()].map(({ name, marks: own }) => {
      const successes = own.filter(({ success }) => success).length;
      const unchecked = own.filter(({ valid }) => !valid).length;
      return [name, own.length, successes, own.length - successes - unchecked, unchecked];
    }),
  };
}
