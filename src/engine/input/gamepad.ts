import { clamp } from '../../core/maths.ts';
import { everyFrame } from '../frames.ts';
import { PAD } from './actions.ts';
import { deviceInHand } from './device.ts';
import { controlsIn, isUsable } from './focus.ts';

// A stick must come well back before it counts as released, or it would chatter at the edge.
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.35;

/** Some browsers offer no gamepads over plain http, and in a restricted frame asking for them throws. */
function gamepads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return [];
  }
}

function pressedButtons(held: ReadonlySet<string>, only: number | undefined): Set<string> {
  const pressed = new Set<string>();
  for (const [number, pad] of gamepads().entries()) {
    if (!pad || (only !== undefined && number !== only)) continue;
    pad.buttons.forEach((button, index) => {
      if (button.pressed) pressed.add(`Pad${index}`);
    });
    const [x = 0, y = 0] = pad.axes;
    const leans = { [PAD.left]: -x, [PAD.right]: x, [PAD.up]: -y, [PAD.down]: y };
    for (const [code, lean] of Object.entries(leans)) {
      if (lean > (held.has(code) ? STICK_RELEASE : STICK_PRESS)) pressed.add(code);
    }
  }
  return pressed;
}

function poll(down: (code: string) => void, up?: (code: string) => void, only?: number): () => void {
  // The button that led here is not a new press.
  let held = pressedButtons(new Set(), only);
  return everyFrame('input', () => {
    const before = held;
    held = pressedButtons(before, only);
    for (const code of before) if (!held.has(code)) up?.(code);
    for (const code of held) {
      if (before.has(code)) continue;
      deviceInHand.value = 'gamepad';
      down(code);
    }
  });
}

let watchers = 0;
let isCaptured = false;

/** Reports the buttons of every gamepad, or `only` of one, as they go down and up, until the result is called. */
export function watchGamepads(down: (code: string) => void, up?: (code: string) => void, only?: number): () => void {
  const stop = poll((code) => isCaptured || down(code), up, only);
  watchers++;
  return () => {
    watchers--;
    stop();
  };
}

/** Reports presses as `watchGamepads` does, and keeps them from everything else. */
export function captureGamepads(down: (code: string) => void): () => void {
  const stop = poll(down);
  isCaptured = true;
  return () => {
    isCaptured = false;
    stop();
  };
}

/** However long a slider is, so many presses take it from end to end. */
const MOST_PRESSES_A_SLIDER = 100;

/** Moves a slider or a drop-down list by one notch. Returns whether the control was one. */
function adjust(control: Element | null, direction: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = clamp(control.selectedIndex + direction, 0, control.length - 1);
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    const steps = (Number(control.max) - Number(control.min)) / (Number(control.step) || 1);
    control.valueAsNumber += direction * Math.ceil(steps / MOST_PRESSES_A_SLIDER) * (Number(control.step) || 1);
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Lets a gamepad walk through the controls of a menu, move its sliders, and leave a dialog. */
export function steerMenu(menu: Element | null, code: string): void {
  if (!menu) return;
  const focused = document.activeElement;
  // A gamepad cannot type.
  const stops = controlsIn(menu).filter(
    (stop) => stop === focused || (isUsable(stop) && !stop.matches('.text-input:not(select)')),
  );
  const at = stops.indexOf(focused as HTMLElement);
  const isSideways = code === PAD.left || code === PAD.right;
  if (at >= 0 && isSideways && adjust(focused, code === PAD.left ? -1 : 1)) return;
  if (code === PAD.a) stops[Math.max(at, 0)]?.click();
  else if (code === PAD.b) menu.dispatchEvent(new Event('cancel'));
  else if (code === PAD.down || code === PAD.right) stops[(at + 1) % stops.length]?.focus({ focusVisible: true });
  else if (code === PAD.up || code === PAD.left) stops.at(Math.max(at, 0) - 1)?.focus({ focusVisible: true });
}

/** From now on, a gamepad steers whichever page is not watching it itself. */
export function steerPages(): void {
  poll((code) => {
    if (watchers > 0 || isCaptured) return;
    const dialog = document.querySelector('dialog[open]');
    if (code !== PAD.b || dialog) steerMenu(dialog ?? document.querySelector('main'), code);
    else if (location.hash.length > '#/'.length) history.back();
  });
}
