import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Refusal } from '../../core/game.ts';
import type { LogEntry } from '../../formats/match.ts';
import type { LocalMatch } from '../../matches/match.ts';
import type { Recorder } from '../../runs/run.ts';
import { Clock } from '../clock.ts';
import type { PlayedRun } from '../player-input.ts';
import { RunPublisher } from '../run-publisher.ts';
import { Bot, type BotAdviser } from './bot.ts';
import type { ShownMatch } from './shown-match.ts';

const COUNTDOWN_FROM = 3;
const COUNT_MS = 700;
const HURRIED_SPEED = 16;

/** One seat of a live match. */
class LiveSeat extends RunPublisher implements PlayedRun {
  beforeTick: (() => void) | undefined;
  readonly paused: ReadonlySignal<boolean>;
  private shownInputs = 0;

  constructor(
    readonly run: Recorder,
    private readonly index: number,
    private readonly driver: MatchDriver,
  ) {
    super(run);
    this.paused = driver.paused;
    run.listener = this.collect;
  }

  get live(): boolean {
    return this.run.playing && !this.paused.value;
  }

  send(input: string): Refusal | undefined {
    return this.driver.send(this.index, input);
  }

  refresh(): void {
    const { run } = this;
    if (run.ticks === this.view.peek().ticks && run.inputCount === this.shownInputs) return;
    this.shownInputs = run.inputCount;
    this.publish(run);
  }
}

/** Plays a match on one device: its countdown, its clock and its bots. It knows no page. */
export class MatchDriver implements ShownMatch {
  readonly paused = signal(false);
  /** The number being counted before play starts or goes on; 0 during play. */
  readonly countdown = signal(COUNTDOWN_FROM);
  /** Set to race through what is left once only bots are playing. */
  readonly hurried = signal(false);
  readonly seats: readonly LiveSeat[];
  readonly teams: readonly number[];
  readonly ticks = signal(0);
  readonly log = signal<readonly LogEntry[]>([]);
  readonly places = signal<readonly number[] | null>(null);
  private readonly bots = new Map<LiveSeat, Bot>();
  private readonly clock = new Clock();
  private countdownLeft = COUNTDOWN_FROM * COUNT_MS;

  constructor(
    readonly match: LocalMatch,
    adviser: BotAdviser,
  ) {
    const { seats, settings } = match.referee;
    this.teams = settings.teams;
    this.seats = seats.map(({ run }, index) => new LiveSeat(run, index, this));
    for (const [index, { level }] of seats.entries()) {
      if (level !== null) this.bots.set(this.seats[index], new Bot(match, index, (view) => adviser(view, level)));
    }
    if (!match.playing) this.countdown.value = 0;
    this.refresh();
  }

  get live(): boolean {
    return this.match.playing && !this.paused.value;
  }

  /** Play goes on only after another countdown, so that nobody is caught with their hands off the keys. */
  pause(): void {
    if (!this.live) return;
    this.paused.value = true;
    this.countdownLeft = COUNTDOWN_FROM * COUNT_MS;
    this.countdown.value = COUNTDOWN_FROM;
  }

  resume(): void {
    this.paused.value = false;
  }

  send(seat: number, input: string): Refusal | undefined {
    if (this.paused.value || this.countdown.value > 0) return 'illegal';
    const refusal = this.match.apply(seat, input);
    if (!refusal) this.refresh();
    return refusal;
  }

  advance(elapsed: number): void {
    if (!this.live) return;
    if (this.countdown.value > 0) {
      this.countdownLeft -= elapsed;
      this.countdown.value = Math.max(0, Math.ceil(this.countdownLeft / COUNT_MS));
      return;
    }
    const isHurried = this.hurried.value;
    for (let due = this.clock.take(elapsed, isHurried ? HURRIED_SPEED : 1); due > 0 && this.match.playing; due--) {
      if (isHurried && [...this.bots.values()].some((bot) => bot.isLate)) break;
      this.tick(due === 1);
    }
    for (const seat of this.seats) seat.blend = seat.run.playing && !isHurried ? this.clock.blend : 1;
    this.refresh();
  }

  private tick(isLastOfFrame: boolean): void {
    this.match.together(() => {
      for (const seat of this.seats) if (seat.run.playing) seat.beforeTick?.();
      for (const bot of this.bots.values()) bot.act();
    });
    if (isLastOfFrame) for (const seat of this.seats) if (seat.run.playing) seat.previous = seat.run.view();
    this.match.tick();
  }

  private refresh(): void {
    const { referee } = this.match;
    batch(() => {
      for (const seat of this.seats) seat.refresh();
      for (const [seat, bot] of this.bots) seat.advice.value = bot.advice;
      this.ticks.value = referee.ticks;
      if (referee.log.length !== this.log.peek().length) this.log.value = [...referee.log];
      if (referee.ended && !this.places.peek()) this.places.value = referee.status().places;
    });
  }
}
