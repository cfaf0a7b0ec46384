import { TICKS_PER_SECOND } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { MOST_TICKS } from '../../formats/limits.ts';
import { findBoard } from '../../ranking/boards.ts';
import type { Log } from '../log.ts';
import { Problem } from '../problem.ts';
import { type FoundEntry, findEntry, leaderboardIn } from '../storage/boards.ts';
import type { Database, Transaction } from '../storage/database.ts';
import type { Player } from '../storage/players.ts';
import type { Submission } from '../verifier.ts';
import type { Accepted } from '../verify-worker.ts';
import { TICKET_LIFE_MS, type Ticket } from './tickets.ts';

/** Servers that share a database do not share a clock. */
const CLOCK_SLACK_MS = 1000;

interface Receipt {
  id: number;
  rank: number;
  value: number;
}

async function ticketOf({ sql }: Transaction, id: string, player: Player): Promise<Ticket> {
  const ticket = /^\w+$/.test(id)
    ? await sql.selectFrom('tickets').selectAll().where('id', '=', id).executeTakeFirst()
    : undefined;
  if (!ticket) throw new Problem(404, 'unknown-ticket', msg('There is no such ticket.'));
  if (ticket.player !== player.id) throw new Problem(403, 'not-yours', msg("The ticket is another player's."));
  return ticket;
}

async function receiptFor({ entry, leaderboard }: FoundEntry): Promise<Receipt> {
  const rank = await leaderboard.rankOf(entry);
  if (rank === undefined) throw new Error(`Entry ${entry.id} is not on its board.`);
  return { id: entry.id, rank, value: leaderboard.flip(entry.merit) };
}

/** The ticket is read again under the write lock, so that two servers cannot both spend it. */
async function enter(
  transaction: Transaction,
  ticketId: string,
  player: Player,
  run: Accepted,
  now: number,
): Promise<{ receipt: Receipt; isNew: boolean }> {
  const { sql } = transaction;
  const ticket = await ticketOf(transaction, ticketId, player);
  if (ticket.entry !== null) {
    if (ticket.run_hash !== run.hash)
      throw new Problem(409, 'ticket-used', msg('The ticket has been used for another run.'));
    const found = await findEntry(transaction, ticket.entry);
    if (!found)
      throw new Problem(409, 'ticket-used', msg("The ticket has been used, and the run's entry was deleted."));
    return { receipt: await receiptFor(found), isNew: false };
  }
  // The name may have changed while the run was being verified.
  const { name } = await sql.selectFrom('players').select('name').where('id', '=', player.id).executeTakeFirstOrThrow();
  const leaderboard = leaderboardIn(transaction, findBoard(ticket.board));
  const [entry] = await leaderboard.add([{ owner: player.id, name, value: run.value, at: now, imported: false }]);
  await sql.insertInto('replays').values({ entry: entry.id, packed: run.packed }).execute();
  await sql.updateTable('tickets').set({ entry: entry.id, run_hash: run.hash }).where('id', '=', ticket.id).execute();
  return { receipt: await receiptFor({ entry, leaderboard }), isNew: true };
}

/** Replays a run and enters it. One that was entered before gets the same receipt, and is not new. */
export async function submit(
  { database, log, now }: { database: Database; log: Log; now(): number },
  player: Player,
  submission: Submission,
): Promise<{ receipt: Receipt; isNew: boolean }> {
  const arrived = now();
  const ticketId = await submission.ticket();
  const { board, seed, issued_at, entry } = await database.read((transaction) =>
    ticketOf(transaction, ticketId, player),
  );
  const age = arrived - issued_at;
  if (entry === null && age > TICKET_LIFE_MS)
    throw new Problem(410, 'ticket-expired', msg('The ticket is more than a day old.'));
  // A repeat is only compared with the run that was entered, whatever this server's clock says.
  const mostTicks = entry === null ? ((age + CLOCK_SLACK_MS) / 1000) * TICKS_PER_SECOND : MOST_TICKS;
  const run = await submission.judge({ board, seed, mostTicks });
  const entered = await database.write((transaction) => enter(transaction, ticketId, player, run, now()));
  if (entered.isNew) log.info({ player: player.id, board, ...entered.receipt }, 'run entered');
  return entered;
}
