import { Random } from '../../core/random.ts';
import { checkName, generateName } from '../../ranking/names.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { Problem } from '../problem.ts';
import { addPlayer, renamePlayer } from '../storage/players.ts';
import type { Handlers } from './handlers.ts';
import { type ApiParts, addressOf, rateLimit, readJson } from './requests.ts';
import { shapes } from './shapes.ts';

export function playerHandlers(parts: ApiParts): Handlers<'POST /players' | 'GET /players/me' | 'PATCH /players/me'> {
  const { database, log, generatedNames } = parts;
  // Room for several classes behind one address.
  const limitJoining = rateLimit(300, 600);
  const limitRenaming = rateLimit(20, 60);
  return {
    'POST /players': async (context) => {
      await limitJoining(addressOf(context, parts));
      const { name: wanted } = await readJson(context, shapes.joining);
      const name =
        typeof wanted === 'string' && !generatedNames ? checkName(wanted) : generateName(Random.fromSeed(freshSeed()));
      const player = await database.write((transaction) => addPlayer(transaction, name, parts.now()));
      log.info({ player: player.id }, 'player joined');
      return [player, 201];
    },
    'GET /players/me': async (_, player) => {
      const { id, name } = player;
      return [{ id, name }, 200];
    },
    'PATCH /players/me': async (context, player) => {
      const { id, name_locked } = player;
      await limitRenaming(id);
      if (generatedNames || name_locked)
        throw new Problem(403, 'name-locked', 'The host of this server chooses your name.');
      const name = checkName((await readJson(context, shapes.naming)).name);
      await database.write((transaction) => renamePlayer(transaction, id, name, false));
      return [{ id, name }, 200];
    },
  };
}
