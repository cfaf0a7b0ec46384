// Starts Colyseus without its own HTTP routes: seats are reserved through ours, with their limits.

import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Piscina } from 'piscina';
import { msg } from '../../core/message.ts';
import type { Visitor } from '../../rooms/host/room.ts';
import { MOST_MESSAGE_BYTES, type Reservation } from '../../rooms/protocol.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { busy } from '../problem.ts';
import type { WordFilter } from '../services/word-filter.ts';
import { LiveRoom, type LiveRoomParts } from './live-room.ts';
import { Superseded } from './store.ts';

const ROOM_TYPE = 'room';
const MOST_ROOMS = 200;
const LOOK_EVERY_MS = 2000;

export interface MatchmakerOptions extends Omit<LiveRoomParts, 'advise' | 'isOffensive'> {
  coachFile: URL;
}

/** The live rooms of this server. A process can have only one. */
export class Matchmaker {
  private readonly rooms = new Map<string, Promise<LiveRoom>>();
  /** The transport's own server, which never listens. It is handed the upgrades. */
  private readonly sockets = new WebSocketTransport({ maxPayload: MOST_MESSAGE_BYTES }).server as Server;
  private readonly coaches: Piscina;
  private readonly parts: LiveRoomParts;
  private readonly timer = setInterval(() => this.followHost().catch(() => undefined), LOOK_EVERY_MS).unref();
  private isOffensive: WordFilter | undefined;

  private constructor(
    private readonly serverId: string,
    { coachFile, ...parts }: MatchmakerOptions,
  ) {
    // Bots think beside the server's own thread, and give way to it.
    const threads = { minThreads: 0, maxThreads: 1, idleTimeout: 60_000, niceIncrement: 5 };
    this.coaches = new Piscina({ filename: coachFile.href, ...threads });
    this.parts = {
      ...parts,
      advise: (view, level) => this.coaches.run({ view, level }),
      isOffensive: (name) => this.isOffensive?.(name) ?? false,
    };
    // This starts the transport's pings.
    this.sockets.emit('listening');
  }

  static async start(serverId: string, options: MatchmakerOptions): Promise<Matchmaker> {
    await matchMaker.setup();
    matchMaker.defineRoomType(ROOM_TYPE, LiveRoom);
    await matchMaker.accept();
    return new Matchmaker(serverId, options);
  }

  /** Throws a Problem if no further room can be opened. */
  checkSpace(): void {
    if (this.rooms.size >= MOST_ROOMS)
      throw busy(msg('This server has all the rooms that it can hold. Try again later.'));
  }

  /** Takes the room from its former owner, unless it is live here. Throws a Problem or a RecadeError. */
  async reserve(code: string, formerOwner: string, visitor: Visitor, name: string | undefined): Promise<Reservation> {
    const live = await (this.rooms.get(code) ?? this.open(code, formerOwner));
    live.admit(visitor, name);
    const { sessionId } = await matchMaker.reserveSeatFor(live.listing, visitor);
    return { sessionId, room: { name: ROOM_TYPE, roomId: live.roomId, processId: this.serverId } };
  }

  /** Returns whether a seat was reserved for the request. */
  upgrade(roomId: string, sessionId: string, request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const room: unknown = matchMaker.getLocalRoomById(roomId);
    if (!(room instanceof LiveRoom) || !room.expects(sessionId)) return false;
    return this.sockets.emit('upgrade', request, socket, head);
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await matchMaker.gracefullyShutdown();
    this.sockets.emit('close');
    matchMaker.presence.shutdown();
    await this.coaches.destroy();
  }

  /** The console may be on another server, so what it decides is read from the database. */
  private async followHost(): Promise<void> {
    if (this.rooms.size === 0) return;
    const { store } = this.parts;
    this.isOffensive = await store.readWordFilter();
    for (const code of await store.endedAmong([...this.rooms.keys()])) (await this.rooms.get(code))?.closeDown();
  }

  private open(code: string, formerOwner: string): Promise<LiveRoom> {
    this.checkSpace();
    const opening = this.create(code, formerOwner).catch((error: unknown) => {
      this.rooms.delete(code);
      throw error instanceof Superseded ? busy(msg('Another server is opening the room. Try again.')) : error;
    });
    this.rooms.set(code, opening);
    return opening;
  }

  private async create(code: string, formerOwner: string): Promise<LiveRoom> {
    const owner = `${this.serverId} ${freshSeed()}`;
    const state = await this.parts.store.claim(code, formerOwner, owner);
    this.isOffensive ??= await this.parts.store.readWordFilter();
    const { roomId } = await matchMaker.createRoom(ROOM_TYPE, {});
    const live = matchMaker.getLocalRoomById(roomId) as LiveRoom;
    live.open({ code, owner, state, onClosed: () => this.rooms.delete(code) }, this.parts);
    return live;
  }
}
