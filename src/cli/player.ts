import type { Command } from 'commander';
import { counted } from '../core/words.ts';
import { checkName } from '../ranking/names.ts';
import { addDatabaseCommand, type DatabaseOptions, withDatabase } from './database.ts';
import { print, printJson } from './output.ts';
import { printTable } from './table.ts';

async function list(options: DatabaseOptions): Promise<void> {
  const rows = await withDatabase(
    options,
    (database) =>
      database.read(({ sql }) =>
        sql.selectFrom('players').select(['id', 'name', 'joined_at']).orderBy('joined_at').execute(),
      ),
    () => [],
  );
  const players = rows.map(({ id, name, joined_at }) => ({ id, name, joinedAt: new Date(joined_at).toISOString() }));
  if (options.json) printJson(players);
  else if (players.length === 0) print('Nobody has joined yet.');
  else
    printTable(
      ['Id', 'Name', 'Joined'],
      players.map(({ id, name, joinedAt }) => [id, name, joinedAt.slice(0, 10)]),
    );
}

async function rename(who: string, wanted: string, options: DatabaseOptions): Promise<void> {
  const name = checkName(wanted);
  const player = await withDatabase(options, (database, { findPlayer, renamePlayer }) =>
    database.write(async (transaction) => {
      const found = await findPlayer(transaction, who);
      await renamePlayer(transaction, found.id, name, true);
      return found;
    }),
  );
  if (options.json) printJson({ id: player.id, name });
  else print(`${player.name} is now ${name}.`);
}

async function remove(who: string, options: DatabaseOptions): Promise<void> {
  const removed = await withDatabase(options, (database, { findPlayer, removePlayer }) =>
    database.write(async (transaction) => {
      const { id, name } = await findPlayer(transaction, who);
      return { id, name, entries: await removePlayer(transaction, id) };
    }),
  );
  if (options.json) printJson(removed);
  else print(`Removed ${removed.name}, with ${counted(removed.entries, 'entry', 'entries')}.`);
}

export function addPlayer(program: Command): void {
  const player = program.command('player').description("list, rename and remove the server's players");
  player.addHelpText('after', '\nExample:\n  recade player list');
  addDatabaseCommand(player, 'list', 'list the players and their ids', 'recade player list').action(list);
  addDatabaseCommand(
    player,
    'rename <player> <name>',
    'rename a player, given by name or id, who then cannot change it',
    'recade player rename Sam "Sam B"',
  ).action(rename);
  addDatabaseCommand(
    player,
    'remove <player>',
    'remove a player, given by name or id, with their entries',
    'recade player remove Sam',
  ).action(remove);
}
