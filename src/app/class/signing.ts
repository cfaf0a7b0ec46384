// A pupil takes this browser over, and gives it back.
import { deleteDB } from 'idb';
import { freshSeed } from '../../runs/fresh-seed.ts';
import type { Body } from '../../server/http/routes.ts';
import { t } from '../../ui/text.ts';
import { PROFILE_KEY, pupilProfile, storageNameOf, storedProfile } from '../device/profile.ts';
import { exportPlayers } from '../device/transfer/players.ts';
import { FIRST_PLAYER, type Player } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';

function reloadAt(address: string): void {
  history.replaceState(null, '', address);
  location.reload();
}

function store(entries: Record<string, unknown>): void {
  try {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(value));
  } catch {
    throw new Error(t('This browser does not let Recade store anything, so it cannot join a class.'));
  }
}

export async function signIn(code: string, body: Body<'POST /classes/{code}/pupils'>): Promise<void> {
  const id = freshSeed();
  const prefix = storageNameOf({ id });
  // The device's sound, keys and aids go on as they are. Storing them first shows that storing works, before the name is taken.
  const settings = Object.entries(exportPlayers().settings).map(([key, value]) => [`${prefix}.${key}`, value]);
  store({ ...Object.fromEntries(settings), [`${prefix}.asked-name`]: true });
  const { token } = await callServer('POST /classes/{code}/pupils', { params: { code }, body });
  // Without the answer, the names come with the next look at the account.
  const me = await callServer('GET /players/me', { token }).catch(() => undefined);
  const name = me?.pupil?.name ?? body.name ?? null;
  const player: Player = {
    ...FIRST_PLAYER,
    name,
    account: { token, name: me?.name ?? '', toldName: name, nameLocked: true },
  };
  store({ [`${prefix}.players`]: [player], [PROFILE_KEY]: { id, class: code, token } });
  reloadAt(addressOf(['class', code]));
}

/** The next page that opens throws the pupil's place away. */
export function forgetPupil(): void {
  if (!pupilProfile) return;
  if (storedProfile()?.id === pupilProfile.id) localStorage.removeItem(PROFILE_KEY);
  sessionStorage.clear();
  reloadAt(addressOf(['class', pupilProfile.class], { left: 'true' }));
}

/** Throws away the places of pupils who have left. Their keys go last, since they are how a place is found. */
export async function clearLeftovers(): Promise<void> {
  const keysOf = (name: string): string[] => Object.keys(localStorage).filter((key) => key.startsWith(name));
  const names = keysOf(`${PROFILE_KEY}-`).map((key) =>
    storageNameOf({ id: key.slice(PROFILE_KEY.length + 1).split(/\W/)[0] }),
  );
  for (const name of new Set(names)) {
    if (name === storageNameOf(storedProfile())) continue;
    await deleteDB(name);
    for (const key of keysOf(name)) localStorage.removeItem(key);
  }
}
