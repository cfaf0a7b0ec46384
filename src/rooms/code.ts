import type { Random } from '../core/random.ts';

// No vowels, none of the consonants that rude words are shortened to, and no two letters that look alike.
const ALPHABET = 'BDHJKLMPQRTVWXZ';
export const CODE_LENGTH = 5;

/** No letter comes twice. */
export function drawCode(random: Random): string {
  let code = '';
  while (code.length < CODE_LENGTH) code += random.pick([...ALPHABET].filter((letter) => !code.includes(letter)));
  return code;
}

/** A code as it was typed or pasted, in any case, with spaces, or within its link. */
export function codeIn(text: string): string {
  const typed = /#\/room\/([^/?\s]+)/.exec(text)?.[1] ?? text;
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Cc}-]/gu, '')
    .toUpperCase();
}
