import { signal } from '@preact/signals';
import { messageOf } from '../../core/errors.ts';
import type { Replay } from '../../runs/replay.ts';
import { notify, notifyProblem } from '../../stage/widgets/toast.tsx';
import { openShelf } from '../device/shelf.ts';
import { tokenOf } from './players.ts';
import { callServer, findServer, Refused } from './server.ts';
import { forgetAccount } from './tickets.ts';

export interface Parcel {
  ticket: string;
  player: string;
  replay: Replay;
}

export type Delivery =
  { state: 'entered'; id: number; rank: number } | { state: 'waiting' } | { state: 'refused'; reason: string };

/** Finished runs that the server has not yet answered for, by ticket. */
export const outbox = openShelf('outbox');
/** Counts the runs that the server has taken, so that a board on show can follow. */
export const delivered = signal(0);
const underWay = new Set<string>();

/** Sending twice is harmless: the server answers a repeat with the same entry. */
async function deliver({ ticket, player, replay }: Parcel): Promise<Delivery> {
  let delivery: Delivery;
  try {
    const call = { method: 'POST', token: await tokenOf(player), body: { ticket, replay } };
    const { id, rank } = await callServer<{ id: number; rank: number }>('runs', call);
    delivery = { state: 'entered', id, rank };
    delivered.value++;
  } catch (error) {
    if (!(error instanceof Refused)) return { state: 'waiting' };
    if (error.status === 401) forgetAccount(player);
    delivery = {
      state: 'refused',
      reason: error.status === 401 ? 'It no longer knows this player.' : messageOf(error),
    };
  }
  await outbox.remove(ticket).catch(() => undefined);
  return delivery;
}

/** The run is stored first, so that it is sent later if the page closes or the server is away. */
export async function send(parcel: Parcel): Promise<Delivery> {
  underWay.add(parcel.ticket);
  const kept = await outbox.put(parcel.ticket, parcel).then(
    () => true,
    () => false,
  );
  const delivery = await deliver(parcel);
  underWay.delete(parcel.ticket);
  return delivery.state === 'waiting' && !kept
    ? { state: 'refused', reason: 'It is out of reach, and this browser cannot keep the run.' }
    : delivery;
}

export async function sendWaiting(): Promise<void> {
  if (!(await findServer())) return;
  for (const [ticket, parcel] of await outbox.entries()) {
    if (underWay.has(ticket)) continue;
    const delivery = await send(parcel as Parcel);
    if (delivery.state === 'waiting') return;
    if (delivery.state === 'entered') notify(`An earlier run has reached the server, at rank ${delivery.rank}.`);
    else notifyProblem(`The server did not take an earlier run. ${delivery.reason}`);
  }
}
