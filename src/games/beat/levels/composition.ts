import type { Message } from '../../../core/message.ts';
import type { Level } from '../rules/level.ts';

/** A built-in level, as it is written. */
export interface Composition extends Pick<Level, 'bpm' | 'song'> {
  id: string;
  name: Message;
  /** What is new in it, for the player to read at the start. */
  idea: Message;
  /** The order of the phrases, grouped like the sections of the song. */
  form: string;
  phrases: Record<string, string>;
}

export function levelOf({ bpm, song, form, phrases }: Composition): Level {
  return { bpm, song, phrases: [...form.replaceAll(' ', '')].map((letter) => phrases[letter]) };
}
