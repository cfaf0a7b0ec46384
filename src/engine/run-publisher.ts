import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Advice } from '../core/coach.ts';
import type { BaseConfig, BaseView, Status } from '../core/game.ts';
import type { Press, TimedInput } from '../formats/replay.ts';
import type { Recorder } from '../runs/run.ts';
import type { ShownRun } from './screen.ts';

type Listener = (event: unknown) => void;

/** Carries a run to the screen: the part that live play and playback share. */
export abstract class RunPublisher implements ShownRun {
  readonly config: BaseConfig;
  readonly seed: string;
  readonly view: Signal<BaseView>;
  readonly status: Signal<Status>;
  readonly advice = signal<Advice | null>(null);
  readonly automatic: ReadonlySignal<boolean> = signal(false);
  previous: BaseView;
  blend = 1;
  readonly ghost: RunPublisher | undefined;
  /** Counts the jumps in time, each of which needs a new scene. */
  cuts = 0;
  private readonly listeners = new Set<Listener>();
  private shown: Recorder;
  private events: unknown[] = [];

  constructor(run: Recorder) {
    this.shown = run;
    this.config = run.config;
    this.seed = run.seed;
    this.previous = run.view();
    this.view = signal(this.previous);
    this.status = signal(run.status());
  }

  inputs(from?: number): TimedInput[] {
    return this.shown.inputs(from);
  }

  presses(from?: number): Press[] {
    return this.shown.presses(from);
  }

  isAssisted(): boolean {
    return this.shown.assists.size > 0;
  }

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected readonly collect: Listener = (event) => {
    this.events.push(event);
  };

  protected publish(run: Recorder): void {
    const { events } = this;
    this.events = [];
    this.shown = run;
    batch(() => {
      this.view.value = run.view();
      this.status.value = run.status();
      for (const event of events) for (const listener of this.listeners) listener(event);
    });
  }

  protected cutTo(run: Recorder): void {
    this.events = [];
    this.cuts++;
    this.previous = run.view();
    this.blend = 1;
    this.publish(run);
  }
}
