// The one place where a room meets Colyseus, which gives it reserved seats and its sockets.
import { type Client, type ClientPrivate, ClientState, Room as ColyseusRoom, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { messageOf } from '../../core/errors.ts';
import { logicOf } from '../../library/any-game.ts';
import type { BotAdviser } from '../../rooms/client/coach.ts';
import type { Peer } from '../../rooms/host/peer.ts';
import { Room, type Visitor } from '../../rooms/host/room.ts';
import type { RoomState } from '../../rooms/host/state.ts';
import { CHANNEL, type ClientMessage, FRAME_MS, readClientMessage } from '../../rooms/protocol.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import type { Log } from '../log.ts';
import { Allowance } from './allowance.ts';
import { RoomSaver } from './saver.ts';
import type { RoomStore } from './store.ts';

/** A client that reads this far behind is taken for gone. */
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;
/** What comes before the bytes of each of our messages: their kind, and the channel's name with its length. */
const ENVELOPE = Buffer.from([Protocol.ROOM_DATA_BYTES, 0xa0 + CHANNEL.length, ...Buffer.from(CHANNEL)]);

export interface LiveRoomParts {
  store: RoomStore;
  log: Log;
  generatedNames: boolean;
  isOffensive(name: string): boolean;
  advise: BotAdviser;
}

interface Opening {
  code: string;
  /** What the database knows this live room by. */
  owner: string;
  state: RoomState;
  onClosed(): void;
}

interface Connection {
  peer: Peer;
  allowance: Allowance;
}

export class LiveRoom extends ColyseusRoom {
  override autoDispose = false;
  private room!: Room;
  private saver!: RoomSaver;
  private log!: Log;
  private opening!: Opening;
  private readonly connections = new Map<Client, Connection>();

  /** In place of `onCreate`, whose options the library copies. */
  open(opening: Opening, { store, log, generatedNames, isOffensive, advise }: LiveRoomParts): void {
    const saver = new RoomSaver(store, opening.code, opening.owner, log, () => this.disconnect());
    this.patchRate = 0;
    this.opening = opening;
    this.saver = saver;
    this.log = log;
    this.room = new Room(opening.state, {
      now: () => performance.now(),
      gameOf: (id) => logicOf(id).game,
      drawSeed: freshSeed,
      choosesNames: generatedNames,
      isOffensive,
      advise,
      save: (changed) => saver.save(changed),
      storeRound: (changed, replays) => saver.saveRound(changed, replays),
    });
    this.setSimulationInterval(() => this.update(), FRAME_MS);
  }

  /** Throws a RecadeError. */
  admit(visitor: Visitor, name: string | undefined): void {
    this.room.admit(visitor, name);
  }

  closeDown(): void {
    for (const peer of [...this.room.attendance.peers]) this.room.dismiss(peer, 'closed');
    this.disconnect();
  }

  expects(sessionId: string): boolean {
    return Object.hasOwn(this.reservedSeats, sessionId) && this.hasReservedSeat(sessionId);
  }

  override onJoin(client: Client, visitor: Visitor): void {
    const line = client.ref as WebSocket;
    const peer = this.room.connect(
      {
        send(message): void {
          if (line.bufferedAmount > MOST_UNSENT_BYTES) line.terminate();
          // The library's own encoder reuses its buffer, and would spoil messages that wait for a client to join.
          else client.enqueueRaw(Buffer.concat([ENVELOPE, Buffer.from(JSON.stringify(message))]));
        },
        close: () => client.leave(),
      },
      visitor,
    );
    this.connections.set(client, { peer, allowance: new Allowance(() => performance.now()) });
  }

  override onLeave(client: Client): void {
    const connection = this.connections.get(client);
    if (connection) this.room.disconnect(connection.peer);
    this.connections.delete(client);
  }

  override async onDispose(): Promise<void> {
    for (const peer of [...this.room.attendance.peers]) this.room.disconnect(peer);
    await this.saver.settle();
    this.opening.onClosed();
  }

  /** Every message comes through here, so that the library's own parser sees nothing but the handshake. */
  protected override _onMessage(client: Client & ClientPrivate, buffer: Buffer): void {
    const connection = this.connections.get(client);
    if (!connection || !this.room.attendance.peers.has(connection.peer)) return;
    if (buffer[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING) {
      super._onMessage(client, buffer);
      return;
    }
    const { peer, allowance } = connection;
    const message = this.read(buffer);
    if (message && allowance.spend(message, buffer.length)) this.guarded(() => this.room.receive(peer, message));
    else this.room.dismiss(peer, 'bad-message');
  }

  private read(buffer: Buffer): ClientMessage | undefined {
    if (!ENVELOPE.equals(buffer.subarray(0, ENVELOPE.length))) return undefined;
    try {
      return readClientMessage(buffer.subarray(ENVELOPE.length));
    } catch (error) {
      this.log.debug({ room: this.opening.code }, messageOf(error));
      return undefined;
    }
  }

  private update(): void {
    const { room, saver } = this;
    this.guarded(() => room.update());
    saver.keepAlive();
    if (!room.isAbandoned) return;
    saver.close(room.state);
    this.disconnect();
  }

  /** A fault in one room must not end the server. The room's clients come back to it as it was last saved. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.log.error({ room: this.opening.code, stack: (error as Error).stack }, messageOf(error));
      this.disconnect();
    }
  }
}
