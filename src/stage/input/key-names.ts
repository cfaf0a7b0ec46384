import { signal } from '@preact/signals';
import { isPadButton } from './actions.ts';

const PAD_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');

const KEY_NAMES: Record<string, string> = {
  Escape: 'Esc',
  NumpadEnter: 'Num Enter',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
};

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on the player's keys, where the browser tells. */
const layout = signal<ReadonlyMap<string, string>>(new Map());
(globalThis.navigator as LayoutSource | undefined)?.keyboard?.getLayoutMap().then(
  (map) => {
    layout.value = map;
  },
  () => undefined,
);

export function nameOfCode(code: string): string {
  if (isPadButton(code)) return PAD_NAMES[Number(code.slice(3))] ?? `Button ${code.slice(3)}`;
  const printed = code.startsWith('Digit') ? undefined : layout.value.get(code)?.toUpperCase();
  return printed ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
