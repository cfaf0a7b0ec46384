// While a pupil is signed in, all that is stored goes to a place of their own, which is thrown away when they leave.
// So the next person inherits nothing, and the device's own data is never touched.

export interface PupilProfile {
  /** New for each sign-in, so that a tab that lags behind cannot write to the next pupil's place. */
  id: string;
  class: string;
  token: string;
}

export const PROFILE_KEY = 'recade-pupil';

export function storedProfile(): PupilProfile | null {
  try {
    return JSON.parse(localStorage.getItem(PROFILE_KEY) ?? 'null');
  } catch {
    return null;
  }
}

export function storageNameOf(profile: Pick<PupilProfile, 'id'> | null): string {
  return profile ? `${PROFILE_KEY}-${profile.id}` : 'recade';
}

/** It holds for the life of the page, which reloads when it changes. */
export const pupilProfile = storedProfile();
/** The name of the database, and the start of every key in `localStorage`. */
export const STORAGE_NAME = storageNameOf(pupilProfile);
