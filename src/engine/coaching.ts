import { type Signal, signal } from '@preact/signals';
import type { Advice } from '../core/coach.ts';
import type { BaseView } from '../core/game.ts';
import type { Message } from '../core/message.ts';
import type { Assist } from '../formats/replay.ts';
import type { Recorder } from '../runs/run.ts';
import { TICK_MS } from './clock.ts';
import { preference } from './preferences.ts';
import type { CoachingStyle } from './screen.ts';

export type Adviser = (view: BaseView) => Promise<Advice>;

export const AUTO_SPEEDS = [0.5, 1, 2, 4, 16];
export const autoSpeed = preference('auto-speed', 1, (stored) => AUTO_SPEEDS.some((speed) => speed === stored));

/** The driver of the run that is being coached. */
interface Coached {
  run(): Recorder;
  mark(assist: Assist): void;
  onCoachError(error: unknown): void;
}

/** The piece of advice that automatic play is carrying out. */
interface Plan {
  inputs: string[];
  ticks: number;
}

/** Hints and automatic play. The coach thinks in a worker, and advice for a position that has passed is dropped. */
export class Coaching {
  readonly mode = signal<'off' | 'hint' | 'auto'>('off');
  /** The latest reason. It stays while the next advice is on its way. */
  readonly message = signal<Message | null>(null);
  private position: string | number | undefined;
  /** Numbers the questions, so that only the answer to the latest counts. */
  private asked = 0;
  private plan: Plan | undefined;
  private upcoming: Advice | undefined;
  /** Milliseconds that automatic play has in hand. */
  private credit = 0;

  constructor(
    private readonly style: CoachingStyle,
    private readonly adviser: Adviser,
    private readonly advice: Signal<Advice | null>,
    private readonly coached: Coached,
  ) {}

  toggle(mode: 'hint' | 'auto'): void {
    const wasOn = this.mode.value === mode;
    this.stop();
    const run = this.coached.run();
    if (wasOn || !run.playing) return;
    this.mode.value = mode;
    this.coached.mark(mode);
    if (mode === 'hint') this.askForHint(run.view());
    else this.askForPlan(run);
  }

  /** The player takes over from automatic play. */
  handOver(): void {
    if (this.mode.value === 'auto') this.stop();
  }

  stop(): void {
    this.asked++;
    this.plan = undefined;
    this.upcoming = undefined;
    this.credit = 0;
    this.mode.value = 'off';
    this.advice.value = null;
    this.message.value = null;
  }

  /** Told of every change to the run. */
  follow(view: BaseView): void {
    if (!this.coached.run().playing) this.stop();
    if (this.mode.value !== 'hint' || this.style.position(view) === this.position) return;
    if (this.style.hint === 'once') this.stop();
    else this.askForHint(view);
  }

  /**
   * Plays for one frame, and returns how far to draw toward the next tick. Game time passes only as the advice
   * says, so the coach plays as well at any speed as it does in the library.
   */
  drive(elapsed: number, tick: () => void): number {
    const run = this.coached.run();
    this.credit += elapsed * autoSpeed.value;
    while (run.playing) {
      const plan = this.plan ?? this.takeUpcoming(run);
      if (!plan) {
        this.credit = Math.min(this.credit, TICK_MS);
        return 1;
      }
      const [input] = plan.inputs;
      const cost = input === undefined ? TICK_MS : this.style.linger(input);
      if (this.credit < cost) return input === undefined ? this.credit / TICK_MS : 1;
      this.credit -= cost;
      if (input === undefined) {
        tick();
        plan.ticks--;
      } else {
        run.apply(input);
        plan.inputs.shift();
      }
      if (plan.inputs.length === 0 && plan.ticks <= 0) this.plan = undefined;
    }
    return 1;
  }

  /** Starts on the advice that has arrived, and asks at once about the position that it will lead to. */
  private takeUpcoming(run: Recorder): Plan | undefined {
    const { upcoming } = this;
    this.advice.value = upcoming ?? null;
    if (!upcoming) return undefined;
    this.upcoming = undefined;
    this.message.value = upcoming.message;
    this.plan = { inputs: [...upcoming.inputs], ticks: upcoming.wait };
    const future = run.clone();
    for (const input of upcoming.inputs) future.apply(input);
    future.tick(upcoming.wait);
    if (future.playing) this.askForPlan(future);
    return this.plan;
  }

  private askForPlan(run: Recorder): void {
    this.ask(run.view(), (advice) => {
      this.upcoming = advice;
    });
  }

  private askForHint(view: BaseView): void {
    this.position = this.style.position(view);
    this.advice.value = null;
    this.ask(view, (advice) => {
      this.advice.value = advice;
      this.message.value = advice.message;
    });
  }

  private ask(view: BaseView, take: (advice: Advice) => void): void {
    const question = ++this.asked;
    this.adviser(view).then(
      (advice) => {
        if (question === this.asked) take(advice);
      },
      (error: unknown) => {
        if (question !== this.asked) return;
        this.stop();
        this.coached.onCoachError(error);
      },
    );
  }
}
