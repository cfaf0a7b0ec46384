import type { Command } from 'commander';
import { counted } from '../core/words.ts';
import { formatCsv } from '../formats/csv.ts';
import { markSheet } from '../games/dash/exercise/marking.ts';
import { totalsBy } from '../games/dash/exercise/totals.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand } from './options.ts';
import { EXIT, printCsv, printJson, warn } from './output.ts';

async function batch(file: string, { json, encoding, totals }: TextOptions & { totals?: string }): Promise<void> {
  const sheet = markSheet(await readInput(file, encoding));
  const { columns, rows } = totals === undefined ? sheet : totalsBy(sheet, totals);
  if (json) printJson(rows.map((cells) => Object.fromEntries(cells.map((cell, index) => [columns[index], cell]))));
  else printCsv(formatCsv(columns, rows));

  const { marks, warnings, given } = sheet;
  const invalid = marks.filter(({ valid }) => !valid);
  const successes = marks.filter(({ success }) => success).length;
  for (const warning of [...warnings, ...invalid.map(({ reason }) => reason)]) warn(warning);
  warn(`${successes} of ${counted(marks.length, given.includes('answer') ? 'answer' : 'play')} succeeded.`);
  if (invalid.length > 0) process.exitCode = EXIT.badInput;
  else if (successes < marks.length) process.exitCode = EXIT.negativeVerdict;
}

export function addBatch(dash: Command): void {
  const description =
    'mark a CSV file with the columns level and play, or level, task and answer; energy and target are optional';
  addCommand(dash, 'batch <file>', description, 'recade dash batch answers.csv > marked.csv')
    .option('--totals <column>', "add the marks up by a column, such as the pupil's")
    .addOption(encodingOption())
    .action(batch);
}
