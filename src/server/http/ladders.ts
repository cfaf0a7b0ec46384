import type { Context } from 'hono';
import { listLadders, readLadder, readLadderReplay, removeLadder } from '../services/ladders.ts';
import type { Handlers } from './handlers.ts';
import { asHost } from './host.ts';
import { sendPacked } from './packed.ts';
import { type ApiParts, addressOf, rateLimit } from './requests.ts';
import type { ladderRoutes } from './routes/ladders.ts';
import { Turns } from './turns.ts';

export type LadderRoute = keyof typeof ladderRoutes;

export function ladderHandlers(parts: ApiParts): Handlers<LadderRoute> {
  const { database } = parts;
  // A table or a replay can be large. This is room for several classes behind one address.
  const limitReading = rateLimit(1200, 60);
  const turns = new Turns();
  const nameIn = (context: Context): string => context.req.param('name') ?? '';
  return {
    'GET /ladders': async () => [{ ladders: await database.read(listLadders) }, 200],
    'GET /ladders/{name}': async (context) => {
      await limitReading(addressOf(context, parts));
      return [await database.read((transaction) => readLadder(transaction, nameIn(context))), 200];
    },
    'GET /ladders/{name}/replays/{id}': async (context) => {
      const [address, id] = [addressOf(context, parts), context.req.param('id') ?? ''];
      await limitReading(address);
      const packed = await database.read((transaction) => readLadderReplay(transaction, nameIn(context), id));
      return sendPacked(context, packed, (unpack) => turns.take(address, unpack));
    },
    'DELETE /host/ladders/{name}': async (context) => {
      await asHost(parts, (hosting) => removeLadder(hosting, nameIn(context)));
      await database.purge?.();
      return [undefined, 204];
    },
  };
}
