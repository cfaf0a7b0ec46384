import { isPadButton } from './actions.ts';
import { characterOn } from './keyboard-layout.ts';

const PAD_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');

const KEY_NAMES: Record<string, string> = {
  Escape: 'Esc',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num −',
  NumpadMultiply: 'Num ×',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
};

export function nameOfCode(code: string): string {
  if (isPadButton(code)) return PAD_NAMES[Number(code.slice(3))] ?? `Button ${code.slice(3)}`;
  const character = characterOn(code);
  // The capital of "ß" would be "SS".
  if (character) return character === 'ß' ? character : character.toUpperCase();
  const words = code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Num');
  return KEY_NAMES[code] ?? words.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
