import type { Refusal } from '../core/game.ts';
import type { TimedInput } from '../formats/replay.ts';
import type { Recorder } from '../runs/run.ts';

/** The input that begins a race's run afresh. It is the room's, and in no replay. */
export const RETRY = 'retry';

/** One seat's play in a round, on the round's clock. The server, its player and those who watch each run a copy. */
export class Board {
  clock = 0;
  /** A retry replaces it. */
  run: Recorder;
  /** Every input of every try. */
  readonly log: TimedInput[] = [];
  private readonly untouched: Recorder;
  /** How many of the run's inputs are in the log. */
  private logged = 0;

  constructor(run: Recorder) {
    this.run = run;
    this.untouched = run.clone();
  }

  tick(count = 1): void {
    this.clock += count;
    this.run.tick(count);
  }

  /** Makes a player's input. */
  apply(input: string): Refusal | undefined {
    if (input === RETRY) return this.retry();
    const refusal = this.run.apply(input);
    this.logNewInputs();
    return refusal;
  }

  /** Makes an input from the server, which may be the referee's, at its tick. */
  repeat([tick, input]: TimedInput): void {
    this.tick(tick - this.clock);
    if (input === RETRY) this.retry();
    else this.run.repeat(input);
    this.logNewInputs();
  }

  /** For when a referee has given the run an input. */
  logNewInputs(): void {
    for (const [, input] of this.run.inputs(this.logged)) this.log.push([this.clock, input]);
    this.logged = this.run.inputCount;
  }

  private retry(): undefined {
    const { listener } = this.run;
    this.run = this.untouched.clone();
    this.run.listener = listener;
    this.logged = 0;
    this.log.push([this.clock, RETRY]);
  }
}
