import { type Game, TICKS_PER_SECOND } from '../../core/game.ts';
import type { LogEntry } from '../../formats/match.ts';
import type { TimedInput } from '../../formats/replay.ts';
import { Recorder } from '../../runs/run.ts';
import { type ClientMessage, type Figure, type Frame, GARBAGE_TICKS, type RoundStart } from '../protocol.ts';
import { OwnBoard } from './own-board.ts';

/** The estimate of the server's clock is the best of this many frames. */
const FRAMES_REMEMBERED = 20;

/** What has come of a watched board. */
export interface Stream {
  clock: number;
  inputs: TimedInput[];
}

/** A round, as one client knows it. */
export class ClientRound {
  readonly figures: Figure[];
  /** By group. */
  logs: LogEntry[][] = [];
  readonly streams = new Map<number, Stream>();
  readonly limit: number;
  seat: number | null = null;
  own: OwnBoard | undefined;
  private readonly firstRun: Recorder;
  private watched: readonly number[] = [];
  private heard = 0;
  /** The server's tick less this device's, by each recent frame. The line's delay only ever makes it smaller. */
  private offsets: number[] = [];

  constructor(
    readonly start: RoundStart,
    readonly game: Game,
    private readonly now: () => number,
    private readonly send: (message: ClientMessage) => void,
  ) {
    const { seats, configs, plan, seed, rules } = start;
    this.firstRun = Recorder.start(game, configs[0], seed, rules);
    this.figures = seats.map((_, seat) => [seat, null, 0, false, null]);
    this.limit = plan.seconds === null ? Number.POSITIVE_INFINITY : plan.seconds * TICKS_PER_SECOND;
    this.resume(start);
  }

  /** The server's tick, or a little less. It is negative during the countdown. */
  get clock(): number {
    return Math.max(...this.offsets) + this.ownTicks();
  }

  /** How far the own board may go. It waits for a server that has fallen silent. */
  get playableUntil(): number {
    return Math.min(Math.floor(this.clock), this.heard + GARBAGE_TICKS, this.limit);
  }

  get isWaitingForServer(): boolean {
    return this.clock > this.heard + GARBAGE_TICKS;
  }

  newRun(seat: number): Recorder {
    const { configs, seed, rules, plan } = this.start;
    return plan.kind === 'race' ? this.firstRun.clone() : Recorder.start(this.game, configs[seat], seed, rules);
  }

  /** The connection is new, and the server will send all that is shared again. */
  resume({ clock }: RoundStart): void {
    this.logs = this.start.seats.map(() => []);
    this.offsets = [clock - this.ownTicks()];
    // The own board must not go on before it has heard of the garbage that was issued meanwhile.
    if (!this.own) this.heard = clock;
    if (this.watched.length > 0) this.send({ type: 'watch', round: this.start.id, seats: [...this.watched] });
  }

  takeSeat(seat: number): OwnBoard {
    this.seat = seat;
    this.own ??= new OwnBoard(this.start.id, this.newRun(seat), this.send);
    return this.own;
  }

  watch(seats: readonly number[]): void {
    if (seats.join() === this.watched.join()) return;
    this.watched = seats;
    this.send({ type: 'watch', round: this.start.id, seats: [...seats] });
  }

  hear({ clock, batch, figures = [], log = [], streams = [] }: Frame): void {
    this.heard = clock;
    this.offsets = [...this.offsets.slice(1 - FRAMES_REMEMBERED), clock - this.ownTicks()];
    if (batch !== undefined) this.own?.confirm(batch);
    for (const figure of figures) this.figures[figure[0]] = figure;
    for (const [group, entry] of log) this.logs[group].push(entry);
    for (const [seat, until, from, inputs] of streams) {
      const stream = this.streams.get(seat) ?? { clock: 0, inputs: [] };
      stream.clock = until;
      for (const input of inputs.slice(stream.inputs.length - from)) stream.inputs.push(input);
      this.streams.set(seat, stream);
    }
  }

  private ownTicks(): number {
    return (this.now() * TICKS_PER_SECOND) / 1000;
  }
}
