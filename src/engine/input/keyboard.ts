const ACTIVATING_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const LEFT_LOCATION = 1;

type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'location'>;

/** The position of the key that usually has this meaning. Empty if there is none. */
function usualCodeOf({ key = '', location }: Keystroke): string {
  if (key === ' ') return 'Space';
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  // An input method that hides a modifier's side does so for the right one.
  if (/^(Shift|Control|Alt)$/.test(key)) return key + (location === LEFT_LOCATION ? 'Left' : 'Right');
  return /^(Arrow\w+|Page\w+|Home|End|Insert|Delete|Enter|Escape|Backspace|Tab)$/.test(key) ? key : '';
}

/** A key's position. Input methods, remote desktops and on-screen keyboards may send only its meaning. */
export function codeOf(event: Keystroke): string {
  return event.code && event.code !== 'Unidentified' ? event.code : usualCodeOf(event);
}

/** The key that one on the number pad doubles: a digit or Enter, or an arrow while Num Lock is off. */
export function doubledCodeOf(event: Keystroke): string {
  return event.code.startsWith('Numpad') ? usualCodeOf(event) : '';
}

export function pressesFocusedButton(event: KeyboardEvent): boolean {
  const button = event.target instanceof Element && event.target.closest('button, a[href], summary');
  return Boolean(button) && ACTIVATING_KEYS.includes(codeOf(event));
}

/** Whether a key belongs to the browser or the page: a shortcut, typing, a dialog, or pressing a focused button. */
export function isForPage(event: KeyboardEvent, heldForGame: ReadonlySet<string>): boolean {
  // A modifier that is bound to an action makes no shortcuts.
  const isFree = (modifier: string): boolean =>
    ![codeOf(event), ...heldForGame].some((code) => code.startsWith(modifier));
  const isShortcut = event.metaKey || (event.ctrlKey && isFree('Control')) || (event.altKey && isFree('Alt'));
  if (event.defaultPrevented || isShortcut) return true;
  if (!(event.target instanceof HTMLElement)) return false;
  if (event.target.isContentEditable || event.target.closest('input, textarea, select, dialog')) return true;
  return pressesFocusedButton(event);
}
