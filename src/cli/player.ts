import type { Command } from 'commander';
import { counted } from '../core/words.ts';
import { checkName } from '../ranking/names.ts';
import { addDatabaseCommand, asHost, type DatabaseOptions, withDatabase } from './database.ts';
import { print, printJson } from './output.ts';
import { printTable } from './table.ts';

async function list(options: DatabaseOptions): Promise<void> {
  const rows = await withDatabase(
    options,
    (database) => database.read(({ sql }) => sql.selectFrom('players').selectAll().orderBy('joined_at').execute()),
    () => [],
  );
  const players = rows.map(({ id, name, joined_at, banned }) => ({
    id,
    name,
    joinedAt: new Date(joined_at).toISOString(),
    ...(banned === 1 && { banned: true }),
  }));
  if (options.json) printJson(players);
  else if (players.length === 0) print('Nobody has joined yet.');
  else
    printTable(
      ['Id', 'Name', 'Joined'],
      players.map(({ id, name, joinedAt, banned }) => [
        id,
        name,
        `${joinedAt.slice(0, 10)}${banned ? ', banned' : ''}`,
      ]),
    );
}

async function rename(who: string, wanted: string, options: DatabaseOptions): Promise<void> {
  const name = checkName(wanted);
  const player = await withDatabase(options, (database, { findPlayer, renamePlayer }) =>
    asHost(database, async (hosting) => {
      const found = await findPlayer(hosting.transaction, who);
      await renamePlayer(hosting, found, name);
      return found;
    }),
  );
  if (options.json) printJson({ id: player.id, name });
  else print(`${player.name} is now ${name}.`);
}

async function remove(who: string, options: DatabaseOptions): Promise<void> {
  const removed = await withDatabase(options, (database, { findPlayer, removePlayer }) =>
    asHost(database, async (hosting) => {
      const found = await findPlayer(hosting.transaction, who);
      return { id: found.id, name: found.name, entries: await removePlayer(hosting, found) };
    }),
  );
  if (options.json) printJson(removed);
  else print(`Removed ${removed.name}, with ${counted(removed.entries, 'entry', 'entries')}.`);
}

async function ban(who: string, options: DatabaseOptions & { lift?: boolean }): Promise<void> {
  const banned = !options.lift;
  const { id, name } = await withDatabase(options, (database, { findPlayer, setBanned }) =>
    asHost(database, async (hosting) => {
      const found = await findPlayer(hosting.transaction, who);
      await setBanned(hosting, found, banned);
      return found;
    }),
  );
  if (options.json) printJson({ id, name, banned });
  else print(banned ? `${name} is banned.` : `${name} is no longer banned.`);
}

export function addPlayer(program: Command): void {
  const player = program.command('player').description("list, rename, ban and remove the server's players");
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
    'ban <player>',
    'keep a player, given by name or id, from adding anything',
    'recade player ban Sam',
  )
    .option('--lift', 'lift the ban')
    .action(ban);
  addDatabaseCommand(
    player,
    'remove <player>',
    'remove a player, given by name or id, with their entries and levels',
    'recade player remove Sam',
  ).action(remove);
}
