import { PROFILE_KEY, pupilProfile } from '../device/profile.ts';

/** Nothing more is loaded on a device that no pupil has used. */
export async function followClass(): Promise<void> {
  if (!Object.keys(localStorage).some((key) => key.startsWith(PROFILE_KEY))) return;
  const [{ clearLeftovers }, { followWork }] = await Promise.all([import('./signing.ts'), import('./own-work.ts')]);
  await Promise.all([clearLeftovers(), pupilProfile && followWork(pupilProfile)]);
}
