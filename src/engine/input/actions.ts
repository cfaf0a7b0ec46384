import { type Message, msg } from '../../core/message.ts';
import { manifestOf } from '../../manifests.ts';
import { type Preference, preference } from '../preferences.ts';

/** Gamepad buttons in the standard layout. The left stick counts as the direction pad. */
export const PAD = {
  a: 'Pad0',
  b: 'Pad1',
  x: 'Pad2',
  y: 'Pad3',
  leftShoulder: 'Pad4',
  rightShoulder: 'Pad5',
  leftTrigger: 'Pad6',
  rightTrigger: 'Pad7',
  select: 'Pad8',
  start: 'Pad9',
  leftStick: 'Pad10',
  rightStick: 'Pad11',
  up: 'Pad12',
  down: 'Pad13',
  left: 'Pad14',
  right: 'Pad15',
} as const;

/** Something that a player can do, and can rebind. */
export interface Action {
  id: string;
  label: Message;
  /** Keys by position (`KeyboardEvent.code`) and `PAD` buttons. */
  bindings: readonly string[];
}

/** Turns held actions into a game's inputs. On a pause, every held action is released first. */
export interface Controls {
  press(action: string): void;
  release?(action: string): void;
  /** Called before each tick that the player is in charge of: for repeats. */
  tick?(): void;
  /** Set where a fraction of a frame matters. The run is then brought to the time of each event before it is told. */
  readonly isTimed?: boolean;
}

export const PAUSE: Action = { id: 'pause', label: msg('Pause'), bindings: ['Escape', 'KeyP', PAD.start] };
export const RESTART: Action = { id: 'restart', label: msg('Restart'), bindings: ['KeyR', PAD.select] };
export const HINT: Action = { id: 'hint', label: msg('Hint'), bindings: ['KeyH', PAD.leftStick] };
export const AUTO: Action = { id: 'auto', label: msg('Automatic play'), bindings: ['KeyG', PAD.rightStick] };
export const UNDO: Action = { id: 'undo', label: msg('Undo'), bindings: ['KeyU', 'Backspace', PAD.leftShoulder] };

export function isPadButton(code: string): boolean {
  return /^Pad\d+$/.test(code);
}

/** A game's actions with the player's own bindings. */
export class Keymap {
  private readonly changes: Preference<Record<string, string[]>>;

  constructor(
    /** The game, and whose keys they are where several people play it at once. */
    owner: string,
    readonly actions: readonly Action[],
  ) {
    const isCodes = (codes: unknown): boolean =>
      Array.isArray(codes) && codes.every((code) => typeof code === 'string');
    const accepts = (stored: unknown): boolean => stored instanceof Object && Object.values(stored).every(isCodes);
    this.changes = preference(`${owner}.bindings`, {}, accepts);
  }

  codesOf(id: string): readonly string[] {
    const changes = this.changes.value;
    const defaults = this.actions.find((action) => action.id === id)?.bindings ?? [];
    // An action that a later release added must not take a key that the player has chosen for another.
    return changes[id] ?? defaults.filter((code) => !Object.values(changes).some((codes) => codes.includes(code)));
  }

  actionOf(code: string): string | undefined {
    return this.actions.find(({ id }) => this.codesOf(id).includes(code))?.id;
  }

  /** A key does one thing, so it is taken from the action that had it. */
  bind(id: string, code: string): void {
    this.unbind(code);
    this.changes.value = { ...this.changes.value, [id]: [...this.codesOf(id), code] };
  }

  unbind(code: string): void {
    const id = this.actionOf(code);
    if (id) this.changes.value = { ...this.changes.value, [id]: this.codesOf(id).filter((other) => other !== code) };
  }

  reset(): void {
    this.changes.reset();
  }
}

/** A screen's own actions, and those that the play page adds. */
export function keymapOf(game: string, screen: { actions: readonly Action[] }): Keymap {
  const undo = manifestOf(game).undoable ? [UNDO] : [];
  return new Keymap(game, [...screen.actions, ...undo, HINT, AUTO, RESTART, PAUSE]);
}
