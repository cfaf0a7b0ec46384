import { computed } from '@preact/signals';
import { sendWaiting } from './outbox.ts';
import { currentPlayer } from './players.ts';
import { stockTickets } from './tickets.ts';

const EVERY_MS = 60_000;

/** Keeps tickets in stock, and sends the runs that are waiting, whenever a server can be reached. */
export function keepInTouch(): void {
  const catchUp = (): void => {
    if (!document.hidden) Promise.allSettled([stockTickets(), sendWaiting()]);
  };
  computed(() => currentPlayer().id).subscribe(catchUp);
  window.addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  setInterval(catchUp, EVERY_MS);
}
