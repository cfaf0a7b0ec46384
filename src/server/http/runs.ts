import type { Context } from 'hono';
import { msg } from '../../core/message.ts';
import { Problem } from '../problem.ts';
import { submit } from '../services/runs.ts';
import { hidesReplays } from '../services/tickets.ts';
import { type FoundEntry, findEntry } from '../storage/boards.ts';
import type { Transaction } from '../storage/database.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { sendPacked } from './packed.ts';
import { type ApiParts, addressOf, rateLimit, readBody } from './requests.ts';
import { Turns } from './turns.ts';

/** Room for the most inputs that a run can have. */
const MOST_BODY_BYTES = 8 * 1024 * 1024;

export async function requestedEntry(transaction: Transaction, context: Context): Promise<FoundEntry> {
  const id = context.req.param('id') ?? '';
  const found = /^\d{1,15}$/.test(id) ? await findEntry(transaction, Number(id)) : undefined;
  if (found) return found;
  throw new Problem(404, 'not-found', msg('There is no such run.'));
}

export function runHandlers(parts: ApiParts): Handlers<RoutesUnder<'/runs'>> {
  const { database, verifier } = parts;
  const limit = rateLimit(120, 60);
  const turns = new Turns();
  return {
    'POST /runs': async (context, player) => {
      await limit(player.id);
      // A body that waits its turn is not read, so it costs neither memory nor time.
      const { receipt, isNew } = await turns.take(player.id, async () => {
        const body = await readBody(context, MOST_BODY_BYTES);
        return verifier.admit(body, (submission) => submit(parts, player, submission));
      });
      return isNew ? [receipt, 201] : [receipt, 200];
    },
    'GET /runs/{id}': async (context, player) => {
      const stored = await database.read(async (transaction) => {
        const { entry, leaderboard } = await requestedEntry(transaction, context);
        if (entry.owner !== player?.id && hidesReplays(leaderboard.board, parts.now())) {
          throw new Problem(403, 'private', msg("A daily's replays are private until its tickets have expired."));
        }
        return transaction.sql.selectFrom('replays').select('packed').where('entry', '=', entry.id).executeTakeFirst();
      });
      if (!stored) throw new Problem(404, 'not-found', msg('An imported entry has no replay.'));
      return sendPacked(context, stored.packed, (unpack) => turns.take(addressOf(context, parts), unpack));
    },
    'GET /runs/{id}/player': async (context) => {
      const { entry } = await database.read((transaction) => requestedEntry(transaction, context));
      return [{ name: entry.name }, 200];
    },
    'DELETE /runs/{id}': async (context, player) => {
      await database.write(async (transaction) => {
        const { entry, leaderboard } = await requestedEntry(transaction, context);
        if (entry.owner !== player.id) throw new Problem(403, 'not-yours', msg('Only its owner can delete an entry.'));
        await leaderboard.remove(entry);
      });
      return [undefined, 204];
    },
  };
}
