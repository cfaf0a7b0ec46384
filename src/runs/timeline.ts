import type { Emit } from '../core/game.ts';
import { clamp } from '../core/maths.ts';
import type { Recorder } from './run.ts';

const MOST_CHECKPOINTS = 400;
const LEAST_CHECKPOINT_GAP = 60;

/**
 * Moves back and forth in a recorded run, which may still be going on. A position is a tick, with that tick's inputs
 * made; in a turn-based game it is the number of inputs made.
 */
export class Timeline {
  readonly realTime: boolean;
  /** The run as it was at `position`. A seek replaces it. */
  run: Recorder;
  position = 0;
  private gap: number;
  /** Disposable copies, taken on the way at every `gap` positions. */
  private checkpoints: Recorder[];

  constructor(private readonly whole: Recorder) {
    this.realTime = whole.game.tick !== undefined;
    this.gap = Math.max(LEAST_CHECKPOINT_GAP, Math.ceil(this.length / MOST_CHECKPOINTS));
    this.run = whole.fromTheStart();
    this.makeDueInputs();
    this.checkpoints = [this.run.clone()];
  }

  /** It grows as the recorded run does. */
  get length(): number {
    return this.realTime ? this.whole.ticks : this.whole.inputCount;
  }

  /** Moves one position on, if there is one, telling `listener` what happens. */
  step(listener?: Emit<unknown>): void {
    this.run.listener = listener;
    // A run that is going on may have made more inputs at this tick since it was reached.
    this.makeDueInputs();
    if (this.position < this.length) this.moveOn();
    this.run.listener = undefined;
  }

  seek(position: number): void {
    const target = clamp(Math.round(position), 0, this.length);
    const nearest = Math.min(Math.floor(target / this.gap), this.checkpoints.length - 1);
    if (target < this.position || nearest * this.gap > this.position) {
      this.run = this.checkpoints[nearest].clone();
      this.position = nearest * this.gap;
    }
    this.makeDueInputs();
    while (this.position < target) this.moveOn();
  }

  /** The next position at which an input is made, or the end. */
  nextInput(): number {
    if (!this.realTime) return Math.min(this.position + 1, this.length);
    return this.tickOfInput(this.run.inputCount) ?? this.length;
  }

  /** The last earlier position at which an input was made, or the start. */
  previousInput(): number {
    if (!this.realTime) return Math.max(this.position - 1, 0);
    let index = this.run.inputCount - 1;
    while (this.tickOfInput(index) === this.position) index--;
    return this.tickOfInput(index) ?? 0;
  }

  private tickOfInput(index: number): number | undefined {
    return this.whole.inputAt(index)?.[0];
  }

  private moveOn(): void {
    if (this.realTime) {
      this.run.tick();
      this.makeDueInputs();
    } else {
      this.run.repeatInputOf(this.whole);
    }
    this.position++;
    if (this.position === this.checkpoints.length * this.gap) this.keepCheckpoint();
  }

  private keepCheckpoint(): void {
    this.checkpoints.push(this.run.clone());
    if (this.checkpoints.length <= 2 * MOST_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.gap *= 2;
  }

  private makeDueInputs(): void {
    while (this.realTime && this.tickOfInput(this.run.inputCount) === this.run.ticks)
      this.run.repeatInputOf(this.whole);
  }
}
