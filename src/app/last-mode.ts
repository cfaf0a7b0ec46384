import type { Cabinet } from '../stage/cabinet.ts';
import { type Preference, preference } from '../stage/preferences.ts';

/** The mode that a tap on the game's card plays. */
export function lastMode({ id, modes }: Cabinet): Preference<string> {
  return preference(`${id}.mode`, modes[0].id, (stored) => modes.some((mode) => mode.id === stored));
}
