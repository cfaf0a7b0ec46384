// What a pupil's device knows of their class. It is kept, so that the work goes on while the server is away.
import { signal } from '@preact/signals';
import { causeOf } from '../../core/errors.ts';
import { preference } from '../../engine/preferences.ts';
import type { Answer } from '../../server/http/routes.ts';
import { t } from '../../ui/text.ts';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import { openStore } from '../device/key-value-store.ts';
import type { PupilProfile } from '../device/profile.ts';
import { listUnsentTries, sendTries } from '../play/tries.ts';
import { checkAccount } from '../players/accounts.ts';
import { currentPlayer } from '../players/players.ts';
import { addressOf, route } from '../route.ts';
import { callServer, Refused } from '../server.ts';
import { fetchLocker, sendLocker } from './locker.ts';
import { forgetPupil } from './signing.ts';

export type OwnWork = Answer<'GET /classes/{code}/work'>;
export type Assignment = Answer<'GET /classes/{code}/assignments/{id}'>;

const LOOK_EVERY_MS = 2500;
const LOOKS_A_LOCKER = 6;

export const ownWork = preference<OwnWork | null>('class-work', null, (stored) =>
  Array.isArray((stored as OwnWork | null)?.assignments),
);
export const isServerAway = signal(false);
const assignments = openStore('assignments');

export async function assignmentWithId({ class: code, token }: PupilProfile, id: string): Promise<Assignment> {
  const kept = (await assignments.get(id)) as Assignment | undefined;
  if (kept) return kept;
  const fetched = await callServer('GET /classes/{code}/assignments/{id}', { token, params: { code, id } });
  await assignments.put(id, fetched).catch(() => undefined);
  return fetched;
}

/** Returns whether the server has all that it will take. */
export async function handEverythingIn(profile: PupilProfile): Promise<boolean> {
  await sendTries();
  const isKept = await sendLocker(profile).then(
    () => true,
    (error: unknown) => error instanceof Refused,
  );
  return isKept && (await listUnsentTries()).length === 0;
}

function announceRoom(code: string): void {
  const run = (): void => {
    location.hash = addressOf(['room', code]);
  };
  // The home page and the class's own show it already.
  if (![undefined, 'class', 'room'].includes(route.peek().path[0]))
    notify(t('Your teacher has opened a room.'), { label: t('Join'), run });
}

async function look(profile: PupilProfile): Promise<void> {
  await sendTries();
  const before = ownWork.value;
  const work = await callServer('GET /classes/{code}/work', { token: profile.token, params: { code: profile.class } });
  isServerAway.value = false;
  if (work.name !== currentPlayer().name) await checkAccount(currentPlayer());
  await fetchLocker(profile).catch(() => undefined);
  if (JSON.stringify(work) === JSON.stringify(before)) return;
  for (const { id } of work.assignments) await assignmentWithId(profile, id);
  if (work.room && work.room !== before?.room) announceRoom(work.room);
  ownWork.value = work;
}

/** Follows the class until the teacher ends the lesson. The device is cleared once all its work is in. */
export async function followWork(profile: PupilProfile): Promise<void> {
  let hasComplained = false;
  for (let looks = 1; ; looks++) {
    try {
      await look(profile);
      if (looks % LOOKS_A_LOCKER === 0) await sendLocker(profile);
    } catch (error) {
      isServerAway.value = !(error instanceof Refused);
      if (error instanceof Refused && error.status === 401 && (await handEverythingIn(profile))) return forgetPupil();
      if (error instanceof Refused && error.code === 'too-large' && !hasComplained) {
        notifyProblem(
          t('Your levels will not follow you to the next lesson. Export them. {cause}', { cause: causeOf(error) }),
        );
        hasComplained = true;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}
