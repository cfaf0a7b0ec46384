let asked = false;

/** Unless it is asked not to, a browser may clear a site's storage to make room. Firefox puts this to the player. */
export async function askToKeepStorage(): Promise<void> {
  if (asked) return;
  asked = true;
  try {
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  } catch {
    // Over plain http there is nobody to ask.
  }
}
