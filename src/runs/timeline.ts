import type { Emit } from '../core/game.ts';
import { clamp } from '../core/maths.ts';
import type { TimedInput } from './replay.ts';
import { Recorder } from './run.ts';

const MOST_CHECKPOINTS = 400;
const LEAST_CHECKPOINT_GAP = 60;

/**
 * Moves back and forth in a recorded run. A position is a tick, with that tick's inputs made;
 * in a turn-based game it is the number of inputs made.
 */
export class Timeline {
  readonly length: number;
  readonly realTime: boolean;
  /** The run as it was at `position`. A seek replaces it. */
  run: Recorder;
  position = 0;
  private readonly inputs: TimedInput[];
  private readonly gap: number;
  /** Disposable copies, taken on the way at every `gap` positions. */
  private readonly checkpoints: Recorder[];

  constructor(whole: Recorder) {
    this.inputs = whole.inputs();
    this.realTime = whole.game.tick !== undefined;
    this.length = this.realTime ? whole.ticks : this.inputs.length;
    this.gap = Math.max(LEAST_CHECKPOINT_GAP, Math.ceil(this.length / MOST_CHECKPOINTS));
    this.run = Recorder.start(whole.game, whole.config, whole.seed);
    if (this.realTime) this.makeDueInputs();
    this.checkpoints = [this.run.clone()];
  }

  /** Moves one position on, telling `listener` what happens. */
  step(listener?: Emit<unknown>): void {
    if (this.position >= this.length) return;
    this.run.listener = listener;
    if (this.realTime) {
      this.run.tick();
      this.makeDueInputs();
    } else {
      this.run.apply(this.inputs[this.position][1]);
    }
    this.run.listener = undefined;
    this.position++;
    if (this.position === this.checkpoints.length * this.gap) this.checkpoints.push(this.run.clone());
  }

  seek(position: number): void {
    const target = clamp(Math.round(position), 0, this.length);
    const nearest = Math.min(Math.floor(target / this.gap), this.checkpoints.length - 1);
    if (target < this.position || nearest * this.gap > this.position) {
      this.run = this.checkpoints[nearest].clone();
      this.position = nearest * this.gap;
    }
    while (this.position < target) this.step();
  }

  /** The next position at which an input is made, or the end. */
  nextInput(): number {
    if (!this.realTime) return Math.min(this.position + 1, this.length);
    return this.inputs[this.run.inputCount]?.[0] ?? this.length;
  }

  /** The last earlier position at which an input was made, or the start. */
  previousInput(): number {
    if (!this.realTime) return Math.max(this.position - 1, 0);
    let index = this.run.inputCount - 1;
    while (index >= 0 && this.inputs[index][0] >= this.position) index--;
    return index < 0 ? 0 : this.inputs[index][0];
  }

  private makeDueInputs(): void {
    for (let index = this.run.inputCount; this.inputs[index]?.[0] === this.run.ticks; index++) {
      this.run.apply(this.inputs[index][1]);
    }
  }
}
