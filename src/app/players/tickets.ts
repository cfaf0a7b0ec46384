// Tickets are fetched ahead of play and kept on the device, so that starting a run never needs the network.
import { preference } from '../../engine/preferences.ts';
import { type Board, dailyOf, isOpen, standingBoards } from '../../ranking/boards.ts';
import { firstTryOf, today } from '../challenge/today.ts';
import { callServer, findServer } from '../server.ts';
import { followRefusal, tokenOf } from './accounts.ts';
import { currentPlayer, currentToken, playerWithId } from './players.ts';

interface Ticket {
  id: string;
  board: string;
  /** Who asked for it. Only `account` says who can use it, since a player's account can change. */
  player: string;
  /** The token of the account that it was given to. The first release did not store it. */
  account?: string;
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

/** Gives each ticket from the first release to the account that its player has now. */
function adoptOldTickets(): void {
  if (stock.value.every(({ account }) => account)) return;
  stock.value = stock.value
    .map((ticket) => ({ ...ticket, account: ticket.account ?? playerWithId(ticket.player)?.account?.token }))
    .filter(({ account }) => account);
}

function ticketsFor(board: Board, youngerThan: number): Ticket[] {
  adoptOldTickets();
  const token = currentToken();
  return stock.value.filter(
    (ticket) => ticket.board === board.name && ticket.account === token && Date.now() - ticket.fetchedAt < youngerThan,
  );
}

async function fetchTicket(board: Board, player: string): Promise<void> {
  const fetchedAt = Date.now();
  const token = await tokenOf(player);
  if (!token || playerWithId(player)?.barred) return;
  try {
    const { ticket: id, seed } = await callServer('POST /tickets', { token, body: { board: board.name } });
    const isRenewed = (old: Ticket): boolean =>
      old.board === board.name && old.account === token && fetchedAt - old.fetchedAt >= RENEW_AFTER_MS;
    const kept = stock.value.filter((old) => !isRenewed(old) && fetchedAt - old.fetchedAt < USABLE_FOR_MS);
    stock.value = [...kept, { id, board: board.name, player, account: token, seed, fetchedAt }];
  } catch (error) {
    followRefusal(token, error);
    throw error;
  }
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
  adoptOldTickets();
  const boards = standingBoards.filter(isOpen);
  const dailies = boards.flatMap((board) => dailyOf(board, today()) ?? []);
  const unplayed = dailies.filter(({ game, mode }) => !firstTryOf(game, mode, today()));
  for (const board of [...boards, ...unplayed]) await refill(board, 1);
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
