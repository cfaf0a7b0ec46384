// One seat of a room, filled from outside the server over the protocol that pages use.
import { messageOf, RecadeError } from '../core/errors.ts';
import { logicOf } from '../library/any-game.ts';
import { RoomBot, type TakeTurn } from '../rooms/client/bot.ts';
import { RoomClient } from '../rooms/client/client.ts';
import { type LinkState, NoSocket, RoomLink, RoomRefusal } from '../rooms/client/link.ts';
import { type Reservation, ROOM_PROTOCOL, type ServerMessage, type Snapshot } from '../rooms/protocol.ts';
import { byPoints, placeAmong } from '../rooms/standing.ts';
import { freshSeed } from '../runs/fresh-seed.ts';

const REQUEST_MS = 5000;
/** A room that was reached before is waited for this long, as through its server's restart. */
const OUTAGE_MS = 60_000;

export interface RoomAddress {
  /** The arcade's address, with its final slash. */
  base: string;
  code: string;
}

export interface SeatResult {
  name: string;
  place: number;
  points: number;
}

interface SeatOptions extends RoomAddress {
  /** Is asked again whenever a name is taken. */
  nextName(): string;
  takeTurn: TakeTurn;
  onMessage?(message: ServerMessage, client: RoomClient): void;
}

class NoServer extends Error {}

export function readRoomLink(link: string): RoomAddress {
  const url = URL.parse(link.trim());
  const code = /^#\/room\/([a-z]+)/i.exec(url?.hash ?? '')?.[1];
  if (url && code && /^https?:$/.test(url.protocol)) return { base: new URL('.', url).href, code: code.toUpperCase() };
  throw new RecadeError('bad-argument', "Give the room's whole link, such as 'http://192.168.1.20:4600/#/room/BKMPZ'.");
}

async function reserve(options: SeatOptions, key: string): Promise<Reservation> {
  const { base, code, nextName } = options;
  const response = await fetch(`${base}api/v1/rooms/${code}/seats`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ protocol: ROOM_PROTOCOL, key, role: 'player', name: nextName() }),
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch(() => Promise.reject(new NoServer(`The server at ${base} is out of reach.`)));
  const answer = await response.json().catch(() => Promise.reject(new NoServer(`${base} is not a Recade server.`)));
  if (response.ok) return answer;
  if (answer.code === 'name-taken') return reserve(options, key);
  throw response.status >= 500 || response.status === 429
    ? new Error(answer.detail)
    : new RoomRefusal(answer.code, answer.detail);
}

function resultIn({ members }: Snapshot, id: number | null): SeatResult | undefined {
  const own = members.find((member) => member.id === id);
  const players = members.filter(({ plays }) => plays);
  return own && { name: own.name, place: placeAmong(own, players, byPoints), points: own.points };
}

/** Plays until the podium, and leaves. One that stands already is waited out, for the host to play again. */
export function fillSeat(options: SeatOptions): Promise<SeatResult> {
  return new Promise((resolve, reject) => {
    const key = freshSeed(32);
    let hasSeenRounds = false;
    let lostAt = Number.POSITIVE_INFINITY;
    function follow(snapshot: Snapshot): void {
      const result = snapshot.phase === 'podium' && hasSeenRounds && resultIn(snapshot, client.member);
      hasSeenRounds ||= snapshot.phase !== 'podium';
      const isAwaited = snapshot.waitMs !== null && !snapshot.members.find(({ id }) => id === client.member)?.isReady;
      if (isAwaited) client.send({ type: 'ready' });
      if (!result) return;
      client.leave();
      link.close();
      resolve(result);
    }
    function onState(state: LinkState): void {
      if (state.kind === 'connected') lostAt = Number.POSITIVE_INFINITY;
      if (state.kind === 'refused') reject(new RecadeError('bad-argument', state.reason));
      if (state.kind !== 'reconnecting') return;
      lostAt = Math.min(lostAt, performance.now());
      const isWrongAddress = !client.snapshot && (state.cause instanceof NoServer || state.cause instanceof NoSocket);
      if (!isWrongAddress && performance.now() - lostAt < OUTAGE_MS) return;
      link.close();
      reject(new RecadeError('not-found', state.cause ? messageOf(state.cause) : 'The room does not answer.'));
    }
    const client: RoomClient = new RoomClient({
      now: () => performance.now(),
      loadGame: (id) => logicOf(id).game,
      onMessage(message): void {
        options.onMessage?.(message, client);
        if (message.type === 'room') follow(message);
        bot.play().catch(reject);
      },
    });
    const bot = new RoomBot(client, options.takeTurn);
    const link = new RoomLink(client, { base: options.base, reserve: () => reserve(options, key), onState });
  });
}
