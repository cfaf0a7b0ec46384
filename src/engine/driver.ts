import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Refusal } from '../core/game.ts';
import type { Assist } from '../formats/replay.ts';
import type { Recorder } from '../runs/run.ts';
import { Clock } from './clock.ts';
import { type Adviser, Coaching } from './coaching.ts';
import { Playback } from './playback.ts';
import { RunPublisher } from './run-publisher.ts';
import type { CoachingStyle } from './screen.ts';

export interface DriverOptions {
  coaching: CoachingStyle;
  adviser: Adviser;
  onCoachError(error: unknown): void;
  /** The run to race. */
  ghost?: Recorder;
  paused?: boolean;
  /** Holds the clock until the first input. */
  waitsForPlayer?: boolean;
}

/** Plays one live run: its clock, its inputs and its coach. It knows no page, so any number can run side by side. */
export class RunDriver extends RunPublisher {
  /** An undo replaces it. */
  run: Recorder;
  readonly paused = signal(false);
  readonly assisted = signal(false);
  readonly inputCount = signal(0);
  readonly coaching: Coaching;
  override readonly automatic: ReadonlySignal<boolean> = computed(() => this.coaching.mode.value === 'auto');
  override readonly ghost: Playback | undefined;
  /** Called before each tick that the player is in charge of, so that held keys can repeat. */
  beforeTick: (() => void) | undefined;
  private readonly clock = new Clock();
  private readonly waitsForPlayer: boolean;
  private readonly followers: ((run: Recorder) => void)[] = [];
  /** While time passes, followers wait to be told of all of it at once. */
  private advancing = false;

  constructor(run: Recorder, options: DriverOptions) {
    super(run);
    this.run = run;
    run.listener = this.collect;
    this.ghost = options.ghost && new Playback(options.ghost);
    this.ghost?.keepUpWith(run);
    this.waitsForPlayer = options.waitsForPlayer ?? false;
    this.paused.value = options.paused ?? false;
    this.assisted.value = run.assists.size > 0;
    this.inputCount.value = run.inputCount;
    this.coaching = new Coaching(options.coaching, options.adviser, this.advice, {
      run: () => this.run,
      mark: (assist) => this.mark(assist),
      onCoachError: options.onCoachError,
    });
  }

  get live(): boolean {
    return this.run.playing && !this.paused.value;
  }

  get waiting(): boolean {
    return this.waitsForPlayer && this.inputCount.value === 0 && this.run.ticks === 0;
  }

  /** Tells `follower` of every change to the run. */
  follow(follower: (run: Recorder) => void): void {
    this.followers.push(follower);
  }

  advance(elapsed: number): void {
    if (!this.live) return;
    if (this.automatic.value) this.pass((firstTick) => this.coaching.drive(elapsed, () => this.tick(firstTick)));
    else if (this.run.game.tick && !this.waiting) this.passTicks(this.clock.take(elapsed));
  }

  /** Brings the run to a moment between two frames, so that an input made then gets the tick that is nearest to it. */
  catchUpTo(sinceFrame: number): void {
    if (!this.live || this.automatic.value) return;
    if (this.waiting) this.clock.startAt(sinceFrame);
    else this.passTicks(this.clock.takeEarly(sinceFrame));
  }

  /** Makes an input now, taking over from automatic play. */
  send(input: string): Refusal | undefined {
    if (this.paused.value) return 'illegal';
    this.coaching.handOver();
    const refusal = this.run.apply(input);
    if (refusal) return refusal;
    if (this.advancing) this.publish(this.run);
    else this.changed();
    return undefined;
  }

  notePress(action: string): void {
    if (this.live) this.run.notePress(action);
  }

  /** Takes back the last input of a turn-based run. */
  undo(): void {
    this.run = this.run.asItWas(this.run.inputCount - 1, 0);
    this.run.listener = this.collect;
    this.coaching.stop();
    this.mark('undo');
    this.paused.value = false;
    this.cutTo(this.run);
    this.changed();
  }

  /** Lets `passing` move the run on and give the blend, and then tells of all of it at once. */
  private pass(passing: (firstTick: number) => number): void {
    const { run } = this;
    const [ticks, inputs] = [run.ticks, run.inputCount];
    this.advancing = true;
    this.blend = passing(ticks);
    this.advancing = false;
    if (run.ticks !== ticks || run.inputCount !== inputs) this.changed();
  }

  private passTicks(count: number): void {
    this.pass((firstTick) => {
      for (let due = count; due > 0 && this.run.playing; due--) {
        this.beforeTick?.();
        this.tick(firstTick);
      }
      return this.clock.blend;
    });
  }

  private tick(firstTick: number): void {
    this.previous = this.run.ticks === firstTick ? this.view.value : this.run.view();
    this.run.tick();
  }

  private changed(): void {
    if (!this.run.playing) this.blend = 1;
    this.publish(this.run);
    this.inputCount.value = this.run.inputCount;
    this.coaching.follow(this.view.value);
    this.ghost?.keepUpWith(this.run);
    for (const follower of this.followers) follower(this.run);
  }

  private mark(assist: Assist): void {
    this.run.assists.add(assist);
    this.assisted.value = true;
    for (const follower of this.followers) follower(this.run);
  }
}
