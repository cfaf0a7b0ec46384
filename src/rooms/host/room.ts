import { causeOf, RecadeError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { RoomBot } from '../client/bot.ts';
import { RoomClient } from '../client/client.ts';
import { type BotAdviser, coachAt } from '../client/coach.ts';
import {
  type ClientMessage,
  type HostCommand,
  MOST_SPECTATORS,
  PULSE_MS,
  type Reaction,
  type RefusalCode,
  type Snapshot,
} from '../protocol.ts';
import { Attendance } from './attendance.ts';
import { carryOut, type Directed } from './commands.ts';
import { admitPlayer, freeGeneratedName, letLeave, Refusal, staying } from './members.ts';
import { Peer, type Socket } from './peer.ts';
import { Programme, type ProgrammeHost } from './programme.ts';
import { Violation } from './round-rules.ts';
import { colourOf, type Member, pointsIn, type RoomState } from './state.ts';

const REACTION_GAP_MS = 700;
/** Long enough for every phone to be locked during a break. */
const EMPTY_MS = 15 * 60_000;

/** What a room needs of its server. */
export interface RoomHost extends Pick<ProgrammeHost, 'now' | 'gameOf' | 'drawSeed' | 'storeRound'> {
  choosesNames: boolean;
  isOffensive?(name: string): boolean;
  advise: BotAdviser;
  /** Keeps the room as it is now. */
  save(state: RoomState): void;
}

export interface Visitor {
  key: string;
  role: 'player' | 'spectator';
}

/** A room's players and rounds. It knows no network, database or timer: its server passes on messages, and calls `update` for each frame. */
export class Room implements Directed {
  readonly attendance: Attendance;
  readonly programme: Programme;
  readonly choosesNames: boolean;
  readonly gameOf: (id: string) => Game;
  private hasChanged = true;
  private savedAs = '';
  private pulsedAt: number;

  constructor(
    readonly state: RoomState,
    private readonly host: RoomHost,
  ) {
    this.choosesNames = host.choosesNames;
    this.gameOf = host.gameOf;
    this.pulsedAt = host.now();
    this.attendance = new Attendance(state, host.now);
    this.programme = new Programme(state, this.attendance, {
      ...host,
      connectStandIn: (level) => this.connectBot(level, null),
      onChange: () => {
        this.hasChanged = true;
      },
    });
    for (const member of state.members) if (member.level !== null) this.connectBot(member.level, member);
  }

  /** Whether it should close: everyone has left, or nobody has been here for a long while. */
  get isAbandoned(): boolean {
    const { state, attendance } = this;
    const hasEveryoneLeft = state.lastId > 0 && staying(state).every(({ key }) => key === null);
    return (
      !this.programme.isStoring &&
      attendance.emptyMs() > (hasEveryoneLeft && !this.programme.round ? PULSE_MS : EMPTY_MS)
    );
  }

  isOffensive(name: string): boolean {
    return this.host.isOffensive?.(name) ?? false;
  }

  /** Decides whether a visitor may connect. Throws a RecadeError. */
  admit({ key, role }: Visitor, name: string | undefined): void {
    if (role === 'player') {
      const given = this.choosesNames ? freeGeneratedName(this.state, this.host.drawSeed()) : name;
      this.attendance.expect(admitPlayer(this.state, key, given));
      this.hasChanged = true;
    } else if (this.state.bannedKeys.includes(key)) throw new Refusal('banned');
    else if (this.state.options.isLocked && key !== this.state.hostKey) throw new Refusal('locked');
    else if (this.attendance.spectators() >= MOST_SPECTATORS) throw new Refusal('full');
  }

  /** For a visitor who has been admitted. A player's new connection takes the place of their old one. */
  connect(socket: Socket, { key, role }: Visitor): Peer {
    const member = role === 'player' ? staying(this.state).find((each) => each.key === key) : undefined;
    const peer = new Peer(socket, member ?? null, key);
    const former = member && this.attendance.peerOf(member);
    if (former) this.dismiss(former, 'elsewhere');
    if (role === 'player' && !member) peer.dismiss('removed');
    else if (!member && this.attendance.spectators() >= MOST_SPECTATORS) peer.dismiss('full');
    else this.welcome(peer);
    return peer;
  }

  /** A bot is a client like any other, on a line that never leaves the server. */
  connectBot(level: number, member: Member | null): Peer {
    const { now, gameOf, advise } = this.host;
    const client = new RoomClient({ now, loadGame: gameOf });
    const bot = new RoomBot(client, coachAt(level, advise));
    const socket: Socket = {
      send: (message) => queueMicrotask(() => client.receive(message).then(() => bot.play())),
      close: () => this.disconnect(peer),
    };
    const peer = new Peer(socket, member, null);
    client.attach((message) => queueMicrotask(() => this.receive(peer, message)));
    this.welcome(peer);
    return peer;
  }

  disconnect(peer: Peer): void {
    if (!this.attendance.remove(peer)) return;
    this.programme.release(peer);
    if (peer.member) this.hasChanged = true;
  }

  dismiss(peer: Peer, reason: RefusalCode): void {
    this.disconnect(peer);
    peer.dismiss(reason);
  }

  receive(peer: Peer, message: ClientMessage): void {
    if (!this.attendance.peers.has(peer)) return;
    try {
      this.handle(peer, message);
    } catch (error) {
      if (error instanceof Violation) this.dismiss(peer, 'bad-message');
      else if (error instanceof RecadeError) peer.socket.send({ type: 'problem', message: causeOf(error) });
      else throw error;
    }
  }

  update(): void {
    const { attendance, programme, state, host } = this;
    const heir = attendance.heir();
    if (heir) this.makeHost(heir);
    programme.update();
    if (this.hasChanged) {
      this.hasChanged = false;
      attendance.broadcast(this.snapshot());
      const text = JSON.stringify(state);
      if (text !== this.savedAs && !programme.isStoring) host.save(state);
      if (!programme.isStoring) this.savedAs = text;
    } else if (!programme.round && host.now() - this.pulsedAt >= PULSE_MS) {
      this.pulsedAt = host.now();
      attendance.broadcast({ type: 'pulse' });
    }
  }

  private welcome(peer: Peer): void {
    this.attendance.add(peer);
    this.greet(peer);
    peer.socket.send(this.snapshot());
    this.programme.admit(peer);
    if (peer.member) this.hasChanged = true;
  }

  private greet(peer: Peer): void {
    peer.socket.send({ type: 'welcome', member: peer.member?.id ?? null, canDirect: this.isHost(peer) });
  }

  private isHost({ key }: Peer): boolean {
    return key !== null && key === this.state.hostKey;
  }

  private makeHost(member: Member): void {
    const { state } = this;
    for (const former of state.members) former.plays ||= former.key === state.hostKey;
    state.hostKey = member.key;
    for (const peer of this.attendance.peers) this.greet(peer);
    this.hasChanged = true;
  }

  private handle(peer: Peer, message: ClientMessage): void {
    if (message.type === 'batch') this.programme.take(peer, message);
    else if (message.type === 'ready') this.markReady(peer);
    else if (message.type === 'react') this.react(peer, message.reaction);
    else if (message.type === 'leave') this.leave(peer);
    else if (message.type !== 'watch') this.direct(peer, message);
    else if (message.round === this.programme.round?.start.id) peer.watch(message.seats);
  }

  private markReady(peer: Peer): void {
    if (peer.isReady || !peer.member) return;
    peer.isReady = true;
    this.hasChanged = true;
  }

  private react(peer: Peer, reaction: Reaction): void {
    const now = this.host.now();
    if (!peer.member || !this.state.options.hasReactions || now - peer.reactedAt < REACTION_GAP_MS) return;
    peer.reactedAt = now;
    this.attendance.broadcast({ type: 'reaction', member: peer.member.id, reaction });
  }

  private leave(peer: Peer): void {
    if (peer.member) letLeave(this.state, peer.member);
    if (peer.member && this.isHost(peer)) this.state.hostKey = null;
    this.disconnect(peer);
    peer.socket.close();
  }

  /** A command from anyone else is dropped: they may have been the host a moment ago. */
  private direct(peer: Peer, command: HostCommand): void {
    if (!this.isHost(peer)) return;
    carryOut(this, command);
    this.hasChanged = true;
  }

  private snapshot(): Snapshot {
    const { state, attendance, programme } = this;
    const { phase, options, startWith, results, played } = state;
    const points = pointsIn(state);
    const members = state.members.map((member) => {
      const { id, name, level, team, handicap, plays } = member;
      const [presence, isReady] = [attendance.presenceOf(member), attendance.peerOf(member)?.isReady ?? false];
      const standing = { presence, isReady: isReady || level !== null, points: points.get(id) ?? 0 };
      return { id, name, level, colour: colourOf(state, member), team, handicap, plays, ...standing };
    });
    const last = played.length > 0 ? results.at(-1) : undefined;
    return {
      type: 'room',
      phase,
      waitMs: programme.waitMs,
      host: state.members.find(({ key }) => key !== null && key === state.hostKey)?.id ?? null,
      members,
      options: { ...options },
      upcoming: state.upcoming.map(({ plan }) => plan),
      played: played.length,
      last: last ? { ...last, number: results.length } : null,
      startWith,
      notice: programme.notice,
    };
  }
}
