import { batch, computed, signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { LONGEST_FRAME_MS } from '../../../engine/clock.ts';
import type { ShownMatch } from '../../../engine/match/shown-match.ts';
import type { RunPublisher } from '../../../engine/run-publisher.ts';
import { modeOf } from '../../../manifests.ts';
import type { ClientRound } from '../../../rooms/client/round.ts';
import type { Figure } from '../../../rooms/protocol.ts';
import { compareInRace, type RaceStanding } from '../../../rooms/standing.ts';
import { OwnRun } from './own-run.ts';
import { WATCHING_DELAY_TICKS, WatchedRun } from './watched-run.ts';

/** A round of a room, as signals. */
export class ShownRound {
  readonly own: OwnRun | undefined;
  /** Whole seconds since the start; negative during the countdown. */
  readonly seconds = signal(0);
  readonly figures = signal<readonly Figure[]>([]);
  readonly isWaitingForServer = signal(false);
  private readonly ticks = signal(0);
  /** Counts the entries of all logs, so that a change is seen. */
  private readonly entries = signal(0);
  private readonly others = new Map<number, WatchedRun>();
  private readonly matches = new Map<number, ShownMatch>();
  private watched: readonly number[] = [];
  private advancedAt = Number.NEGATIVE_INFINITY;

  constructor(readonly round: ClientRound) {
    this.own = round.own && new OwnRun(round, round.own);
  }

  runOf(seat: number): RunPublisher {
    return this.own && seat === this.round.seat ? this.own : this.otherRun(seat);
  }

  isDone(seat: number): boolean {
    return this.figures.value[seat]?.[3] ?? false;
  }

  standingOf(seat: number): RaceStanding {
    const [, value = null, progress = 0] = this.figures.value[seat] ?? [];
    return { value, progress };
  }

  /** Negative if the first seat is ahead in a race. */
  readonly compare = (one: number, other: number): number => {
    const { game, mode } = this.round.start.plan;
    return compareInRace(this.standingOf(one), this.standingOf(other), modeOf(game, mode));
  };

  seatsOf(group: number): number[] {
    const { seats } = this.round.start;
    return [...seats.keys()].filter((seat) => seats[seat].group === group);
  }

  matchOf(group: number): ShownMatch {
    const match = this.matches.get(group) ?? this.newMatch(group);
    this.matches.set(group, match);
    return match;
  }

  /** Only these boards get their inputs. */
  watch(seats: readonly number[]): void {
    this.watched = seats.filter((seat) => seat !== this.round.seat);
    this.round.watch(this.watched);
  }

  /** Takes in what the server has said. */
  follow(): void {
    const { figures, logs } = this.round;
    if (figures.some((figure, seat) => figure !== this.figures.peek()[seat])) this.figures.value = [...figures];
    this.entries.value = logs.reduce((count, log) => count + log.length, 0);
    // A tab that is hidden, or still loading, gets no frames. It does get messages.
    if (performance.now() - this.advancedAt > LONGEST_FRAME_MS / 2) this.advance();
  }

  advance(): void {
    const { round } = this;
    this.advancedAt = performance.now();
    batch(() => {
      this.own?.catchUp();
      for (const seat of this.watched) this.otherRun(seat).catchUp();
      this.ticks.value = Math.floor(round.clock) - WATCHING_DELAY_TICKS;
      this.seconds.value = Math.floor(round.clock / TICKS_PER_SECOND);
      this.isWaitingForServer.value = round.isWaitingForServer;
    });
  }

  private otherRun(seat: number): WatchedRun {
    const run = this.others.get(seat) ?? new WatchedRun(this.round, seat);
    this.others.set(seat, run);
    return run;
  }

  private newMatch(group: number): ShownMatch {
    const { round } = this;
    const seats = this.seatsOf(group);
    const length = computed(() => (this.entries.value > 0 ? round.logs[group].length : 0));
    const hasEnded = computed(() => seats.every((seat) => typeof this.figures.value[seat]?.[4] === 'number'));
    return {
      seats: seats.map((seat) => this.runOf(seat)),
      teams: seats.map((seat) => round.start.seats[seat].team),
      ticks: this.ticks,
      log: computed(() => round.logs[group].slice(0, length.value)),
      places: computed(() => (hasEnded.value ? seats.map((seat) => round.figures[seat][4] ?? 0) : null)),
    };
  }
}
