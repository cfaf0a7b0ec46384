import type { Context } from 'hono';
import { msg } from '../../core/message.ts';
import { checkName } from '../../ranking/names.ts';
import { Problem } from '../problem.ts';
import { checkWording } from '../services/word-filter.ts';
import { pupilWhoIs } from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import { addPlayer, isBannedName, type Player, playerWithId, renamePlayer } from '../storage/players.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { type ApiParts, addressOf, rateLimit, readJson } from './requests.ts';
import { shapes } from './shapes.ts';

export async function requestedPlayer(transaction: Transaction, context: Context): Promise<Player> {
  const id = context.req.param('id') ?? '';
  const found = /^\w+$/.test(id) ? await playerWithId(transaction, id) : undefined;
  if (found) return found;
  throw new Problem(404, 'not-found', msg('There is no such player.'));
}

export function playerHandlers(parts: ApiParts): Handlers<RoutesUnder<'/players'>> {
  const { database, log, generatedNames } = parts;
  // Room for several classes behind one address.
  const limitJoining = rateLimit(300, 600);
  const limitRenaming = rateLimit(20, 60);

  async function allowedName(wanted: string): Promise<string> {
    const name = checkName(wanted);
    await database.read(async (transaction) => {
      await checkWording(transaction, 'name', name);
      if (await isBannedName(transaction, name))
        throw new Problem(409, 'name-taken', msg('That name cannot be used on this server. Please choose another.'));
    });
    return name;
  }

  return {
    'POST /players': async (context) => {
      await limitJoining(addressOf(context, parts));
      const { name: wanted } = await readJson(context, shapes.joining);
      const name = typeof wanted === 'string' && !generatedNames ? await allowedName(wanted) : undefined;
      const player = await database.write((transaction) => addPlayer(transaction, name, parts.now()));
      log.info({ player: player.id }, 'player joined');
      return [player, 201];
    },
    'GET /players/me': async (_, { id, name, name_locked }) => {
      const own = await database.read((transaction) => pupilWhoIs(transaction, id));
      const pupil = own && { class: own.class, name: own.name };
      return [{ id, name, ...(name_locked === 1 && { nameLocked: true }), pupil }, 200];
    },
    'PATCH /players/me': async (context, { id, name: former, name_locked }) => {
      await limitRenaming(id);
      if (generatedNames || name_locked)
        throw new Problem(403, 'name-locked', msg('The host of this server chooses your name.'));
      const { name: wanted } = await readJson(context, shapes.naming);
      // A name from before the filter stays.
      if (wanted === former) return [{ id, name: former }, 200];
      const name = await allowedName(wanted);
      await database.write((transaction) => renamePlayer(transaction, id, name, false));
      return [{ id, name }, 200];
    },
    'GET /players/{id}': async (context) => {
      const { name } = await database.read((transaction) => requestedPlayer(transaction, context));
      return [{ name }, 200];
    },
  };
}
