import { archivedText } from '../engines/archived.ts';

/** The day on which the archived browser was played with. */
export const THAT_DAY = new Date('2026-12-26T22:00:00Z');

/** Gives a context the IndexedDB and localStorage that the first release left in a real browser. */
export async function useFirstReleaseBrowser(context, url) {
  const origins = [{ origin: new URL(url).origin, ...JSON.parse(archivedText('browser.1.json')) }];
  await context.setStorageState({ cookies: [], origins });
  await context.clock.setFixedTime(THAT_DAY);
}
