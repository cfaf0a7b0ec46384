import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Refusal } from '../../core/game.ts';
import type { Assist } from '../../runs/replay.ts';
import type { Recorder } from '../../runs/run.ts';
import { Clock } from '../../stage/clock.ts';
import { Feed } from '../../stage/feed.ts';
import { AUTO, HINT, type Keymap, PAUSE, RESTART, UNDO } from '../../stage/input/actions.ts';
import { steerMenu } from '../../stage/input/gamepad.ts';
import { InputHub } from '../../stage/input/hub.ts';
import { Playback } from '../../stage/playback.ts';
import type { Play, Presentation, Screen } from '../../stage/screen.ts';
import { ask } from '../../stage/widgets/dialog.tsx';
import type { Entrant } from '../ranks/entrant.ts';
import { type Adviser, Coaching } from './coaching.ts';
import type { Saver } from './saver.ts';

export interface SessionParts {
  run: Recorder;
  screen: Screen;
  keymap: Keymap;
  saver: Saver;
  /** Null for a run that enters no board. */
  entrant: Entrant | null;
  /** The run to race. */
  rival: Recorder | undefined;
  adviser: Adviser;
  paused: boolean;
  /** Holds the clock until the first input. */
  waitsForPlayer: boolean;
  restart(): void;
}

/** A run being played: its clock, its inputs, its coach and its saves. */
export class Session extends Feed {
  run: Recorder;
  readonly paused = signal(false);
  readonly assisted = signal(false);
  readonly inputCount = signal(0);
  readonly coaching: Coaching;
  override readonly automatic: ReadonlySignal<boolean> = computed(() => this.coaching.mode.value === 'auto');
  override ghost: Playback | undefined;
  readonly hub: InputHub;
  readonly presentation: Presentation;
  private readonly clock = new Clock();
  /** Inside a frame, saving and coaching wait for its end. */
  private inFrame = false;

  constructor(readonly parts: SessionParts) {
    super(parts.run);
    this.run = parts.run;
    this.run.listener = this.collect;
    this.ghost = parts.rival && new Playback(parts.rival);
    this.ghost?.keepUpWith(this.run);
    this.paused.value = parts.paused;
    this.assisted.value = this.run.assists.size > 0;
    this.inputCount.value = this.run.inputCount;
    this.coaching = new Coaching(parts.screen.coaching, parts.adviser, this.advice, {
      run: () => this.run,
      mark: (assist) => this.mark(assist),
    });
    this.hub = new InputHub(parts.keymap, {
      press: (action) => this.press(action),
      release: (action) => this.presentation.controls?.release?.(action),
      interrupt: () => this.interrupt(),
      steer: (code) => steerMenu(document.querySelector('dialog[open]') ?? document.querySelector('.curtain'), code),
    });
    const play: Play = {
      send: (input) => this.send(input),
      press: (action) => this.hub.down(`touch ${action}`, action),
      release: (action) => this.hub.up(`touch ${action}`),
      pause: () => this.pause(),
      paused: this.paused,
    };
    this.presentation = parts.screen.open(this, play);
  }

  private get live(): boolean {
    return this.run.playing && !this.paused.value;
  }

  get waiting(): boolean {
    return this.parts.waitsForPlayer && this.inputCount.value === 0 && this.run.ticks === 0;
  }

  get canUndo(): boolean {
    return this.parts.screen.undoable === true && this.inputCount.value > 0 && this.status.value.outcome !== 'won';
  }

  advance(elapsed: number): void {
    if (!this.live) return;
    const { run } = this;
    const [ticks, inputs] = [run.ticks, run.inputCount];
    this.inFrame = true;
    if (this.coaching.mode.value === 'auto') {
      this.blend = this.coaching.drive(elapsed, () => this.tick(ticks));
    } else if (run.game.tick && !this.waiting) {
      for (let due = this.clock.take(elapsed); due > 0 && run.playing; due--) {
        this.presentation.controls?.tick?.();
        this.tick(ticks);
      }
      this.blend = this.clock.blend;
    }
    this.inFrame = false;
    if (run.ticks !== ticks || run.inputCount !== inputs) this.changed();
  }

