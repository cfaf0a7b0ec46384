// Keeps the players of this device in step with their accounts on the server.
import { checkName, checkStoredName } from '../../ranking/names.ts';
import { showLink } from '../../ui/link-dialog.tsx';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { renameOwner } from '../device/boards.ts';
import { isBlocked } from '../device/database.ts';
import { callServer, Refused } from '../server.ts';
import {
  addPlayer,
  choosePlayer,
  nameOf,
  type Player,
  playerWithId,
  playerWithToken,
  updatePlayer,
} from './players.ts';

/** Joins the server if need be, and tells it of a new name. */
async function introduce({ id, name, account }: Player): Promise<void> {
  if (!account) {
    const joined = await callServer('POST /players', { body: { name } });
    // Another tab, or an import, may have been quicker.
    if (playerWithId(id)?.account) return;
    updatePlayer(id, { account: { token: joined.token, name: joined.name, toldName: name } });
  } else if (name !== null && name !== account.toldName) {
    const { token } = account;
    const renamed = await callServer('PATCH /players/me', { token, body: { name } }).catch((error: unknown) => {
      if (error instanceof Refused) return account;
      throw error;
    });
    if (playerWithId(id)?.account?.token !== token) return;
    updatePlayer(id, { account: { token, name: renamed.name, toldName: name } });
  }
}

const introductions = new Map<string, Promise<void>>();

/** The token of a player's account, once the server knows their present name. Undefined if they have left. */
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
 * The server has removed an account, or lost its data. Its player is told, and joins again when next needed.
 * The old code is offered, since it works again if the host restores a backup.
 */
export function loseAccount(token: string): void {
  const player = playerWithToken(token);
  if (!player) return;
  const name = nameOf(player);
  updatePlayer(player.id, { account: null });
  const showCode = (): void =>
    showLink(t('Recovery code'), t('If the host brings the old data back, this code leads to it.'), token, 'code');
  notifyProblem(
    t('The server no longer knows {name}, who will join it as a new player. This device keeps everything.', { name }),
    { label: t('Old code'), run: showCode },
  );
}

export function createPlayer(typed: string): void {
  addPlayer(checkName(typed));
}

export async function renamePlayer(id: string, typed: string): Promise<void> {
  const name = checkName(typed);
  updatePlayer(id, { name });
  await renameOwner(id, name).catch((error: unknown) => {
    if (!isBlocked(error)) throw error;
  });
  // If the server is out of reach, it is told the next time that it is needed.
  if (playerWithId(id)?.account) tokenOf(id).catch(() => undefined);
}

/** Brings a player here from another device. */
export async function recoverPlayer(code: string): Promise<void> {
  const token = code.trim();
  const wrong = new Error(t('No player on this server has that code.'));
  if (!/^[\w-]+$/.test(token)) throw wrong;
  const { name } = await callServer('GET /players/me', { token }).catch((error: unknown) => {
    throw error instanceof Refused ? wrong : error;
  });
  const known = playerWithToken(token);
  if (known) choosePlayer(known.id);
  else addPlayer(checkStoredName(name), { token, name, toldName: name });
}
