import { signal } from '@preact/signals';
import type { Press } from '../formats/replay.ts';
import type { Recorder } from '../runs/run.ts';
import { Timeline } from '../runs/timeline.ts';
import { Clock } from './clock.ts';
import { RunPublisher } from './run-publisher.ts';

/** How long a move of a turn-based replay stays on screen at normal speed. */
const MOVE_MS = 750;
/** Further behind than this, a ghost skips ahead without showing what happened. */
const LONGEST_CATCH_UP = 120;

/** A recorded run being watched. One that is `live` may still grow, and is waited for at its end. */
export class Playback extends RunPublisher {
  readonly timeline: Timeline;
  readonly position = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);
  private readonly clock = new Clock();
  private sinceMove = 0;

  constructor(
    readonly whole: Recorder,
    private readonly live = false,
  ) {
    const timeline = new Timeline(whole);
    super(timeline.run);
    this.timeline = timeline;
  }

  get atEnd(): boolean {
    return this.position.value >= this.timeline.length;
  }

  override presses(from?: number): Press[] {
    return this.whole.presses(from);
  }

  advance(elapsed: number): void {
    if (!this.playing.value) return;
    if (this.timeline.realTime) {
      this.stepBy(this.clock.take(elapsed, this.speed.value));
      this.blend = this.clock.blend;
    } else {
      this.sinceMove += elapsed * this.speed.value;
      if (this.sinceMove >= MOVE_MS) this.stepBy(1);
    }
    if (!this.atEnd) return;
    if (this.live && this.whole.playing) this.blend = 1;
    else this.stop();
  }

  /** Plays or pauses. At the end it starts again. */
  toggle(): void {
    if (this.playing.value) {
      this.stop();
      return;
    }
    if (this.atEnd) this.seek(0);
    this.playing.value = true;
  }

  seek(position: number): void {
    this.timeline.seek(position);
    this.position.value = this.timeline.position;
    this.sinceMove = 0;
    this.cutTo(this.timeline.run);
  }

  /** Keeps level with another run, tick for tick or move for move, in place of playing by the clock. */
  keepUpWith(run: Recorder): void {
    const target = Math.min(this.timeline.realTime ? run.ticks : run.inputCount, this.timeline.length);
    const behind = target - this.position.value;
    this.playing.value = false;
    if (behind < 0 || behind > LONGEST_CATCH_UP) this.seek(target);
    else this.stepBy(behind);
    if (this.atEnd) this.previous = this.view.value;
  }

  stepForward(): void {
    const next = this.timeline.nextInput();
    this.stop();
    this.seek(next - 1 < this.position.value ? next : next - 1);
    this.stepBy(next - this.position.value);
  }

  stepBack(): void {
    this.stop();
    this.seek(this.timeline.previousInput());
  }

  private stop(): void {
    this.playing.value = false;
    this.blend = 1;
  }

  private stepBy(count: number): void {
    if (count === 0) return;
    const { timeline } = this;
    for (let step = 1; step < count; step++) timeline.step(this.collect);
    this.previous = count === 1 ? this.view.value : timeline.run.view();
    timeline.step(this.collect);
    this.position.value = timeline.position;
    this.sinceMove = 0;
    this.publish(timeline.run);
  }
}
