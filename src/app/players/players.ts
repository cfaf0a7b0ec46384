// Who plays on this device, and who is playing now. Nothing else writes either.
import { batch } from '@preact/signals';
import { preference } from '../../engine/preferences.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { t } from '../../ui/text.ts';

/** Who a player is to the server. Tickets belong to an account, and name it by its token. */
export interface Account {
  token: string;
  name: string;
  /** The last name that the server was asked to use. */
  toldName: string | null;
  /** The first release did not store it. */
  id?: string;
  /** The host has chosen the name. */
  nameLocked?: boolean;
}

export interface Player {
  id: string;
  /** Null until they give one. */
  name: string | null;
  /** Null until the server has been reached. */
  account: Account | null;
  /** What the host has done. Such a player does not join again unasked. */
  barred?: 'removed' | 'banned';
}

export const FIRST_PLAYER: Player = { id: 'first', name: null, account: null };

const isPlayer = (stored: Partial<Player> | null): boolean =>
  typeof stored?.id === 'string' && stored.name !== undefined && stored.account !== undefined;

const players = preference<readonly Player[]>(
  'players',
  [FIRST_PLAYER],
  (stored) => Array.isArray(stored) && stored.length > 0 && stored.every(isPlayer),
);
const currentId = preference('player', FIRST_PLAYER.id, (stored) => typeof stored === 'string');

export function allPlayers(): readonly Player[] {
  return players.value;
}

export function playerWithId(id: string): Player | undefined {
  return players.value.find((player) => player.id === id);
}

export function playerWithToken(token: string): Player | undefined {
  return players.value.find(({ account }) => account?.token === token);
}

export function currentPlayer(): Player {
  return playerWithId(currentId.value) ?? players.value[0];
}

export function choosePlayer(id: string): void {
  currentId.value = id;
}

export function nameOf(player: Player | undefined): string {
  return player?.name ?? player?.account?.name ?? t('Player');
}

export function updatePlayer(id: string, change: Partial<Omit<Player, 'id'>>): void {
  players.value = players.value.map((player) => (player.id === id ? { ...player, ...change } : player));
}

/** Adds a player, who is then the one playing. */
export function addPlayer(name: string, account: Account | null = null): void {
  const player = { id: freshSeed(), name, account };
  players.value = [...players.value, player];
  choosePlayer(player.id);
}

/** Takes a player off this device. Their entries stay. */
export function forgetPlayer(id: string): void {
  players.value = players.value.filter((player) => player.id !== id);
}

/** For an import, which has merged the players of a file with these. */
export function replacePlayers(merged: readonly Player[], playing: string): void {
  batch(() => {
    players.value = merged;
    choosePlayer(playing);
  });
}

/** For a call that anyone may make, and that says more to a player. */
export function currentToken(): string | undefined {
  return currentPlayer().account?.token;
}
