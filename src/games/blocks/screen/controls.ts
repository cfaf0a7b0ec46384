import { msg } from '../../../core/message.ts';
import { TICK_MS } from '../../../engine/clock.ts';
import { type Action, type Controls, PAD } from '../../../engine/input/actions.ts';
import type { OwnSetting, RangeSetting } from '../../../engine/preferences.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import type { Step } from '../rules/state.ts';
import { INSTANT_SOFT_DROP, repeatDelay, repeatInterval, softDropSpeed } from './settings.ts';
import type { BlocksTypes } from './types.ts';

/** Each action has the name of the input that it makes. */
export const ACTIONS: readonly Action[] = [
  { id: 'left', label: msg('Move left'), bindings: ['ArrowLeft', PAD.left] },
  { id: 'right', label: msg('Move right'), bindings: ['ArrowRight', PAD.right] },
  { id: 'down', label: msg('Soft drop'), bindings: ['ArrowDown', PAD.down] },
  { id: 'drop', label: msg('Drop'), bindings: ['Space', PAD.up] },
  { id: 'cw', label: msg('Turn right'), bindings: ['ArrowUp', 'KeyX', PAD.b] },
  { id: 'ccw', label: msg('Turn left'), bindings: ['KeyZ', PAD.a] },
  { id: 'flip', label: msg('Half turn'), bindings: ['KeyA', PAD.y] },
  {
    id: 'hold',
    label: msg('Hold'),
    bindings: ['KeyC', 'ShiftLeft', 'ShiftRight', PAD.leftShoulder, PAD.rightShoulder],
  },
];

/** Only practice takes these. They make the inputs `undo` and `redo`, whose names the play page has taken. */
export const STEP_ACTIONS: readonly (Action & { input: Step })[] = [
  { id: 'undo-piece', input: 'undo', label: msg('Undo in Practice'), bindings: ['KeyU', 'Backspace', PAD.leftTrigger] },
  { id: 'redo-piece', input: 'redo', label: msg('Redo in Practice'), bindings: ['KeyI', PAD.rightTrigger] },
];

/** A drop this soon after a piece locked by itself was meant for that piece: 100 ms. */
const DROP_GUARD_TICKS = 6;
const ROUNDING = 1e-9;

/** Settings are whole milliseconds, so 167 and 33 stand for exactly ten ticks and two. */
function inTicks(milliseconds: number): number {
  const whole = Math.round(milliseconds / TICK_MS);
  return Math.round(whole * TICK_MS) === milliseconds ? whole : milliseconds / TICK_MS;
}

interface HeldDirection {
  input: string;
  /** Ticks until it next repeats. */
  wait: number;
  charged: boolean;
}

/** Turns held keys into repeated inputs. The rules know nothing of it. */
export class BlocksControls implements Controls {
  /** The latest is last, and is the one that moves the piece. All of them charge, also between pieces. */
  private directions: HeldDirection[] = [];
  /** The rows that soft drop owes; null while its key is up. */
  private sinking: number | null = null;
  private guardedUntil = 0;
  private readonly repeatDelay: RangeSetting;
  private readonly repeatInterval: RangeSetting;
  private readonly softDropSpeed: RangeSetting;

  constructor(
    private readonly run: Pick<ShownRun<BlocksTypes>, 'view' | 'listen'>,
    private readonly play: Pick<Play, 'send' | 'notePress'>,
    own: OwnSetting = (setting) => setting,
  ) {
    this.repeatDelay = own(repeatDelay);
    this.repeatInterval = own(repeatInterval);
    this.softDropSpeed = own(softDropSpeed);
    run.listen((event) => {
      if (event.type === 'lock' && event.byItself) this.guardedUntil = run.view.peek().ticks + DROP_GUARD_TICKS;
    });
  }

  press(action: string): void {
    const step = STEP_ACTIONS.find(({ id }) => id === action);
    if (step) {
      this.play.send(step.input);
      return;
    }
    this.play.notePress(action);
    if (action === 'drop' && this.run.view.peek().ticks < this.guardedUntil) return;
    this.release(action);
    if (action === 'down') this.sinking = 0;
    if (action === 'left' || action === 'right') {
      this.directions.push({ input: action, wait: inTicks(this.repeatDelay.value), charged: false });
    }
    this.play.send(action);
    this.moveAtOnce();
  }

  release(action: string): void {
    if (action === 'down') this.sinking = null;
    this.directions = this.directions.filter(({ input }) => input !== action);
  }

  tick(): void {
    const interval = inTicks(this.repeatInterval.value);
    for (const direction of this.directions) {
      direction.charged ||= direction.wait <= 1 + ROUNDING;
      for (direction.wait--; interval > 0 && direction.wait <= ROUNDING; direction.wait += interval) {
        if (direction === this.directions.at(-1)) this.play.send(direction.input);
      }
    }
    if (this.sinking !== null) {
      this.sinking += (this.softDropSpeed.value * TICK_MS) / this.run.view.peek().millisecondsPerRow;
      this.repeat('down', Math.floor(this.sinking + ROUNDING));
      this.sinking -= Math.floor(this.sinking + ROUNDING);
    }
    this.moveAtOnce();
  }

  /** The settings that take no time also act straight after a turn or a new piece. */
  private moveAtOnce(): void {
    const direction = this.directions.at(-1);
    if (direction?.charged && this.repeatInterval.value === 0) this.repeat(direction.input);
    if (this.sinking !== null && this.softDropSpeed.value === INSTANT_SOFT_DROP) this.repeat('down');
  }

  private repeat(input: string, most = Number.POSITIVE_INFINITY): void {
    for (let made = 0; made < most && this.play.send(input) === undefined; ) made++;
  }
}
