import { computed } from '@preact/signals';
import { sendTries } from '../play/tries.ts';
import { checkAccount } from '../players/accounts.ts';
import { currentPlayer, currentToken } from '../players/players.ts';
import { stockTickets } from '../players/tickets.ts';
import { sendWaiting } from './outbox.ts';

const EVERY_MS = 60_000;

/** Follows the account, keeps tickets in stock, and sends the runs that are waiting, whenever a server can be reached. */
export function keepInTouch(): void {
  const catchUp = (): void => {
    if (!document.hidden)
      Promise.allSettled([checkAccount(currentPlayer()), stockTickets(), sendWaiting(), sendTries()]);
  };
  // An import can give the same player another account, which has no tickets yet.
  computed(() => `${currentPlayer().id} ${currentToken()}`).subscribe(catchUp);
  window.addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  setInterval(catchUp, EVERY_MS);
}
