import type { Command } from 'commander';
import { inEnglish } from '../core/message.ts';
import { counted, formatTicks, grouped } from '../core/words.ts';
import { type Board, findBoard } from '../ranking/boards.ts';
import { checkRange, type Page, type Query } from '../ranking/page.ts';
import { formatRankCsv, formatRankFile, readRankFile } from '../ranking/rank-file.ts';
import { addDatabaseCommand, asHost, type DatabaseOptions, withAnyDatabase, withDatabase } from './database.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { wholeNumberFrom } from './options.ts';
import { print, printable, printCsv, printData, printJson, warn } from './output.ts';
import { withProgress } from './progress.ts';
import { printTable } from './table.ts';

/** Lining up more rows than this takes longer than anyone would read them. */
const MOST_ALIGNED_ROWS = 2000;

function formatValue({ unit }: Board, value: number): string {
  return unit === 'Time' ? formatTicks(value, true) : String(value);
}

function readPage(board: Board, query: Query, options: DatabaseOptions): Promise<Page> {
  checkRange(query);
  return withDatabase<Page>(
    options,
    (database, { leaderboardIn }) => database.read((transaction) => leaderboardIn(transaction, board).list(query)),
    () => ({ total: 0, entries: [] }),
  );
}

async function list(name: string, options: DatabaseOptions & Query): Promise<void> {
  const board = findBoard(name);
  const page = await readPage(board, options, options);
  if (options.json) return printJson(page);
  const rows = page.entries.map(({ rank, name, value, at, imported }) => [
    String(rank),
    name,
    formatValue(board, value),
    at.slice(0, 10),
    imported ? 'imported' : 'replay verified',
  ]);
  if (rows.length > MOST_ALIGNED_ROWS) print(rows.map((row) => printable(row.join('  '))).join('\n'));
  else if (rows.length > 0) printTable(['Rank', 'Name', board.unit, 'Date', 'Source'], rows, ['Rank', board.unit]);
  print(`${grouped(rows.length)} of ${counted(page.total, 'entry', 'entries')} on ${board.name}.`);
}

async function remove(name: string, rank: number, options: DatabaseOptions): Promise<void> {
  const board = findBoard(name);
  const deleted = await withDatabase(options, (database, { leaderboardIn, deleteEntry }) =>
    asHost(database, async (hosting) => {
      const leaderboard = leaderboardIn(hosting.transaction, board);
      const entry = await leaderboard.entryAt(rank);
      await deleteEntry(hosting, { entry, leaderboard });
      return { id: entry.id, rank, name: entry.name, value: leaderboard.flip(entry.merit) };
    }),
  );
  if (options.json) printJson(deleted);
  else
    print(`Deleted rank ${rank} of ${board.name}: ${printable(deleted.name)}, ${formatValue(board, deleted.value)}.`);
}

async function importFile(
  name: string,
  file: string,
  options: DatabaseOptions & TextOptions & { merge?: boolean },
): Promise<void> {
  const board = findBoard(name);
  const { rows, warnings: messages } = readRankFile(await readInput(file, options.encoding), board.unit);
  const warnings = messages.map(inEnglish);
  for (const warning of warnings) warn(`Warning: ${warning}`);
  const imported = await withAnyDatabase(options, (database, { importEntries }) =>
    withProgress((show) => {
      const onProgress = (done: number, total: number): void => show(done / total, () => counted(done, 'row'));
      return asHost(database, (hosting) => importEntries(hosting, board, rows, { merge: options.merge, onProgress }));
    }),
  );
  if (options.json) printJson({ board: board.name, rows: rows.length, imported, warnings });
  else if (imported === 0 && rows.length > 0) print(`Nothing was added: ${board.name} has had these rows before.`);
  else print(`Imported ${counted(imported, 'row')} into ${board.name}.`);
}

async function exportFile(name: string, options: DatabaseOptions & { csv?: boolean }): Promise<void> {
  const page = await readPage(findBoard(name), {}, options);
  if (options.json) printJson(page);
  else if (options.csv) printCsv(formatRankCsv(page.entries));
  else printData(formatRankFile(page.entries));
}

export function addRank(program: Command): void {
  const rank = program.command('rank').description("read and change the server's rankings");
  rank.addHelpText('after', '\nExample:\n  recade rank list blocks.classic --to 10');
  addDatabaseCommand(
    rank,
    'list <board>',
    'list a range of ranks, or the entries of one name',
    'recade rank list blocks.classic --from 10 --to 20',
  )
    .option('--from <rank>', 'the first rank (default: 1)', wholeNumberFrom(1))
    .option('--to <rank>', 'the last rank (default: the last there is)', wholeNumberFrom(1))
    .option('--name <name>', 'only this name, in any letter case')
    .option('--search <part>', 'only names that contain this')
    .option('--best', "only each player's best")
    .option('--reverse', 'worst first')
    .action(list);
  addDatabaseCommand(rank, 'delete', 'delete the entry at a rank', 'recade rank delete blocks.classic 3')
    .argument('<board>')
    .argument('<rank>', 'those below it move up', wholeNumberFrom(1))
    .action(remove);
  addDatabaseCommand(
    rank,
    'import <board> <file>',
    'add the rows of a rank.txt or CSV file',
    'recade rank import blocks.classic rank.txt',
  )
    .option('--merge', 'add only the rows that the board lacks')
    .addOption(encodingOption())
    .action(importFile);
  addDatabaseCommand(
    rank,
    'export <board>',
    'print a board as rank.txt',
    'recade rank export blocks.classic > rank.txt',
  )
    .option('--csv', 'print CSV instead')
    .action(exportFile);
}
