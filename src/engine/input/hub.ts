import type { Keymap } from './actions.ts';
import { deviceInHand } from './device.ts';
import { watchGamepads } from './gamepad.ts';
import { codeOf, doubledCodeOf, isForPage } from './keyboard.ts';

export interface InputTarget {
  /** Returns whether it took the action. A key that is not taken keeps its usual meaning. `at` is the event's time. */
  press(action: string, at?: number): boolean;
  release(action: string, at?: number): void;
  /** The player can no longer be sure to be heard: focus or a device is gone. */
  interrupt(): void;
  /** A gamepad button that no action took. */
  steer(code: string): void;
}

/** Merges keys, gamepads and on-screen buttons into presses and releases of actions, in the order they came. */
export class InputHub {
  /** The action that each key or button is holding. */
  private readonly held = new Map<string, string>();
  /** Keys that the game took, whose repeats and release the page must not see, even after a pause. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly keymap: Keymap,
    private readonly target: InputTarget,
    /** The one gamepad to listen to, where several players share the page. */
    private readonly gamepad?: number,
  ) {}

  down(source: string, action = this.keymap.actionOf(source), at?: number): boolean {
    if (action === undefined) return false;
    if (this.held.has(source)) return true;
    this.held.set(source, action);
    if (this.target.press(action, at)) return true;
    this.held.delete(source);
    return false;
  }

  up(source: string, at?: number): void {
    const action = this.held.get(source);
    this.held.delete(source);
    if (action !== undefined && ![...this.held.values()].includes(action)) this.target.release(action, at);
  }

  releaseAll(): void {
    for (const source of [...this.held.keys()]) this.up(source);
  }

  /** Listens until the returned function is called. */
  attach(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const interrupt = (): void => {
      this.releaseAll();
      this.taken.clear();
      this.target.interrupt();
    };
    window.addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    window.addEventListener('keyup', (event) => this.onKeyUp(event), { signal });
    for (const type of ['blur', 'pagehide', 'gamepaddisconnected'])
      window.addEventListener(type, interrupt, { signal });
    window.addEventListener('pointercancel', interrupt, { signal, capture: true });
    document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });
    const stopGamepads = watchGamepads(
      (code) => this.down(code) || this.target.steer(code),
      (code) => this.up(code),
      this.gamepad,
    );
    return () => {
      listening.abort();
      stopGamepads();
    };
  }

  private onKeyDown(event: KeyboardEvent): void {
    const code = codeOf(event);
    const action = this.keymap.actionOf(code) ?? this.keymap.actionOf(doubledCodeOf(event));
    if (event.repeat) {
      if (this.taken.has(code)) event.preventDefault();
    } else if (!isForPage(event, this.taken) && this.down(code, action, event.timeStamp)) {
      deviceInHand.value = 'keyboard';
      this.taken.add(code);
      event.preventDefault();
    }
  }

  private onKeyUp(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (this.taken.delete(code)) event.preventDefault();
    this.up(code, event.timeStamp);
    // With both Shift keys down, Windows reports only the release of the last.
    if (event.key === 'Shift' && !event.shiftKey) for (const side of ['ShiftLeft', 'ShiftRight']) this.up(side);
    // macOS reports no release for keys that go up while Command is down.
    if (event.key === 'Meta') this.releaseAll();
  }
}
