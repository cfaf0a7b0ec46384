const ACTIVATING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** Whether a key belongs to the browser or the page: a shortcut, typing, a dialog, or pressing a focused button. */
export function isForPage(event: KeyboardEvent): boolean {
  const isModifier = /^(Control|Alt)/.test(event.code);
  if (event.defaultPrevented || event.metaKey || ((event.ctrlKey || event.altKey) && !isModifier)) return true;
  if (!(event.target instanceof HTMLElement)) return false;
  if (event.target.isContentEditable || event.target.closest('input, textarea, select, dialog')) return true;
  return ACTIVATING_KEYS.includes(event.code) && event.target.closest('button, a[href], summary') !== null;
}
