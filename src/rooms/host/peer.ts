import type { Figure, Frame, RefusalCode, ServerMessage } from '../protocol.ts';
import type { LiveRound } from './live-round.ts';
import type { Member } from './state.ts';

/** A client's connection, as a room sees it. */
export interface Socket {
  send(message: ServerMessage): void;
  close(): void;
}

/** One connection to a room, and what has been sent on it. */
export class Peer {
  /** Its seat in the round under way, if it has one. */
  seat: number | null = null;
  isReady = false;
  reactedAt = Number.NEGATIVE_INFINITY;
  /** For each board that it watches: how many inputs it has, and up to which tick. */
  private watched = new Map<number, { inputs: number; clock: number }>();
  private logEntries = 0;
  private hasFigures = false;

  constructor(
    readonly socket: Socket,
    /** Null for a spectator, and for a bot that stands in. */
    readonly member: Member | null,
    readonly key: string | null,
  ) {}

  dismiss(reason: RefusalCode): void {
    this.socket.send({ type: 'goodbye', reason });
    this.socket.close();
  }

  /** Tells it of a round that has begun, or that it has come into. */
  enter(round: LiveRound, seat: number | null, clock: number): void {
    this.seat = seat;
    this.watched.clear();
    this.logEntries = 0;
    this.hasFigures = false;
    this.socket.send({ ...round.start, clock });
    if (seat !== null) this.socket.send(round.logOf(seat));
  }

  watch(seats: readonly number[]): void {
    this.watched = new Map(seats.map((seat) => [seat, this.watched.get(seat) ?? { inputs: 0, clock: -1 }]));
  }

  sendFrame(round: LiveRound, clock: number, changed: Figure[]): void {
    const { boards, log } = round.rules;
    const frame: Frame = { type: 'frame', clock };
    const figures = this.hasFigures ? changed : [...round.figures];
    const streams: NonNullable<Frame['streams']> = [];
    for (const [seat, sent] of this.watched) {
      const board = boards[seat];
      if (!board || (board.clock === sent.clock && board.log.length === sent.inputs)) continue;
      streams.push([seat, board.clock, sent.inputs, board.log.slice(sent.inputs)]);
      Object.assign(sent, { inputs: board.log.length, clock: board.clock });
    }
    if (this.seat !== null) frame.batch = round.batchOf(this.seat);
    if (figures.length > 0) frame.figures = figures;
    if (log.length > this.logEntries) frame.log = log.slice(this.logEntries);
    if (streams.length > 0) frame.streams = streams;
    this.hasFigures = true;
    this.logEntries = log.length;
    this.socket.send(frame);
  }
}
