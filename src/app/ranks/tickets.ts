// Tickets are fetched ahead of play and kept on the device, so that starting a run never needs the network.
import { type Board, dailyOf, isOpen, standingBoards } from '../../ranking/boards.ts';
import { preference } from '../../stage/preferences.ts';
import { firstTryOf, today } from '../challenge/today.ts';
import { currentPlayer, dropAccount, tokenOf } from './players.ts';
import { callServer, findServer, Refused } from './server.ts';

interface Ticket {
  id: string;
  board: string;
  player: string;
  seed: string;
  fetchedAt: number;
}

const HOUR_MS = 60 * 60 * 1000;
const RENEW_AFTER_MS = HOUR_MS;
/** The server takes a ticket for a day. One that could not be renewed is still used while an hour of that is left. */
const USABLE_FOR_MS = 23 * HOUR_MS;
/** Spares for the board being played, since a restart is quicker than the network. */
const SPARES = 3;
const GRACE_MS = 400;

const stock = preference<Ticket[]>(
  'tickets',
  [],
  (stored) => Array.isArray(stored) && stored.every((ticket) => typeof ticket?.seed === 'string'),
);
const refills = new Map<string, Promise<void>>();

function ticketsFor(board: Board, youngerThan: number): Ticket[] {
  const { id } = currentPlayer();
  return stock.value.filter(
    (ticket) => ticket.board === board.name && ticket.player === id && Date.now() - ticket.fetchedAt < youngerThan,
  );
}

async function fetchTicket(board: Board, player: string): Promise<void> {
  const fetchedAt = Date.now();
  try {
    const call = { method: 'POST', token: await tokenOf(player), body: { board: board.name } };
    const { ticket: id, seed } = await callServer<{ ticket: string; seed: string }>('tickets', call);
    const isRenewed = (old: Ticket): boolean =>
      old.board === board.name && old.player === player && fetchedAt - old.fetchedAt >= RENEW_AFTER_MS;
    const kept = stock.value.filter((old) => !isRenewed(old) && fetchedAt - old.fetchedAt < USABLE_FOR_MS);
    stock.value = [...kept, { id, board: board.name, player, seed, fetchedAt }];
  } catch (error) {
    if (error instanceof Refused && error.status === 401) forgetAccount(player);
    throw error;
  }
}

/** The server no longer knows the player, so their tickets are worthless too. */
export function forgetAccount(player: string): void {
  dropAccount(player);
  stock.value = stock.value.filter((ticket) => ticket.player !== player);
}

/** Refills of one board take turns, so that none fetches what another is fetching. */
function refill(board: Board, wanted: number): Promise<void> {
  const turn = async (): Promise<void> => {
    if (!(await findServer())) return;
    for (let lacking = wanted - ticketsFor(board, RENEW_AFTER_MS).length; lacking > 0; lacking--)
      await fetchTicket(board, currentPlayer().id);
  };
  // Without a ticket a run counts on the device alone, and the next refill tries again.
  const next = (refills.get(board.name) ?? Promise.resolve()).then(turn).catch(() => undefined);
  refills.set(board.name, next);
  return next;
}

export async function stockTickets(): Promise<void> {
  const boards = standingBoards().filter(isOpen);
  const dailies = boards.flatMap((board) =>
    firstTryOf(board.game.id, today()) ? [] : (dailyOf(board, today()) ?? []),
  );
  for (const board of [...boards, ...dailies]) await refill(board, 1);
}

export function takeTicket(board: Board): Ticket | undefined {
  const [ticket] = ticketsFor(board, USABLE_FOR_MS);
  // A player has only one ticket for a daily, and it is still good if this run is left untouched.
  if (board.day) return ticket;
  stock.value = stock.value.filter((other) => other !== ticket);
  refill(board, SPARES);
  return ticket;
}

/** On a first visit by a direct link there is no stock yet. A nearby server fills it within a page's loading time. */
export async function ticketOnItsWay(board: Board): Promise<void> {
  if (ticketsFor(board, USABLE_FOR_MS).length > 0) return;
  await Promise.race([refill(board, 1), new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
}
