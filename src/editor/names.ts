import { builtInLevels, type LevelKind } from './kind.ts';

const MOST_CHARACTERS = 60;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/u;

/** One spelling for what looks the same. */
export function tidyName(typed: string): string {
  return typed.trim().normalize('NFC');
}

/** Why a tidy name cannot be saved under, if it cannot. */
export function nameProblem<Level>(kind: LevelKind<Level>, name: string): string | undefined {
  if (!VISIBLE.test(name)) return 'A level needs a name. Type at least one character.';
  if (/\p{Cc}/u.test(name)) return 'A name cannot hold control characters.';
  if ([...name].length > MOST_CHARACTERS) return `A name can have at most ${MOST_CHARACTERS} characters.`;
  const isBuiltIn = builtInLevels(kind).some((level) => level.name.toLowerCase() === name.toLowerCase());
  return isBuiltIn ? `“${name}” is a built-in level. Choose another name.` : undefined;
}
