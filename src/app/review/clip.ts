import type { Advice } from '../../core/coach.ts';
import { Clock } from '../../engine/clock.ts';
import { RunPublisher } from '../../engine/run-publisher.ts';
import type { TimedInput } from '../../formats/replay.ts';
import type { Recorder } from '../../runs/run.ts';

/** The move is shown as an outline first, then made, then its result stays for the rest of the loop. */
const PREVIEW_MS = 2200;
const LOOP_MS = 5200;

/** One move from a position, round and round. */
export class Clip extends RunPublisher {
  private run: Recorder;
  private age = 0;
  private clock = new Clock();

  constructor(
    private readonly position: Recorder,
    private readonly move: Advice,
    private readonly script: readonly TimedInput[],
    private readonly lastTick: number,
    private readonly loops: boolean,
  ) {
    super(position);
    this.run = position;
    this.advice.value = move;
  }

  advance(elapsed: number): void {
    if (this.loops) this.age += elapsed;
    // A long move is shown to its end.
    const isMoving = this.run.game.tick && this.run.playing && this.run.ticks < this.lastTick;
    if (this.age >= LOOP_MS && !isMoving) this.rewind();
    if (this.age < PREVIEW_MS) return;
    if (this.run === this.position) {
      this.run = this.position.clone();
      this.run.listener = this.collect;
      this.advice.value = null;
    }
    const { run } = this;
    const before = run.inputCount + run.ticks;
    this.previous = this.view.value;
    this.makeDueInputs();
    for (let due = this.clock.take(elapsed); due > 0 && run.ticks < this.lastTick; due--) {
      run.tick();
      this.makeDueInputs();
    }
    if (run.inputCount + run.ticks !== before) this.publish(run);
  }

  private makeDueInputs(): void {
    for (const [tick, input] of this.script.slice(this.run.inputCount - this.position.inputCount)) {
      if (tick > this.run.ticks || this.run.repeat(input)) return;
    }
  }

  private rewind(): void {
    this.age = 0;
    this.clock = new Clock();
    this.run = this.position;
    this.advice.value = this.move;
    this.cutTo(this.position);
  }
}
