// Keeps the players of this device in step with their accounts on the server.
import { preference } from '../../engine/preferences.ts';
import { checkName, checkStoredName } from '../../ranking/names.ts';
import type { Answer } from '../../server/http/routes.ts';
import { showLink } from '../../ui/link-dialog.tsx';
import { t } from '../../ui/text.ts';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import { renameOwner } from '../device/boards.ts';
import { isBlocked } from '../device/database.ts';
import { pupilProfile } from '../device/profile.ts';
import { callServer, findServer, Refused, serverNeedsInvite, serverState } from '../server.ts';
import {
  type Account,
  addPlayer,
  choosePlayer,
  nameOf,
  type Player,
  playerWithId,
  playerWithToken,
  updatePlayer,
} from './players.ts';

/** The code that a server with one has taken. Everyone on this device joins with it. */
export const inviteCode = preference('invite', '', (stored) => typeof stored === 'string');

const RENAMING_PATIENCE_MS = 3000;

function isNameRefusal(error: unknown): error is Refused {
  return error instanceof Refused && ['offensive', 'name-taken'].includes(error.code);
}

async function nameOnDevice(id: string, name: string | null, account?: Account): Promise<void> {
  updatePlayer(id, { name, ...(account && { account }) });
  await renameOwner(id, nameOf(playerWithId(id))).catch((error: unknown) => {
    if (!isBlocked(error)) throw error;
  });
}

/** The name was chosen while the server could not be asked. The player goes by the server's, and is asked again. */
async function giveUpName(id: string, account: Account, refusal: Refused): Promise<void> {
  await nameOnDevice(id, null, { ...account, toldName: null });
  notifyProblem(t('{reason} For now you are {name}.', { reason: refusal.message, name: account.name }));
}

/** Throws the server's refusal. */
export async function join(id: string, name: string | null, invite = inviteCode.value): Promise<Account> {
  const joined = await callServer('POST /players', { body: { name, invite: invite || undefined } });
  // Another tab, or an import, may have been quicker.
  const account = playerWithId(id)?.account ?? { ...joined, toldName: name };
  updatePlayer(id, { account, barred: undefined });
  return account;
}

async function joinUnasked({ id, name }: Player): Promise<void> {
  try {
    await join(id, name);
  } catch (error) {
    if (isNameRefusal(error)) return giveUpName(id, await join(id, null), error);
    if (!(error instanceof Refused && error.code === 'not-invited')) throw error;
    serverNeedsInvite.value = true;
    inviteCode.reset();
  }
}

async function tellName(id: string, account: Account, name: string): Promise<void> {
  const { token } = account;
  const renamed = await callServer('PATCH /players/me', { token, body: { name } }).catch((error: unknown) => {
    if (error instanceof Refused) return error;
    throw error;
  });
  if (playerWithId(id)?.account?.token !== token) return;
  if (isNameRefusal(renamed)) return giveUpName(id, account, renamed);
  updatePlayer(id, {
    account: { ...account, name: (renamed instanceof Refused ? account : renamed).name, toldName: name },
  });
}

/** Joins the server if need be, and tells it of a new name. */
async function introduce(player: Player): Promise<void> {
  const { id, name, account, barred } = player;
  if (barred || pupilProfile) return;
  if (account && name !== null && name !== account.toldName) await tellName(id, account, name);
  else if (!account && (inviteCode.value || !serverNeedsInvite.value)) await joinUnasked(player);
}

const introductions = new Map<string, Promise<void>>();

/** The token of a player's account, once the server knows their present name. Undefined if they have none. */
export async function tokenOf(id: string): Promise<string | undefined> {
  const player = playerWithId(id);
  if (player && !introductions.has(id)) {
    const introduction = introduce(player).finally(() => introductions.delete(id));
    introductions.set(id, introduction);
  }
  await introductions.get(id);
  return playerWithId(id)?.account?.token;
}

/**
 * Follows a refusal that is about the account itself. Where the server has only lost its data, the player joins again
 * when next needed, and is offered the old code, which works again if the host restores a backup.
 */
export function followRefusal(token: string, error: unknown): void {
  const player = playerWithToken(token);
  if (!player || !(error instanceof Refused)) return;
  if (error.code === 'banned') updatePlayer(player.id, { barred: 'banned' });
  // A pupil's device is signed out instead.
  if (error.code !== 'unknown-player' || pupilProfile) return;
  const name = nameOf(player);
  updatePlayer(player.id, {
    account: null,
    ...(error.isRemoved && { name }),
    barred: error.isRemoved ? 'removed' : undefined,
  });
  if (error.isRemoved) return;
  const showCode = (): void =>
    showLink(t('Recovery code'), t('If the host brings the old data back, this code leads to it.'), token, 'code');
  notifyProblem(
    t('The server no longer knows {name}, who will join it as a new player. This device keeps everything.', { name }),
    { label: t('Old code'), run: showCode },
  );
}

async function followAccount(token: string, { id, name, nameLocked, pupil }: Answer<'GET /players/me'>): Promise<void> {
  const player = playerWithToken(token);
  if (!player?.account) return;
  const account = { ...player.account, id, name, nameLocked };
  if (player.barred || JSON.stringify(account) !== JSON.stringify(player.account))
    updatePlayer(player.id, { account, barred: undefined });
  const given = pupil?.name ?? name;
  if (!nameLocked || player.name === given) return;
  await nameOnDevice(player.id, given, { ...account, toldName: given });
  if (pupil) notify(t('Your teacher has changed your name to {name}.', { name: given }));
  else notify(t('The host has changed your name to {name}.', { name }));
}

/** Learns what the host has done to a player. */
export async function checkAccount({ account }: Player): Promise<void> {
  if (!account || !(await findServer())) return;
  const { token } = account;
  await callServer('GET /players/me', { token }).then(
    (me) => followAccount(token, me),
    (error: unknown) => followRefusal(token, error),
  );
}

export function createPlayer(typed: string): void {
  addPlayer(checkName(typed));
}

/** A server that is there can refuse the name at once. Otherwise it is told the next time that it is needed. */
export async function renamePlayer(id: string, typed: string): Promise<void> {
  const name = checkName(typed);
  const account = playerWithId(id)?.account;
  if (account?.nameLocked) throw new Error(t('The host has chosen your name. Ask them to change it.'));
  if (!account || serverState.value !== 'there') return nameOnDevice(id, name);
  const call = { token: account.token, body: { name }, patienceMs: RENAMING_PATIENCE_MS };
  const renamed = await callServer('PATCH /players/me', call).catch((error: unknown) => {
    if (isNameRefusal(error)) throw error;
  });
  const isSame = playerWithId(id)?.account?.token === account.token;
  await nameOnDevice(id, name, renamed && isSame ? { ...account, name: renamed.name, toldName: name } : undefined);
}

/** Brings a player here from another device. */
export async function recoverPlayer(code: string): Promise<void> {
  const token = code.trim();
  const wrong = new Error(t('No player on this server has that code.'));
  if (!/^[\w-]+$/.test(token)) throw wrong;
  const me = await callServer('GET /players/me', { token }).catch((error: unknown) => {
    throw error instanceof Refused && error.status === 401 && !error.isRemoved ? wrong : error;
  });
  if (me.pupil) throw wrong;
  const known = playerWithToken(token);
  if (known) choosePlayer(known.id);
  else addPlayer(checkStoredName(me.name), { ...me, token, toldName: me.name });
}
