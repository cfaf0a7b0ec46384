import { type Message, msg } from '../core/message.ts';
import { t } from '../ui/text.ts';
import { builtInLevels, type LevelKind } from './kind.ts';

const MOST_CHARACTERS = 60;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/u;

/** One spelling for what looks the same. */
export function tidyName(typed: string): string {
  return typed.trim().normalize('NFC');
}

/** Why tidy text cannot be the name of a level or a pack, if it cannot. */
export function spellingProblem(name: string): Message | undefined {
  if (!VISIBLE.test(name)) return msg('It needs a name. Type at least one character.');
  if (/\p{Cc}/u.test(name)) return msg('A name cannot hold control characters.');
  if ([...name].length > MOST_CHARACTERS)
    return msg('A name can have at most {most} characters.', { most: MOST_CHARACTERS });
  return undefined;
}

/** Why a level cannot be saved under a tidy name, if it cannot. */
export function nameProblem<Level>(kind: LevelKind<Level>, name: string): Message | undefined {
  if (!VISIBLE.test(name)) return msg('A level needs a name. Type at least one character.');
  const isBuiltIn = builtInLevels(kind).some((level) => t(level.name).toLowerCase() === name.toLowerCase());
  return isBuiltIn ? msg('“{name}” is a built-in level. Choose another name.', { name }) : spellingProblem(name);
}
