// The one place where a client meets Colyseus.
import { Client, type Room } from 'colyseus.js';
import { RecadeError } from '../../core/errors.ts';
import { type Message, msg, verbatim } from '../../core/message.ts';
import { CHANNEL, PULSE_MS, REFUSALS, type RefusalCode, type Reservation, type ServerMessage } from '../protocol.ts';
import type { RoomClient } from './client.ts';

const SILENCE_MS = 3 * PULSE_MS;
const RETRY_MS = { first: 250, most: 2000 };

/** The room said no, and would again. */
export class RoomRefusal extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

export class NoSocket extends RecadeError {
  constructor() {
    super('not-found', msg('No WebSocket can be opened to the room. A proxy in between must pass them on.'));
  }
}

export type LinkState =
  | { kind: 'connecting' }
  | { kind: 'connected' }
  | { kind: 'reconnecting'; cause: unknown }
  | { kind: 'refused'; code: string; reason: Message };

interface LinkOptions {
  /** The arcade's address, with its final slash. */
  base: string;
  /** Throws a RoomRefusal, or anything else if trying again may help. */
  reserve(): Promise<Reservation>;
  onState(state: LinkState): void;
}

function isRefusalCode(code: string): code is RefusalCode {
  return Object.hasOwn(REFUSALS, code);
}

/** Keeps a client connected to its room, through dropped lines and restarted servers, until it is refused or closed. */
export class RoomLink {
  private room: Room | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Numbers the tries, so that one that was given up is ignored when it answers after all. */
  private tries = 0;
  private retryMs = RETRY_MS.first;

  constructor(
    private readonly client: RoomClient,
    private readonly options: LinkOptions,
  ) {
    this.connect();
  }

  close(): void {
    this.tries++;
    clearTimeout(this.timer);
    this.client.attach(undefined);
    this.room?.removeAllListeners();
    // Messages that are still on their way need a listener, or the library warns of them.
    this.room?.onMessage(CHANNEL, () => undefined);
    this.room?.connection.close();
    this.room = undefined;
  }

  private async connect(): Promise<void> {
    const attempt = ++this.tries;
    const { base, reserve } = this.options;
    this.expectSoon();
    try {
      const reservation = await reserve();
      if (attempt !== this.tries) return;
      const seat = { ...reservation, room: { ...reservation.room, clients: 0, maxClients: 0 } };
      const room = await new Client(`${base}api/v1/rooms/socket`)
        .consumeSeatReservation(seat)
        .catch(() => Promise.reject(new NoSocket()));
      if (attempt === this.tries) this.use(room);
      else room.connection.close();
    } catch (error) {
      if (attempt !== this.tries) return;
      if (error instanceof RoomRefusal) this.refuse(error.code, error.message);
      else this.retry(error);
    }
  }

  private use(room: Room): void {
    const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
    this.room = room;
    room.onMessage(CHANNEL, (bytes: Uint8Array) => this.hear(JSON.parse(decoder.decode(bytes))));
    room.onLeave(() => this.retry(undefined));
    this.client.attach((message) => room.sendBytes(CHANNEL, encoder.encode(JSON.stringify(message))));
  }

  private hear(message: ServerMessage): void {
    const attempt = this.tries;
    if (message.type === 'goodbye') {
      this.refuse(message.reason);
      return;
    }
    this.expectSoon();
    this.client.receive(message).catch((error: unknown) => attempt === this.tries && this.retry(error));
    if (message.type !== 'welcome') return;
    this.retryMs = RETRY_MS.first;
    this.options.onState({ kind: 'connected' });
  }

  /** A line that has died often says nothing of it. */
  private expectSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(undefined), SILENCE_MS);
  }

  private retry(cause: unknown): void {
    this.close();
    this.timer = setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(RETRY_MS.most, 2 * this.retryMs);
    this.options.onState({ kind: 'reconnecting', cause });
  }

  private refuse(code: string, detail = ''): void {
    this.close();
    this.options.onState({ kind: 'refused', code, reason: isRefusalCode(code) ? REFUSALS[code] : verbatim(detail) });
  }
}
