import type { TimedInput } from '../../formats/replay.ts';
import {
  type Batch,
  type BoardLog,
  type Figure,
  MOST_TICKS_AHEAD,
  MOST_TICKS_BEHIND,
  type RoundStart,
} from '../protocol.ts';
import { type RoundRules, Violation } from './round-rules.ts';

/** Several times what the quickest hands make, with held keys that repeat. */
const MOST_INPUTS = { atOnce: 600, aTick: 4 };
/** A board whose player may be gone is waited for this long past a race's limit. */
const LAST_BATCH_TICKS = 120;

/** The server's side of the line for one round. It runs every board from its player's batches. `now` is its tick. */
export class LiveRound {
  private readonly lines: { epoch: number; batch: number }[];
  /** As they were last reported. */
  private readonly reported: Figure[];

  constructor(
    readonly start: Omit<RoundStart, 'clock'>,
    readonly rules: RoundRules,
    /** Told when a board has changed without its player. */
    private readonly onCorrected: (seat: number) => void,
  ) {
    this.lines = rules.boards.map(() => ({ epoch: 0, batch: 0 }));
    this.reported = rules.boards.map((_, seat) => rules.figureOf(seat));
  }

  get figures(): readonly Figure[] {
    return this.reported;
  }

  batchOf(seat: number): number {
    return this.lines[seat].batch;
  }

  logOf(seat: number): BoardLog {
    const { clock, log } = this.rules.boards[seat];
    return { type: 'board', seat, ...this.lines[seat], clock, inputs: [...log], garbage: this.rules.garbageFor(seat) };
  }

  /** Throws a Violation. What came before the fault stands, and the player starts from it when they are back. */
  take(seat: number, batch: Batch, now: number): void {
    this.standInIfBehind(seat, now);
    const line = this.lines[seat];
    if (batch.epoch !== line.epoch || batch.number <= line.batch) return;
    try {
      if (batch.number !== line.batch + 1) throw new Violation('A batch is missing.');
      this.play(seat, batch, now);
      line.batch = batch.number;
    } catch (error) {
      this.lines[seat] = { epoch: line.epoch + 1, batch: 0 };
      throw error;
    }
  }

  giveUp(seat: number, now: number): void {
    if (this.rules.isDone(seat)) return;
    this.standInIfBehind(seat, now);
    this.rules.giveUp(seat, now);
    this.correct(seat);
  }

  /** Moves on the boards that have fallen too far behind. Returns the figures that have changed. */
  update(now: number): Figure[] {
    const changed: Figure[] = [];
    for (const seat of this.lines.keys()) this.standInIfBehind(seat, now);
    const bot = this.rules.botToRetire?.();
    if (bot !== undefined) this.giveUp(bot, now);
    for (const [seat, before] of this.reported.entries()) {
      const figure = this.rules.figureOf(seat);
      if (figure.every((part, index) => part === before[index])) continue;
      // Only the server can tell a board that it has won a match.
      if (figure[4] !== before[4] && this.rules.boards[seat].run.outcome === 'won') this.correct(seat);
      this.reported[seat] = figure;
      changed.push(figure);
    }
    return changed;
  }

  isOver(now: number): boolean {
    return now >= this.rules.limit + LAST_BATCH_TICKS || this.lines.every((_, seat) => this.rules.isDone(seat));
  }

  /** Plays the boards that are still behind up to the limit. Returns the figures that have changed. */
  finish(now: number): Figure[] {
    for (const seat of this.lines.keys()) if (!this.rules.isDone(seat)) this.standIn(seat, now);
    return this.update(now);
  }

  private play(seat: number, { inputs, clock }: Batch, now: number): void {
    const { rules } = this;
    const board = rules.boards[seat];
    if (clock > Math.min(now + MOST_TICKS_AHEAD, rules.limit)) throw new Violation('The board is ahead of the clock.');
    if (board.log.length + inputs.length > MOST_INPUTS.atOnce + MOST_INPUTS.aTick * clock)
      throw new Violation('There are too many inputs.');
    const advanceTo = (tick: TimedInput[0]): void => {
      if (tick < board.clock || tick > clock) throw new Violation('The inputs are out of order.');
      while (board.clock < tick) rules.tick(seat, now);
    };
    for (const [tick, input] of inputs) {
      advanceTo(tick);
      rules.apply(seat, input, now);
    }
    advanceTo(clock);
  }

  private standInIfBehind(seat: number, now: number): void {
    const { rules } = this;
    const board = rules.boards[seat];
    // Where no time passes there is nothing to do, and late moves can still count.
    const isRunning = board.run.playing && board.run.game.tick !== undefined && !rules.isDone(seat);
    if (isRunning && now - board.clock > MOST_TICKS_BEHIND) this.standIn(seat, now);
  }

  /** It goes right up to the present, so that its player has time to come back before it is moved again. */
  private standIn(seat: number, now: number): void {
    const { rules } = this;
    while (rules.boards[seat].clock < Math.min(now, rules.limit)) {
      rules.standIn(seat);
      rules.tick(seat, now);
    }
    this.correct(seat);
  }

  private correct(seat: number): void {
    this.lines[seat] = { epoch: this.lines[seat].epoch + 1, batch: 0 };
    this.onCorrected(seat);
  }
}
