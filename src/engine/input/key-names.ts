import { type Message, msg, verbatim } from '../../core/message.ts';
import { isPadButton, PAD } from './actions.ts';
import { characterOn } from './keyboard-layout.ts';

/** What is printed on the first buttons of a gamepad. */
const PAD_MARKS = 'A B X Y LB RB LT RT Select Start L3 R3'.split(' ');

const NAMES: Record<string, Message | undefined> = {
  ArrowUp: msg('Up'),
  ArrowDown: msg('Down'),
  ArrowLeft: msg('Left'),
  ArrowRight: msg('Right'),
  [PAD.up]: msg('Up'),
  [PAD.down]: msg('Down'),
  [PAD.left]: msg('Left'),
  [PAD.right]: msg('Right'),
  Space: msg('Space'),
  Enter: msg('Enter'),
  Backspace: msg('Backspace'),
  Escape: msg('Esc'),
  ShiftLeft: msg('Shift'),
  ShiftRight: msg('Right Shift'),
  NumpadEnter: msg('Num Enter'),
  NumpadAdd: msg('Num +'),
  NumpadSubtract: msg('Num −'),
  NumpadMultiply: msg('Num ×'),
  NumpadDivide: msg('Num /'),
  NumpadDecimal: msg('Num .'),
};

function nameOfButton(button: number): Message {
  return button < PAD_MARKS.length ? verbatim(PAD_MARKS[button]) : msg('Button {button}', { button });
}

export function nameOfCode(code: string): Message {
  if (isPadButton(code)) return NAMES[code] ?? nameOfButton(Number(code.slice(3)));
  const character = characterOn(code);
  // The capital of "ß" would be "SS".
  if (character) return verbatim(character === 'ß' ? character : character.toUpperCase());
  // Any other key is called what the browser calls it.
  const key = code.replace(/^(Key|Digit|Numpad)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return NAMES[code] ?? (code.startsWith('Numpad') ? msg('Num {key}', { key }) : verbatim(key));
}
