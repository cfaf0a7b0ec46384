// Runs that go to a published level or to a teacher. They are stored first, so that they arrive later if the server is away.
import { signal } from '@preact/signals';
import type { Replay } from '../../formats/replay.ts';
import { openStore } from '../device/key-value-store.ts';
import { pupilProfile } from '../device/profile.ts';
import { followRefusal, tokenOf } from '../players/accounts.ts';
import { callServer, findServer, Refused } from '../server.ts';

export interface UnsentTry {
  /** The run's id. A later state of a run takes the place of an earlier one. */
  id: string;
  player: string;
  to: { level: string } | { assignment: string; item: number };
  replay: Replay;
}

export type TryDelivery =
  | { state: 'sending' | 'waiting' }
  | { state: 'taken'; rank?: number | null; won?: boolean }
  | { state: 'refused'; reason: string };

export const unsentTries = openStore('tries');
/** By the run's id. */
export const deliveries = signal<Readonly<Record<string, TryDelivery>>>({});
/** One at a time, so that a run's states arrive in order. */
let sending: Promise<unknown> = Promise.resolve();

export async function listUnsentTries(): Promise<UnsentTry[]> {
  return (await unsentTries.entries()).map(([, unsent]) => unsent as UnsentTry);
}

async function deliver({ id, player, to, replay }: UnsentTry): Promise<TryDelivery> {
  const token = await tokenOf(player).catch(() => undefined);
  if (!token) return { state: 'waiting' };
  try {
    const call = { token, body: { id, replay: { ...replay } } };
    const answer = await ('level' in to
      ? callServer('POST /levels/{id}/tries', { ...call, params: { id: to.level } })
      : callServer('POST /classes/{code}/assignments/{id}/items/{item}/tries', {
          ...call,
          params: { code: pupilProfile?.class ?? '', id: to.assignment, item: to.item },
        }));
    return { state: 'taken', ...answer };
  } catch (error) {
    followRefusal(token, error);
    return error instanceof Refused ? { state: 'refused', reason: error.message } : { state: 'waiting' };
  }
}

async function send(unsent: UnsentTry): Promise<void> {
  const delivery = await deliver(unsent);
  const stored = await unsentTries.get(unsent.id).catch(() => undefined);
  const isOvertaken = stored !== undefined && JSON.stringify(stored) !== JSON.stringify(unsent);
  if (isOvertaken) return;
  deliveries.value = { ...deliveries.value, [unsent.id]: delivery };
  if (delivery.state !== 'waiting') await unsentTries.remove(unsent.id).catch(() => undefined);
}

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = sending.then(work);
  sending = done.catch(() => undefined);
  return done;
}

export async function handIn(unsent: UnsentTry): Promise<void> {
  deliveries.value = { ...deliveries.value, [unsent.id]: { state: 'sending' } };
  // Where nothing can be stored, it gets this one chance.
  await unsentTries.put(unsent.id, unsent).catch(() => undefined);
  await inTurn(() => send(unsent));
}

export function sendTries(): Promise<void> {
  return inTurn(async () => {
    const waiting = await listUnsentTries();
    if (waiting.length > 0 && (await findServer())) for (const unsent of waiting) await send(unsent);
  });
}
