import { isPadButton, Keymap, keymapOf, PAUSE } from '../../engine/input/actions.ts';
import { type Device, deviceInHand } from '../../engine/input/device.ts';
import type { Screen } from '../../engine/screen.ts';
import { type Controller, GAMEPADS } from './series.ts';

export function deviceOf(controller: Controller): Device {
  if (controller === null) return deviceInHand.value;
  if (controller === 'touch') return 'touch';
  return controller === 'left' || controller === 'right' ? 'keyboard' : 'gamepad';
}

/** The gamepad that a seat listens to. Undefined is any, and -1 none. */
export function gamepadOf(controller: Controller): number | undefined {
  const gamepads: readonly Controller[] = GAMEPADS;
  return controller === null ? undefined : gamepads.indexOf(controller);
}

/** One person alone has the game's usual keys. Each of several has their own, which are kept by their name. */
export function keymapOfSeat(game: string, screen: Screen, controller: Controller, name: string): Keymap {
  if (controller === null) return keymapOf(game, screen);
  const isHalf = controller === 'left' || controller === 'right';
  const isGamepad = deviceOf(controller) === 'gamepad';
  const halves = screen.versus?.keyboardHalves;
  const actions = screen.actions
    .filter(({ id }) => halves && id in halves.left)
    .map((action) => ({
      ...action,
      bindings: isHalf
        ? (halves?.[controller][action.id] ?? [])
        : action.bindings.filter((code) => isGamepad && isPadButton(code)),
    }));
  const pause = { ...PAUSE, bindings: isGamepad ? PAUSE.bindings.filter(isPadButton) : [] };
  return new Keymap(`${game}.${isHalf ? controller : deviceOf(controller)}@${name}`, [...actions, pause]);
}
