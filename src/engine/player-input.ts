import { frameTime } from './frames.ts';
import type { Keymap } from './input/actions.ts';
import { InputHub, type InputTarget } from './input/hub.ts';
import type { Play, Presentation, Screen, ShownRun } from './screen.ts';

/** What the page does about the keys that are not the game's own. */
export interface PageCommands extends Pick<InputTarget, 'interrupt' | 'steer'> {
  /** Whether the page took the action, or kept it from the game. Undefined leaves it to the game. */
  command(action: string): boolean | undefined;
  pause(): void;
}

/** A live run, on its own or as a seat of a match. */
export interface PlayedRun extends ShownRun, Pick<Play, 'send' | 'paused'> {
  readonly live: boolean;
  readonly coaching?: { handOver(): void };
  notePress?(action: string): void;
  catchUpTo?(sinceFrame: number): void;
  beforeTick: (() => void) | undefined;
}

/** Gives one player's keys, gamepad and touches to one driver, through a screen's controls. */
export function connectPlayer(
  driver: PlayedRun,
  screen: Pick<Screen, 'open'>,
  { keymap, gamepad }: { keymap: Keymap; gamepad?: number },
  page: PageCommands,
): { hub: InputHub; presentation: Presentation } {
  function catchUpTo(at: number | undefined): void {
    if (at !== undefined && presentation.controls?.isTimed) driver.catchUpTo?.(at - frameTime());
  }
  function press(action: string, at?: number): boolean {
    const byPage = page.command(action);
    if (byPage !== undefined) return byPage;
    if (!driver.live) return false;
    driver.coaching?.handOver();
    catchUpTo(at);
    presentation.controls?.press(action);
    return true;
  }
  function release(action: string, at?: number): void {
    catchUpTo(at);
    presentation.controls?.release?.(action);
  }
  const hub = new InputHub(keymap, { press, release, interrupt: page.interrupt, steer: page.steer }, gamepad);
  const play: Play = {
    send: (input) => driver.send(input),
    press: (action, at) => hub.down(`touch ${action}`, action, at),
    release: (action, at) => hub.up(`touch ${action}`, at),
    notePress: (action) => driver.notePress?.(action),
    pause: page.pause,
    paused: driver.paused,
  };
  const presentation = screen.open(driver, play);
  driver.beforeTick = (): void => presentation.controls?.tick?.();
  return { hub, presentation };
}
