import type { Command } from 'commander';
import { grouped } from '../core/words.ts';
import { addDatabaseCommand, asHost, type DatabaseOptions, withDatabase } from './database.ts';
import { print, printJson } from './output.ts';
import { printTable } from './table.ts';

async function list(options: DatabaseOptions): Promise<void> {
  const ladders = await withDatabase(
    options,
    (database, { listLadders }) => database.read(listLadders),
    () => [],
  );
  if (options.json) return printJson(ladders);
  if (ladders.length === 0) return print('There is no ladder yet. "recade arena --publish NAME" makes one.');
  printTable(
    ['Name', 'Game', 'Mode', 'Bots', 'Games', 'Published'],
    ladders.map(({ name, game, mode, bots, games, publishedAt }) => [
      name,
      game,
      mode,
      grouped(bots),
      grouped(games),
      publishedAt.slice(0, 10),
    ]),
    ['Bots', 'Games'],
  );
}

async function remove(given: string, options: DatabaseOptions): Promise<void> {
  const name = await withDatabase(options, (database, { removeLadder }) =>
    asHost(database, (hosting) => removeLadder(hosting, given)),
  );
  if (options.json) printJson({ name });
  else print(`Removed the ladder ${name}.`);
}

export function addLadder(program: Command): void {
  const ladder = program.command('ladder').description("list and remove the server's ladders of bots");
  ladder.addHelpText('after', '\nExample:\n  recade ladder list');
  addDatabaseCommand(ladder, 'list', 'list the ladders', 'recade ladder list').action(list);
  addDatabaseCommand(
    ladder,
    'remove <name>',
    'remove a ladder, with its replays',
    'recade ladder remove week-1',
  ).action(remove);
}
