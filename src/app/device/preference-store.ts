import { effect } from '@preact/signals';
import { storedPreferences } from '../../engine/preferences.ts';
import { pupilProfile, STORAGE_NAME, storedProfile } from './profile.ts';

// One entry for each preference, so that two tabs changing different ones do not undo each other.
const PREFIX = `${STORAGE_NAME}.`;

function parse(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readAll(): Record<string, unknown> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), parse(localStorage.getItem(key))]));
  } catch {
    return {};
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It still holds for this visit. The database gives the one notice about blocked or full storage.
  }
}

/** Loads the preferences, saves each change, and follows changes made in other tabs. */
export function keepPreferences(): void {
  let saved = readAll();
  storedPreferences.value = saved;
  effect(() => {
    const current = storedPreferences.value;
    for (const [key, value] of Object.entries(current)) if (value !== saved[key]) write(key, value);
    saved = current;
  });
  const readAgain = (): void => {
    // Another tab has signed a pupil in or out. What this one shows is not the next person's to see.
    if (storedProfile()?.id !== pupilProfile?.id) {
      history.replaceState(null, '', '#/');
      location.reload();
      return;
    }
    saved = readAll();
    storedPreferences.value = saved;
  };
  window.addEventListener('storage', readAgain);
  // A page that Back brings out of the browser's cache has missed those events.
  window.addEventListener('pageshow', ({ persisted }) => persisted && readAgain());
}
