import { checkName, checkStoredName } from '../../ranking/names.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { preference } from '../../stage/preferences.ts';
import { renameOwner } from '../device/boards.ts';
import { StorageError } from '../device/database.ts';
import { callServer, Refused } from './server.ts';

/** Someone who plays on this device. */
export interface Player {
  id: string;
  /** Null until they give one. */
  name: string | null;
  /** Who they are to the server, once it has been reached. `toldName` is the last name that it was asked to use. */
  account: { token: string; name: string; toldName: string | null } | null;
}

export const FIRST_PLAYER: Player = { id: 'first', name: null, account: null };

const isPlayer = (stored: Partial<Player> | null): boolean =>
  typeof stored?.id === 'string' && stored.name !== undefined && stored.account !== undefined;

export const players = preference<Player[]>(
  'players',
  [FIRST_PLAYER],
  (stored) => Array.isArray(stored) && stored.length > 0 && stored.every(isPlayer),
);
export const currentId = preference('player', FIRST_PLAYER.id, (stored) => typeof stored === 'string');

export function playerWithId(id: string): Player | undefined {
  return players.value.find((player) => player.id === id);
}

export function currentPlayer(): Player {
  return playerWithId(currentId.value) ?? players.value[0];
}

export function nameOf(player: Player | undefined): string {
  return player?.name ?? player?.account?.name ?? 'Player';
}

function update(id: string, change: Partial<Player>): void {
  players.value = players.value.map((player) => (player.id === id ? { ...player, ...change } : player));
}

export function addPlayer(name: string, account: Player['account'] = null): void {
  const player = { id: freshSeed(), name: account ? checkStoredName(name) : checkName(name), account };
  players.value = [...players.value, player];
  currentId.value = player.id;
}

/** Takes a player off this device. Their entries stay. */
export function forgetPlayer(id: string): void {
  players.value = players.value.filter((player) => player.id !== id);
}

/** The server has removed the player, or lost its data. They will join again. */
export function dropAccount(id: string): void {
  update(id, { account: null });
}

const joining = new Map<string, Promise<void>>();

/** Joins the server if need be, and tells it of a new name. */
async function introduce({ id, name, account }: Player): Promise<void> {
  if (!account) {
    const joined = await callServer<{ token: string; name: string }>('players', { method: 'POST', body: { name } });
    // Another tab may have been quicker.
    if (!playerWithId(id)?.account) update(id, { account: { token: joined.token, name: joined.name, toldName: name } });
  } else if (name !== account.toldName) {
    const call = { method: 'PATCH', token: account.token, body: { name } };
    const renamed = await callServer<{ name: string }>('players/me', call).catch((error: unknown) => {
      if (error instanceof Refused) return account;
      throw error;
    });
    update(id, { account: { ...account, name: renamed.name, toldName: name } });
  }
}

export async function tokenOf(id: string): Promise<string> {
  const player = playerWithId(id);
  if (player && !joining.has(id))
    joining.set(
      id,
      introduce(player).finally(() => joining.delete(id)),
    );
  await joining.get(id);
  const token = playerWithId(id)?.account?.token;
  if (!token) throw new Refused(401, 'unknown-player', 'The player is no longer on this device.');
  return token;
}

export async function renamePlayer(id: string, typed: string): Promise<void> {
  const name = checkName(typed);
  update(id, { name });
  await renameOwner(id, name).catch((error: unknown) => {
    if (!(error instanceof StorageError && error.kind === 'blocked')) throw error;
  });
  // If the server is out of reach, it is told the next time that it is needed.
  if (playerWithId(id)?.account) tokenOf(id).catch(() => undefined);
}

/** Brings a player here from another device. */
export async function recoverPlayer(code: string): Promise<void> {
  const token = code.trim();
  const wrong = new Error('No player on this server has that code.');
  if (!/^[\w-]+$/.test(token)) throw wrong;
  const { name } = await callServer<{ name: string }>('players/me', { token }).catch((error: unknown) => {
    throw error instanceof Refused ? wrong : error;
  });
  const known = players.value.find(({ account }) => account?.token === token);
  if (known) currentId.value = known.id;
  else addPlayer(name, { token, name, toldName: name });
}
