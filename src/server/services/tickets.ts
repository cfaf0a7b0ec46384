import { msg } from '../../core/message.ts';
import { type Board, isOpen } from '../../ranking/boards.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { Problem } from '../problem.ts';
import type { Transaction } from '../storage/database.ts';
import type { Tables } from '../storage/schema.ts';

export type Ticket = Tables['tickets'];

const DAY_MS = 24 * 60 * 60 * 1000;
export const TICKET_LIFE_MS = DAY_MS;
/** A spent ticket is kept for a while, so that a run sent again still finds its entry. */
const TICKET_MEMORY_MS = 7 * DAY_MS;

/** A daily is open on its date and the days either side, in UTC, which covers every player's calendar. */
function windowOf(day: string): { opens: number; closes: number } {
  return { opens: Date.parse(day) - DAY_MS, closes: Date.parse(day) + 2 * DAY_MS };
}

/** Until a daily's last ticket has expired, a copy of a replay could be handed in. */
export function hidesReplays({ day }: Board, now: number): boolean {
  return day !== null && now < windowOf(day).closes + TICKET_LIFE_MS;
}

export function checkOpen(board: Board, now: number): void {
  if (!isOpen(board))
    throw new Problem(422, 'closed', msg('{board} has older rules, and takes no more runs.', { board: board.name }));
  const window = board.day && windowOf(board.day);
  if (window && (now < window.opens || now >= window.closes)) {
    throw new Problem(
      422,
      'closed',
      msg("{day} is more than a day from the server's date.", { day: String(board.day) }),
    );
  }
}

/** A player has one ticket for a daily, so that only one try can count. */
export async function issue({ sql }: Transaction, player: string, board: Board, now: number): Promise<Ticket> {
  await sql
    .deleteFrom('tickets')
    .where('issued_at', '<', now - TICKET_MEMORY_MS)
    .execute();
  const own = sql.selectFrom('tickets').selectAll().where('player', '=', player).where('board', '=', board.name);
  const earlier = board.day ? await own.executeTakeFirst() : undefined;
  if (earlier) return earlier;
  const seed = board.day ? board.shortName : freshSeed(20);
  const ticket = { id: freshSeed(24), player, board: board.name, seed, issued_at: now, entry: null, run_hash: null };
  await sql.insertInto('tickets').values(ticket).execute();
  return ticket;
}
