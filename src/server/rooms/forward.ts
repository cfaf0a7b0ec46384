// Passes a visitor on to the server that has their room, so that a proxy may send them to any.

import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { msg } from '../../core/message.ts';
import type { Reservation } from '../../rooms/protocol.ts';
import { busy, Problem } from '../problem.ts';
import type { ServerEntry } from './directory.ts';

export const FORWARDED_HEADER = 'X-Recade-Forwarded';
const PATIENCE_MS = 4000;

function outOfReach(): never {
  throw busy(msg("The room's server is out of reach. If it has stopped, the room comes back in a few seconds."));
}

export async function forwardSeat(owner: ServerEntry, code: string, visitor: object): Promise<Reservation> {
  const response = await fetch(`http://${owner.host}:${owner.port}/api/v1/rooms/${code}/seats`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', [FORWARDED_HEADER]: owner.secret },
    body: JSON.stringify(visitor),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(outOfReach);
  const answer = await response.json().catch(outOfReach);
  if (response.ok) return answer;
  throw new Problem(response.status, answer.code, answer.message);
}

/** From here on the bytes pass both ways unread, until either end closes. */
export function forwardSocket(owner: ServerEntry, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const line = connect({ host: owner.host.replace(/[[\]]/g, ''), port: owner.port, noDelay: true });
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  line.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
  line.write(head);
  // The owner pings every few seconds, so a longer silence means that it has gone.
  line.setTimeout(3 * PATIENCE_MS, () => line.destroy());
  pipeline(socket, line, socket, () => {
    socket.destroy();
    line.destroy();
  });
}
