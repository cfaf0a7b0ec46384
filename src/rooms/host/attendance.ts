import type { ServerMessage, ShownMember } from '../protocol.ts';
import { staying } from './members.ts';
import type { Peer } from './peer.ts';
import type { Member, RoomState } from './state.ts';

/** How long a round keeps the seat, and a room its host, of someone whose line has dropped. */
const PATIENCE_MS = 60_000;

/** Who is connected to a room, and since when the others have been away. */
export class Attendance {
  readonly peers = new Set<Peer>();
  private readonly byMember = new Map<Member, Peer>();
  private readonly awaySince = new WeakMap<Member, number>();
  private readonly openedAt: number;
  private lastVisit: number;
  private hostSeenAt: number;

  constructor(
    private readonly state: RoomState,
    private readonly now: () => number,
  ) {
    this.openedAt = now();
    this.lastVisit = this.openedAt;
    this.hostSeenAt = this.openedAt;
  }

  add(peer: Peer): void {
    this.peers.add(peer);
    if (peer.member) this.byMember.set(peer.member, peer);
  }

  /** Returns whether it was there. */
  remove(peer: Peer): boolean {
    if (!this.peers.delete(peer)) return false;
    if (peer.key !== null) this.lastVisit = this.now();
    if (peer.key !== null && peer.key === this.state.hostKey) this.hostSeenAt = this.now();
    if (peer.member) {
      this.byMember.delete(peer.member);
      this.awaySince.set(peer.member, this.now());
    }
    return true;
  }

  /** A member who has been let in is waited for from now on. */
  expect(member: Member): void {
    this.awaySince.set(member, this.now());
  }

  peerOf(member: Member): Peer | undefined {
    return this.byMember.get(member);
  }

  presenceOf(member: Member): ShownMember['presence'] {
    if (member.hasLeft) return 'left';
    return this.byMember.has(member) ? 'here' : 'away';
  }

  /** Whether they have left, or been away for too long to wait for. */
  isGone(member: Member): boolean {
    if (this.byMember.has(member)) return false;
    return member.hasLeft || this.now() - (this.awaySince.get(member) ?? this.openedAt) > PATIENCE_MS;
  }

  /** Those who would get a seat if a round began now. */
  players(): Member[] {
    return staying(this.state).filter((member) => member.plays && !this.isGone(member));
  }

  spectators(): number {
    return [...this.peers].filter(({ member, key }) => member === null && key !== null).length;
  }

  /** For how long nobody but bots has been here. */
  emptyMs(): number {
    return [...this.peers].some(({ key }) => key !== null) ? 0 : this.now() - this.lastVisit;
  }

  /** The person who has been here longest, once the host has gone for good. A big screen of the host's counts as the host. */
  heir(): Member | undefined {
    const { hostKey, members, startWith } = this.state;
    const host = members.find(({ key }) => key !== null && key === hostKey);
    const hasScreen = [...this.peers].some(({ key, member }) => key !== null && key === hostKey && !member);
    const isAwaited = hostKey !== null && (this.now() - this.hostSeenAt <= PATIENCE_MS || (host && !this.isGone(host)));
    if (hasScreen || isAwaited || (startWith !== null && !host)) return undefined;
    return members.find((member) => member.key !== null && this.byMember.has(member));
  }

  broadcast(message: ServerMessage): void {
    for (const { socket } of this.peers) socket.send(message);
  }
}
