import { type Game, TICKS_PER_SECOND } from '../../core/game.ts';
import type { MatchReplay } from '../../formats/match.ts';
import type { Replay } from '../../formats/replay.ts';
import type { Batch, Phase, RoundResult, Snapshot } from '../protocol.ts';
import type { Attendance } from './attendance.ts';
import { LiveRound } from './live-round.ts';
import type { Peer } from './peer.ts';
import { seatRound } from './seating.ts';
import type { RoomState } from './state.ts';

const BRIEFING_MS = 15_000;
const COUNTDOWN_MS = 3000;
/** The last knockout or finish is seen for this long before the results cover it. */
const OUTRO_MS = 2000;
const RESULTS_MS = 15_000;
const STORE_AGAIN_MS = 2000;
/** A round's clock skips what a stall of the server takes beyond this, since no client could play on through it. */
const LONGEST_STALL_MS = 500;

export interface ProgrammeHost {
  /** Milliseconds, from any start. */
  now(): number;
  gameOf(id: string): Game;
  drawSeed(): string;
  /** Stores the room as it will be with a round's result, and that round's replays, all or nothing. */
  storeRound(state: RoomState, replays: (Replay | MatchReplay)[]): Promise<void>;
  /** Connects a bot for a seat that no member has. */
  connectStandIn(level: number): Peer;
  onChange(): void;
}

/** Takes a room through its rounds: briefing, countdown, play and results, and at last the podium. */
export class Programme {
  round: LiveRound | undefined;
  notice: Snapshot['notice'] = null;
  /** When the phase ends by itself. */
  private endsAt: number | null = null;
  private startsAt = 0;
  private lastRead = 0;
  private standIns: Peer[] = [];
  private seated = new Map<number, Peer>();
  private ending: 'storing' | 'stored' | undefined;

  constructor(
    private readonly state: RoomState,
    private readonly attendance: Attendance,
    private readonly host: ProgrammeHost,
  ) {
    const wasPlaying = state.phase === 'countdown' || state.phase === 'playing';
    if (wasPlaying) this.notice = 'voided';
    if (wasPlaying || state.phase === 'briefing') this.enter('briefing', BRIEFING_MS);
    else if (state.phase === 'results') this.enter('results', RESULTS_MS);
  }

  get waitMs(): number | null {
    return this.endsAt === null || this.round ? null : Math.max(0, Math.round(this.endsAt - this.host.now()));
  }

  /** From the moment that a result may be in the database, saving the room without it would undo it. */
  get isStoring(): boolean {
    return this.ending !== undefined;
  }

  /** Starts the rounds, or cuts a wait short. From the podium, the same rounds are played again unless others were added. */
  proceed(): void {
    const { state } = this;
    if (this.round) return;
    if (state.phase === 'podium' && state.upcoming.length === 0) state.upcoming = state.played.splice(0);
    if (state.phase === 'briefing') this.beginRound();
    else this.briefNext();
  }

  /** Drops the round that is being briefed or played. It earns no points. */
  skip(): void {
    if (this.ending || (this.state.phase !== 'briefing' && !this.round)) return;
    this.state.upcoming.shift();
    this.closeRound();
    this.briefNext();
  }

  /** Brings a new connection into the round under way. */
  admit(peer: Peer): void {
    const { round } = this;
    if (!round) return;
    const seat = peer.member ? round.start.seats.findIndex(({ member }) => member === peer.member?.id) : -1;
    this.seat(round, peer, seat < 0 ? null : seat);
  }

  release(peer: Peer): void {
    if (peer.seat !== null && this.seated.get(peer.seat) === peer) this.seated.delete(peer.seat);
  }

  /** Throws a Violation. */
  take(peer: Peer, batch: Batch): void {
    const { round } = this;
    if (round?.start.id === batch.round && peer.seat !== null && !this.ending)
      round.take(peer.seat, batch, this.clock());
  }

  update(): void {
    const { state, round, endsAt } = this;
    const isDue = endsAt !== null && this.host.now() >= endsAt;
    if (round) this.updateRound(round, isDue);
    else if (state.phase === 'lobby' && this.hasQuorum()) this.proceed();
    else if (endsAt !== null && (isDue || this.isEveryoneReady())) this.proceed();
  }

  private hasQuorum(): boolean {
    const { startWith, upcoming } = this.state;
    const here = this.attendance.players().filter((member) => this.attendance.peerOf(member));
    return startWith !== null && upcoming.length > 0 && here.length >= startWith;
  }

  /** Bots are always ready, and so cut no wait short by themselves. */
  private isEveryoneReady(): boolean {
    const people = this.attendance.players().filter(({ level }) => level === null);
    return people.length > 0 && people.every((member) => this.attendance.peerOf(member)?.isReady);
  }

