import { describe, RecadeError } from '../../../../core/errors.ts';
import { KINDS } from '../../rules/pieces.ts';

const LETTERS = KINDS.join('');
// What editors and spreadsheets put between letters, and after the last.
// biome-ignore lint/suspicious/noControlCharactersInRegex: DOS tools end a file with one
const SEPARATOR = /[\s,;"\u0000\u001a]/;

/** The pieces of a text of letters in either case, as places in `KINDS`. */
export function parseSequence(text: string): Uint8Array {
  const pieces = new Uint8Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const piece = Math.max(LETTERS.indexOf(text[at]), LETTERS.toLowerCase().indexOf(text[at]));
    if (piece >= 0) pieces[count++] = piece;
    else if (!SEPARATOR.test(text[at])) throw strayCharacter(text, at);
  }
  if (count === 0) throw new RecadeError('damaged', `The sequence has no pieces. It takes the letters ${LETTERS}.`);
  return pieces.subarray(0, count);
}

function strayCharacter(text: string, at: number): RecadeError {
  const lines = text.slice(0, at).split(/\r\n|\r|\n/);
  const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  const [character] = text.slice(at, at + 2);
  return new RecadeError(
    'damaged',
    `The sequence has ${describe(character)} at ${place}. It takes the letters ${LETTERS}.`,
  );
}
