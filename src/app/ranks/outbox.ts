import { signal } from '@preact/signals';
import { causeOf } from '../../core/errors.ts';
import type { Replay } from '../../formats/replay.ts';
import { t } from '../../ui/text.ts';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import { openStore } from '../device/key-value-store.ts';
import { followRefusal, tokenOf } from '../players/accounts.ts';
import { playerWithId, playerWithToken } from '../players/players.ts';
import { downloadReplay } from '../replays/download.ts';
import { callServer, findServer, Refused } from '../server.ts';
import { type Delivery, notePlacing } from './placings.ts';

export interface UnsentRun {
  ticket: string;
  player: string;
  /** The token of the account that the ticket was given to. The first release did not store it. */
  account?: string;
  replay: Replay;
}

/** Finished runs that the server has not yet answered for, by ticket. */
export const outbox = openStore('outbox');
/** Counts the runs that the server has taken, so that a board on show can follow. */
export const delivered = signal(0);
const underWay = new Set<string>();

/** A run goes in under the account that has its ticket, whichever account its player has by now. */
async function deliver({ ticket, player, account, replay }: UnsentRun): Promise<Delivery> {
  const token = account ?? playerWithId(player)?.account?.token;
  if (!token) return { state: 'refused', reason: t('Its player is no longer on this device.') };
  try {
    const owner = playerWithToken(token);
    if (owner) await tokenOf(owner.id);
    const { id, rank } = await callServer('POST /runs', { token, body: { ticket, replay: { ...replay } } });
    delivered.value++;
    return { state: 'entered', id, rank };
  } catch (error) {
    if (!(error instanceof Refused)) return { state: 'waiting' };
    followRefusal(token, error);
    if (error.status !== 401) return { state: 'refused', reason: t(causeOf(error)) };
    return { state: 'refused', reason: t('It no longer knows this player.') };
  }
}

/**
 * The run is stored first, so that it is sent later if the page closes or the server is away. Sending twice is
 * harmless: the server answers a repeat with the same entry.
 */
export async function send(unsent: UnsentRun): Promise<Delivery> {
  const { ticket, player, replay } = unsent;
  underWay.add(ticket);
  const isKept = await outbox.put(ticket, unsent).then(
    () => true,
    () => false,
  );
  let delivery = await deliver(unsent);
  if (delivery.state === 'waiting' && !isKept) {
    delivery = { state: 'refused', reason: t('It is out of reach, and this browser cannot keep the run.') };
  }
  await notePlacing({ player, seed: replay.seed }, { delivery });
  if (delivery.state !== 'waiting') await outbox.remove(ticket).catch(() => undefined);
  underWay.delete(ticket);
  // The player may have left the end screen, and a notice with a button waits until it is seen.
  if (delivery.state === 'refused') {
    const action = { label: t('Download it'), run: (): void => downloadReplay(replay) };
    notifyProblem(t('A finished run is not on the server. {reason}', { reason: delivery.reason }), action);
  }
  return delivery;
}

export async function sendWaiting(): Promise<void> {
  if (!(await findServer())) return;
  for (const [ticket, unsent] of await outbox.entries()) {
    if (underWay.has(ticket)) continue;
    const delivery = await send(unsent as UnsentRun);
    if (delivery.state === 'waiting') return;
    if (delivery.state === 'entered') {
      notify(t('An earlier run has reached the server, at rank {rank, number}.', { rank: delivery.rank }));
    }
  }
}