  pause(): void {
    if (!this.live) return;
    this.hub.releaseAll();
    this.paused.value = true;
    this.parts.saver.settle();
  }

  resume(): void {
    this.paused.value = false;
  }

  toggleCoach(mode: 'hint' | 'auto'): void {
    this.withHelp(() => this.coaching.toggle(mode));
  }

  undo(): void {
    if (this.canUndo) this.withHelp(() => this.takeBack());
  }

  restart(): void {
    if (this.run.inputCount === 0 || this.assisted.value) this.parts.restart();
    else this.mindingTheDaily('Give up today’s try?', 'Give up', this.parts.restart);
  }

  /** The player is leaving this run. */
  close(): void {
    this.hub.releaseAll();
    this.coaching.stop();
    this.parts.saver.settle();
  }

  private withHelp(help: () => void): void {
    if (this.assisted.value) help();
    else this.mindingTheDaily('Take help on today’s try?', 'Take help', help);
  }

  /** Any other run can be begun again, but a slip of the finger must not cost the day's one try. */
  private mindingTheDaily(title: string, label: string, spoil: () => void): void {
    if (!this.parts.entrant?.contest.daily || !this.run.playing) {
      spoil();
      return;
    }
    const wasPaused = this.paused.value;
    this.interrupt();
    const text = 'It would earn no result, and later tries are practice.';
    ask({ title, text, answers: [{ value: 'yes', label, kind: 'danger' }], cancel: 'Play on' }).then((answer) => {
      this.paused.value = wasPaused;
      if (answer) spoil();
    });
  }

  private takeBack(): void {
    const earlier = this.run.asItWas(this.run.inputCount - 1, 0);
    earlier.listener = this.collect;
    this.run = earlier;
    this.coaching.stop();
    this.mark('undo');
    this.resume();
    this.cutTo(earlier);
    this.changed();
  }

  private tick(frameStart: number): void {
    this.previous = this.run.ticks === frameStart ? this.view.value : this.run.view();
    this.run.tick();
  }

  private send(input: string): Refusal | undefined {
    if (this.paused.value) return 'illegal';
    this.coaching.handOver();
    const refusal = this.run.apply(input);
    if (refusal) return refusal;
    if (this.inFrame) this.publish(this.run);
    else this.changed();
    return undefined;
  }

  private changed(): void {
    if (!this.run.playing) this.blend = 1;
    this.publish(this.run);
    this.inputCount.value = this.run.inputCount;
    this.coaching.follow(this.view.value);
    const { saver, entrant } = this.parts;
    saver.follow(this.run);
    entrant?.follow(this.run, () => saver.settle().then(() => saver.id));
    this.ghost?.keepUpWith(this.run);
  }

  private mark(assist: Assist): void {
    this.run.assists.add(assist);
    this.assisted.value = true;
    this.parts.saver.follow(this.run);
  }

  /** In a turn-based game nothing happens while the player is away, unless the coach is playing. */
  private interrupt(): void {
    if (this.run.game.tick || this.coaching.mode.value === 'auto') this.pause();
  }

  private press(action: string): boolean {
    if (document.querySelector('dialog[open]')) return false;
    if (action === RESTART.id) this.restart();
    else if (action === UNDO.id) this.undo();
    else if (action === PAUSE.id && this.paused.value) this.resume();
    else if (!this.live) return false;
    else if (action === PAUSE.id) this.pause();
    else if (action === HINT.id || action === AUTO.id) this.toggleCoach(action === HINT.id ? 'hint' : 'auto');
    else {
      this.coaching.handOver();
      this.presentation.controls?.press(action);
    }
    return true;
  }
}