  private enter(phase: Phase, lasts: number | null = null): void {
    this.state.phase = phase;
    this.endsAt = lasts === null ? null : this.host.now() + lasts;
    for (const peer of this.attendance.peers) peer.isReady = false;
    this.host.onChange();
  }

  private briefNext(): void {
    const { upcoming, played } = this.state;
    if (upcoming.length > 0) this.enter('briefing', BRIEFING_MS);
    else this.enter(played.length > 0 ? 'podium' : 'lobby');
  }

  private clock(): number {
    const now = this.host.now();
    this.startsAt += Math.max(0, now - this.lastRead - LONGEST_STALL_MS);
    this.lastRead = now;
    return Math.floor(((now - this.startsAt) * TICKS_PER_SECOND) / 1000);
  }

  private seat(round: LiveRound, peer: Peer, seat: number | null): void {
    if (seat !== null) this.seated.set(seat, peer);
    peer.enter(round, seat, this.clock());
  }

  private beginRound(): void {
    const { state, host } = this;
    const [planned] = state.upcoming;
    const players = this.attendance.players();
    if (!planned || players.length === 0) {
      this.enter('lobby');
      return;
    }
    const { start, rules } = seatRound({
      game: host.gameOf(planned.plan.game),
      state,
      round: planned,
      players,
      drawSeed: host.drawSeed,
      onGarbage: (seat, input) => this.seated.get(seat)?.socket.send({ type: 'garbage', input }),
    });
    const round: LiveRound = new LiveRound(start, rules, (seat) =>
      this.seated.get(seat)?.socket.send(round.logOf(seat)),
    );
    for (const [seat, { member, level }] of start.seats.entries()) {
      if (member === null && level !== null) this.standIns[seat] = host.connectStandIn(level);
    }
    this.round = round;
    this.notice = null;
    this.lastRead = host.now();
    this.startsAt = this.lastRead + COUNTDOWN_MS;
    for (const peer of this.attendance.peers) {
      if (this.standIns.includes(peer)) this.seat(round, peer, this.standIns.indexOf(peer));
      else this.admit(peer);
    }
    this.enter('countdown');
  }

  private updateRound(round: LiveRound, isDue: boolean): void {
    const now = this.clock();
    if (this.state.phase === 'countdown' && now >= 0) this.enter('playing');
    const isLive = now >= 0 && !this.ending;
    if (isLive) this.giveUpForTheGone(round, now);
    const changed = isLive ? round.update(now) : [];
    const isOver = isLive && round.isOver(now);
    if (isOver) changed.push(...round.finish(now));
    for (const peer of this.attendance.peers) peer.sendFrame(round, now, changed);
    if (isOver) this.store(round);
    else if (isDue && this.ending === 'storing') this.store(round);
    else if (isDue && this.ending === 'stored') this.showResults(round);
  }

  private giveUpForTheGone(round: LiveRound, now: number): void {
    for (const [seat, { member: id }] of round.start.seats.entries()) {
      if (id === null || this.seated.has(seat)) continue;
      const member = this.state.members.find((each) => each.id === id);
      if (!member || this.attendance.isGone(member)) round.giveUp(seat, now);
    }
  }

  /** The room as it is once a round counts. */
  private withResultOf(round: LiveRound): Pick<RoomState, 'phase' | 'upcoming' | 'played' | 'results'> {
    const { upcoming, played, results } = this.state;
    const { seats, replays } = round.rules.outcome();
    const places = seats.map((outcome, seat) => {
      const { member, name } = round.start.seats[seat];
      return { ...outcome, member, name };
    });
    const result: RoundResult = {
      plan: round.start.plan,
      places: places.sort((one, other) => one.place - other.place),
      replays: replays.length,
    };
    const phase = upcoming.length > 1 ? 'results' : 'podium';
    return { phase, upcoming: upcoming.slice(1), played: [...played, upcoming[0]], results: [...results, result] };
  }

  /** Results are stored before they are shown, however long the database takes to come back. */
  private store(round: LiveRound): void {
    const { host } = this;
    const endedAt = host.now();
    this.ending = 'storing';
    this.endsAt = null;
    host.storeRound({ ...this.state, ...this.withResultOf(round) }, round.rules.outcome().replays).then(
      () => {
        this.ending = 'stored';
        this.endsAt = endedAt + OUTRO_MS;
      },
      () => {
        this.notice = 'saving';
        this.endsAt = host.now() + STORE_AGAIN_MS;
        host.onChange();
      },
    );
  }

  private showResults(round: LiveRound): void {
    const { phase, ...counted } = this.withResultOf(round);
    Object.assign(this.state, counted);
    this.closeRound();
    this.enter(phase, phase === 'results' ? RESULTS_MS : null);
  }

  private closeRound(): void {
    for (const peer of this.standIns.splice(0)) peer?.socket.close();
    for (const peer of this.attendance.peers) peer.seat = null;
    this.seated.clear();
    this.round = undefined;
    this.ending = undefined;
    this.notice = null;
  }
}
