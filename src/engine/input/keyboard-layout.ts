// What is printed on the player's keys. Only Chromium tells, and only over https, so it is also learned from typing.
import { computed, signal } from '@preact/signals';
import { preference } from '../preferences.ts';

/** Characters by key position. */
type Characters = Readonly<Record<string, string | undefined>>;

const QWERTY: Characters = { KeyQ: 'q', KeyW: 'w', KeyY: 'y', KeyA: 'a', KeyZ: 'z', KeyM: 'm' };
const QWERTZ: Characters = { ...QWERTY, KeyY: 'z', KeyZ: 'y' };
const AZERTY: Characters = { ...QWERTY, KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyZ: 'w', KeyM: ',', Semicolon: 'm' };

/** The keys whose character depends on the layout. The digits keep their names on all. */
const WRITING_KEY = /^(Key|Bracket|Intl|Back(quote|slash)|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)/;
/** Keyboards for other scripts have the Latin letters printed on them too. */
const LATIN_CHARACTER = /^[\p{Script=Latin}\p{P}\p{S}]$/u;

const told = signal<Characters>({});
/** The keys that have typed something other than was expected of them. */
const learned = preference<Characters>(
  'keyboard',
  {},
  (stored) => stored instanceof Object && Object.values(stored).every((character) => typeof character === 'string'),
);

function usualLayoutFor(language: string): Characters {
  if (/^(de|cs|sk|hu|sl|hr|bs|fr-CH|it-CH)\b/.test(language)) return QWERTZ;
  return /^(fr(?!-CA)|nl-BE)\b/.test(language) ? AZERTY : QWERTY;
}

const characters = computed((): Characters => {
  const known = learned.value;
  const fits = (layout: Characters): boolean =>
    Object.keys(QWERTY).every((code) => known[code] === undefined || known[code] === layout[code]);
  const layout = [usualLayoutFor(navigator.language), QWERTY, QWERTZ, AZERTY].find(fits);
  return { ...layout, ...known, ...told.value };
});

export function characterOn(code: string): string | undefined {
  return WRITING_KEY.test(code) ? characters.value[code] : undefined;
}

function learn({ code, key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
  if (shiftKey || ctrlKey || altKey || metaKey || !WRITING_KEY.test(code) || !LATIN_CHARACTER.test(key)) return;
  const character = key.toLowerCase();
  if (character === (characterOn(code) ?? code.replace('Key', '').toLowerCase())) return;
  // If another key had this character, the player has changed layout.
  const stillTrue = Object.values(learned.value).includes(character) ? {} : learned.value;
  learned.value = { ...stillTrue, [code]: character };
}

interface LayoutSource {
  keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

export async function followKeyboardLayout(): Promise<void> {
  try {
    told.value = Object.fromEntries(await (navigator as unknown as LayoutSource).keyboard.getLayoutMap());
  } catch {
    window.addEventListener('keydown', learn, { capture: true });
  }
}
