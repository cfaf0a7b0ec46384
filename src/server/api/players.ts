import { Random } from '../../core/random.ts';
import { checkName, generateName } from '../../ranking/names.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { addPlayer, renamePlayer } from '../storage/players.ts';
import { Problem } from './problem.ts';
import { type ApiParts, addressOf, rateLimit, readJson, requirePlayer } from './requests.ts';
import type { Route } from './route.ts';
import { shapes } from './shapes.ts';

export function playerRoutes(parts: ApiParts): Route[] {
  const { database, log, generatedNames } = parts;
  // Room for several classes behind one address.
  const limitJoining = rateLimit(300, 600);
  const limitRenaming = rateLimit(20, 60);
  return [
    {
      method: 'post',
      path: '/players',
      summary: 'Join. Without a name, or where the host allows only generated names, one is generated.',
      body: shapes.joining,
      answers: { 201: shapes.newPlayer },
      async handle(context): Promise<Response> {
        await limitJoining(addressOf(context, parts));
        const { name: wanted } = await readJson(context, shapes.joining);
        const name =
          typeof wanted === 'string' && !generatedNames
            ? checkName(wanted)
            : generateName(Random.fromSeed(freshSeed()));
        const player = await database.write((transaction) => addPlayer(transaction, name, parts.now()));
        log.info({ player: player.id }, 'player joined');
        return context.json(player, 201);
      },
    },
    {
      method: 'get',
      path: '/players/me',
      summary: 'Whose token this is.',
      token: 'required',
      answers: { 200: shapes.player },
      async handle(context): Promise<Response> {
        const { id, name } = await requirePlayer(context, parts);
        return context.json({ id, name });
      },
    },
    {
      method: 'patch',
      path: '/players/me',
      summary: 'Change your name, on your entries too.',
      token: 'required',
      body: shapes.naming,
      answers: { 200: shapes.player },
      async handle(context): Promise<Response> {
        const { id, name_locked } = await requirePlayer(context, parts);
        await limitRenaming(id);
        if (generatedNames || name_locked)
          throw new Problem(403, 'name-locked', 'The host of this server chooses your name.');
        const name = checkName((await readJson(context, shapes.naming)).name);
        await database.write((transaction) => renamePlayer(transaction, id, name, false));
        return context.json({ id, name });
      },
    },
  ];
}
