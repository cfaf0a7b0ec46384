import type { Random } from '../core/random.ts';

// As in a room's code, there are no vowels and no two signs that look alike. The digit tells the two apart.
const [DIGITS, LETTERS] = ['34679', 'BDHJKLMPQRTVWXZ'];
const LETTER_COUNT = 7;

/** Whoever has it can read the names that are still free, so it is too long to guess. */
export function drawClassCode(random: Random): string {
  return random.pick(DIGITS) + Array.from({ length: LETTER_COUNT }, () => random.pick(LETTERS)).join('');
}

/** The code in what was typed or pasted, in any case, with spaces, or within its link. Undefined if there is none. */
export function classCodeIn(text: string): string | undefined {
  const typed = /#\/class\/([^/?\s]+)/.exec(text)?.[1] ?? text;
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return /^\d[A-Z]{7}$/.test(code) ? code : undefined;
}
