import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Context } from 'hono';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { findBoard } from '../../ranking/boards.ts';
import { MOST_FILE_BYTES, MOST_TICKS } from '../../runs/limits.ts';
import { type FoundEntry, findEntry, leaderboardIn } from '../storage/boards.ts';
import type { Transaction } from '../storage/database.ts';
import type { Player } from '../storage/players.ts';
import type { Submission } from '../verifier.ts';
import type { Accepted } from '../verify-worker.ts';
import { Problem } from './problem.ts';
import { type ApiParts, acceptsGzip, addressOf, askingPlayer, rateLimit, readBody, requirePlayer } from './requests.ts';
import type { Route } from './route.ts';
import { shapes } from './shapes.ts';
import { hidesReplays, TICKET_LIFE_MS, type Ticket } from './tickets.ts';
import { Turns } from './turns.ts';

/** Room for the most inputs that a run can have. */
const MOST_BODY_BYTES = 8 * 1024 * 1024;
/** Servers that share a database do not share a clock. */
const CLOCK_SLACK_MS = 1000;

interface Receipt {
  id: number;
  rank: number | undefined;
  value: number;
}

async function ticketOf({ sql }: Transaction, id: string, player: Player): Promise<Ticket> {
  const ticket = /^\w+$/.test(id)
    ? await sql.selectFrom('tickets').selectAll().where('id', '=', id).executeTakeFirst()
    : undefined;
  if (!ticket) throw new Problem(404, 'unknown-ticket', 'There is no such ticket.');
  if (ticket.player !== player.id) throw new Problem(403, 'not-yours', "The ticket is another player's.");
  return ticket;
}

async function receiptFor({ entry, leaderboard }: FoundEntry): Promise<Receipt> {
  return { id: entry.id, rank: await leaderboard.rankOf(entry), value: leaderboard.flip(entry.merit) };
}

/** The ticket is read again under the write lock, so that two servers cannot both spend it. */
async function enter(
  transaction: Transaction,
  ticketId: string,
  player: Player,
  run: Accepted,
  now: number,
): Promise<[Receipt, 200 | 201]> {
  const { sql } = transaction;
  const ticket = await ticketOf(transaction, ticketId, player);
  if (ticket.entry !== null) {
    if (ticket.run_hash !== run.hash)
      throw new Problem(409, 'ticket-used', 'The ticket has been used for another run.');
    const found = await findEntry(transaction, ticket.entry);
    if (!found) throw new Problem(409, 'ticket-used', "The ticket has been used, and the run's entry was deleted.");
    return [await receiptFor(found), 200];
  }
  // The name may have changed while the run was being verified.
  const { name } = await sql.selectFrom('players').select('name').where('id', '=', player.id).executeTakeFirstOrThrow();
  const leaderboard = leaderboardIn(transaction, findBoard(ticket.board));
  const [entry] = await leaderboard.add([{ owner: player.id, name, value: run.value, at: now, imported: false }]);
  await sql.insertInto('replays').values({ entry: entry.id, packed: run.packed }).execute();
  await sql.updateTable('tickets').set({ entry: entry.id, run_hash: run.hash }).where('id', '=', ticket.id).execute();
  return [await receiptFor({ entry, leaderboard }), 201];
}

async function submit(
  { database, log, now }: ApiParts,
  player: Player,
  submission: Submission,
): Promise<[Receipt, 200 | 201]> {
  const arrived = now();
  const ticketId = await submission.ticket();
  const { board, seed, issued_at, entry } = await database.read((transaction) =>
    ticketOf(transaction, ticketId, player),
  );
  const age = arrived - issued_at;
  if (entry === null && age > TICKET_LIFE_MS)
    throw new Problem(410, 'ticket-expired', 'The ticket is more than a day old.');
  // A repeat is only compared with the run that was entered, whatever this server's clock says.
  const mostTicks = entry === null ? ((age + CLOCK_SLACK_MS) / 1000) * TICKS_PER_SECOND : MOST_TICKS;
  const run = await submission.judge({ board, seed, mostTicks });
  const [receipt, status] = await database.write((transaction) => enter(transaction, ticketId, player, run, now()));
  if (status === 201) log.info({ player: player.id, board, ...receipt }, 'run entered');
  return [receipt, status];
}

async function requestedEntry(transaction: Transaction, context: Context): Promise<FoundEntry> {
  const id = context.req.param('id') ?? '';
  const found = /^\d{1,15}$/.test(id) ? await findEntry(transaction, Number(id)) : undefined;
  if (found) return found;
  throw new Problem(404, 'not-found', 'There is no such run.');
}

export function runRoutes(parts: ApiParts): Route[] {
  const { database, verifier } = parts;
  const limit = rateLimit(120, 60);
  const turns = new Turns();
  return [
    {
      method: 'post',
      path: '/runs',
      summary: 'Hand in a finished run. The server replays it, and takes the value from its own result.',
      token: 'required',
      body: shapes.submission,
      answers: { 200: shapes.receipt, 201: shapes.receipt },
      async handle(context): Promise<Response> {
        const player = await requirePlayer(context, parts);
        await limit(player.id);
        // A body that waits its turn is not read, so it costs neither memory nor time.
        return turns.take(player.id, async () => {
          const body = await readBody(context, MOST_BODY_BYTES);
          return context.json(...(await verifier.admit(body, (submission) => submit(parts, player, submission))));
        });
      },
    },
    {
      method: 'get',
      path: '/runs/{id}',
      summary: "An entry's replay. A daily's is its owner's alone until the daily's tickets have expired.",
      token: 'optional',
      answers: { 200: shapes.replay },
      async handle(context): Promise<Response> {
        const player = await askingPlayer(context, parts);
        const stored = await database.read(async (transaction) => {
          const { entry, leaderboard } = await requestedEntry(transaction, context);
          if (entry.owner !== player?.id && hidesReplays(leaderboard.board, parts.now())) {
            throw new Problem(403, 'private', "A daily's replays are private until its tickets have expired.");
          }
          return transaction.sql
            .selectFrom('replays')
            .select('packed')
            .where('entry', '=', entry.id)
            .executeTakeFirst();
        });
        if (!stored) throw new Problem(404, 'not-found', 'An imported entry has no replay.');
        const packed = Buffer.from(stored.packed, 'base64');
        const headers = { 'Content-Type': 'application/json', Vary: 'Accept-Encoding' };
        if (acceptsGzip(context)) return context.body(packed, 200, { ...headers, 'Content-Encoding': 'gzip' });
        const unpack = (): Promise<Buffer<ArrayBuffer>> =>
          promisify(gunzip)(packed, { maxOutputLength: MOST_FILE_BYTES });
        return context.body(await turns.take(addressOf(context, parts), unpack), 200, headers);
      },
    },
    {
      method: 'delete',
      path: '/runs/{id}',
      summary: 'Delete an entry of your own.',
      token: 'required',
      answers: { 204: null },
      async handle(context): Promise<Response> {
        const player = await requirePlayer(context, parts);
        await database.write(async (transaction) => {
          const { entry, leaderboard } = await requestedEntry(transaction, context);
          if (entry.owner !== player.id) throw new Problem(403, 'not-yours', 'Only its owner can delete an entry.');
          await leaderboard.remove(entry);
        });
        return context.body(null, 204);
      },
    },
  ];
}
