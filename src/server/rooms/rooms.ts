import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { msg } from '../../core/message.ts';
import { logicOf } from '../../library/any-game.ts';
import { Refusal } from '../../rooms/host/members.ts';
import type { Visitor } from '../../rooms/host/room.ts';
import { newRoomState } from '../../rooms/host/state.ts';
import { planRound, type RoundWish } from '../../rooms/plans.ts';
import { REFUSALS, type RefusalCode, type Reservation, ROOM_PROTOCOL } from '../../rooms/protocol.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { isLoopback, reachableAt } from '../addresses.ts';
import { busy, Problem } from '../problem.ts';
import type { Directory, ServerEntry } from './directory.ts';
import { forwardSeat, forwardSocket } from './forward.ts';
import type { Matchmaker, MatchmakerOptions } from './matchmaker.ts';
import type { RoomStore, StoredRoom } from './store.ts';

/** Without a player's token, rooms are counted by address, which a whole school may share. */
const MOST_OPEN = { player: 5, address: 30 };
const STATUSES: Partial<Record<RefusalCode, number>> = {
  banned: 403,
  locked: 403,
  'not-found': 404,
  full: 409,
  'name-taken': 409,
  outdated: 409,
  closed: 410,
};
const SOCKET_ADDRESS = /\/api\/v1\/rooms\/socket\/(\w+)\/([\w-]+)\?sessionId=([\w-]+)$/;

interface NewRoom {
  rounds: readonly RoundWish[];
  startWith?: number;
  /** The secret of the device that is to be the host. */
  key?: string;
  ofClass?: string;
}

interface SeatRequest extends Visitor {
  protocol: number;
  name?: string;
}

function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}

function refusal(reason: RefusalCode): Problem {
  return new Problem(STATUSES[reason] ?? 400, reason, REFUSALS[reason]);
}

/** The rooms that a server can reach: its own, and with Redis those of the others. Colyseus loads at the first join. */
export class Rooms {
  readonly store: RoomStore;
  private readonly id = freshSeed();
  private readonly secret = freshSeed(32);
  private readonly sockets = new Set<Duplex>();
  private matchmaker: Promise<Matchmaker> | undefined;
  private directory: Directory | undefined;
  private isClosing = false;

  constructor(private readonly options: MatchmakerOptions) {
    this.store = options.store;
  }

  get connections(): number {
    return this.sockets.size;
  }

  /** Tells the other servers where this one listens. */
  async share(redis: string, host: string, port: number): Promise<void> {
    const { Directory } = await import('./directory.ts');
    const names = reachableAt(host);
    this.directory = new Directory(redis, this.id, this.options.log);
    await this.directory.announce({
      host: names.find((name) => !isLoopback(name)) ?? names[0],
      port,
      secret: this.secret,
    });
  }

  /** Whether a request's mark shows that another server has passed it on. */
  isForwarded(mark: string | undefined): boolean {
    return mark !== undefined && hashOf(mark) === hashOf(this.secret);
  }

  /** Returns its code. */
  async create(
    { rounds, startWith, key, ofClass }: NewRoom,
    by: { kind: keyof typeof MOST_OPEN; id: string },
  ): Promise<string> {
    const planned = rounds.map((wish) => planRound(logicOf(wish.game).game, wish));
    const creator = hashOf(`${by.kind} ${by.id}`);
    if ((await this.store.countOpen(creator)) >= MOST_OPEN[by.kind]) {
      throw new Problem(
        429,
        'too-many-rooms',
        msg('You have {count} rooms open. Leave one first.', { count: MOST_OPEN[by.kind] }),
        60,
      );
    }
    await this.directory?.check();
    (await this.matchmaker)?.checkSpace();
    return this.store.create(newRoomState(planned, key ? hashOf(key) : null, startWith ?? null), creator, ofClass);
  }

  async read(code: string): Promise<StoredRoom> {
    const stored = await this.store.read(code);
    if (!stored) throw refusal('not-found');
    return stored;
  }

  /** The room is opened here, unless a server that is alive has it. */
  async reserve(code: string, request: SeatRequest, isForwarded: boolean): Promise<Reservation> {
    if (request.protocol !== ROOM_PROTOCOL) throw refusal('outdated');
    const { owner, isClosed } = await this.read(code);
    if (isClosed) throw refusal('closed');
    const other = await this.otherServer(owner.split(' ')[0]);
    if (other && !isForwarded) return forwardSeat(other, code, request);
    if (other || this.isClosing) throw busy(msg('The room is moving to another server. Try again.'));
    const visitor = { key: hashOf(request.key), role: request.role };
    return (await this.started()).reserve(code, owner, visitor, request.name).catch((error: unknown) => {
      throw error instanceof Refusal ? refusal(error.reason) : error;
    });
  }

  async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    this.sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
    const [, server = '', roomId = '', sessionId = ''] = SOCKET_ADDRESS.exec(request.url ?? '') ?? [];
    const other = await this.otherServer(server).catch(() => undefined);
    if (other) forwardSocket(other, request, socket, head);
    else if (!(await this.matchmaker)?.upgrade(roomId, sessionId, request, socket, head))
      socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => socket.destroy());
  }

  /** The rooms stay open in the database, and come back when their players do. */
  async close(): Promise<void> {
    this.isClosing = true;
    for (const socket of this.sockets) socket.destroy();
    await (await this.matchmaker)?.close();
    await this.directory?.close();
  }

  private async otherServer(id: string): Promise<ServerEntry | undefined> {
    return id === '' || id === this.id ? undefined : this.directory?.find(id);
  }

  private started(): Promise<Matchmaker> {
    this.matchmaker ??= import('./matchmaker.ts').then(({ Matchmaker }) => Matchmaker.start(this.id, this.options));
    return this.matchmaker;
  }
}
