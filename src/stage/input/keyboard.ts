const ACTIVATING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** Whether a key belongs to the browser or the page: a shortcut, typing, a dialog, or pressing a focused button. */
export function isForPage(event: KeyboardEvent, heldForGame: ReadonlySet<string>): boolean {
  // A modifier that is bound to an action makes no shortcuts.
  const isFree = (modifier: string): boolean => ![event.code, ...heldForGame].some((code) => code.startsWith(modifier));
  const isShortcut = event.metaKey || (event.ctrlKey && isFree('Control')) || (event.altKey && isFree('Alt'));
  if (event.defaultPrevented || isShortcut) return true;
  if (!(event.target instanceof HTMLElement)) return false;
  if (event.target.isContentEditable || event.target.closest('input, textarea, select, dialog')) return true;
  return ACTIVATING_KEYS.includes(event.code) && event.target.closest('button, a[href], summary') !== null;
}
