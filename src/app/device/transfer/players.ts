// The part of an export that is kept as preferences: settings, players and their dailies.

import { storedPreferences } from '../../../engine/preferences.ts';
import { nameKey } from '../../../ranking/names.ts';
import { freshSeed } from '../../../runs/fresh-seed.ts';
import { addFirstTries, listFirstTries } from '../../challenge/today.ts';
import { allPlayers, currentPlayer, FIRST_PLAYER, type Player, replacePlayers } from '../../players/players.ts';
import { pupilProfile } from '../profile.ts';
import { type DeviceExport, type Renaming, renamingBy } from './file.ts';

type Part = Pick<DeviceExport, 'settings' | 'players' | 'player' | 'dailies'>;

/** Unused tickets, the keyboard's layout and the choice of renderer belong to one device. The rest have fields of their own. */
const NOT_SETTINGS = [
  'tickets',
  'keyboard',
  'renderer',
  'players',
  'player',
  'dailies',
  'class-work',
  'locker-fetched',
];

function settingsAmong(preferences: Readonly<Record<string, unknown>>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(preferences).filter(([key, value]) => value !== undefined && !NOT_SETTINGS.includes(key)),
  );
}

export function exportPlayers(): Part {
  const settings = settingsAmong(storedPreferences.value);
  // A pupil's token is their device's alone, and ends with the lesson.
  const players = allPlayers().map((player) => (pupilProfile ? { ...player, account: null } : player));
  return { settings, players, player: currentPlayer().id, dailies: listFirstTries() };
}

/** The surest sign of being one person comes first. Every device's first player has the same id. */
const SIGNS: readonly ((one: Player, other: Player) => boolean)[] = [
  (one, other) => one.account !== null && one.account.token === other.account?.token,
  (one, other) => one.id === other.id && one.id !== FIRST_PLAYER.id,
  (one, other) => nameKey(one.name ?? '') === nameKey(other.name ?? ''),
];

function mergePlayers(here: readonly Player[], arriving: readonly Player[]): [Player[], Renaming] {
  const twins = new Map<Player, Player>();
  const ids = new Map<string, string>();
  for (const isSame of SIGNS) {
    for (const player of arriving.filter(({ id }) => !ids.has(id))) {
      const known = here.find((candidate) => !twins.has(candidate) && isSame(player, candidate));
      if (!known) continue;
      twins.set(known, player);
      ids.set(player.id, known.id);
    }
  }
  const merged = here.map(({ id, name, account, barred }, index) => {
    const twin = twins.get(here[index]);
    const standing = account ? barred : (barred ?? twin?.barred);
    return {
      id,
      name: name ?? twin?.name ?? null,
      account: account ?? twin?.account ?? null,
      ...(standing && { barred: standing }),
    };
  });
  for (const player of arriving.filter(({ id }) => !ids.has(id))) {
    const id = player.id === FIRST_PLAYER.id && here.length > 0 ? freshSeed() : player.id;
    ids.set(player.id, id);
    merged.push({ ...player, id });
  }
  return [merged, renamingBy(ids)];
}

export interface ImportedPlayers {
  playerId: Renaming;
  /** The account that a ticket in the file was given to. Its player may have another one here. */
  accountOf(holder: { player: string; account?: string }): string | undefined;
}

/** What this device has set stays. On one that nobody has played on, the file's players replace the unnamed first one. */
export function importPlayers(file: Part, playedOn: boolean): ImportedPlayers {
  // All that a pupil imports is theirs, since nobody else can play until they sign out.
  if (pupilProfile) return { playerId: () => currentPlayer().id, accountOf: ({ account }) => account };
  const isUnused = !playedOn && allPlayers().every(({ id, name }) => id === FIRST_PLAYER.id && name === null);
  const [merged, playerId] = mergePlayers(isUnused ? [] : allPlayers(), file.players);
  const missing = Object.entries(settingsAmong(file.settings)).filter(
    ([key]) => storedPreferences.value[key] === undefined,
  );
  storedPreferences.value = { ...storedPreferences.value, ...Object.fromEntries(missing) };
  // Whoever has given no name here is most likely the file's owner, and expects to find their progress.
  replacePlayers(merged, currentPlayer().name === null ? playerId(file.player) : currentPlayer().id);
  addFirstTries(file.dailies.map((firstTry) => ({ ...firstTry, player: playerId(firstTry.player) })));
  const tokenInFile = (id: string): string | undefined =>
    file.players.find((player) => player.id === id)?.account?.token;
  return { playerId, accountOf: ({ player, account }) => account ?? tokenInFile(player) };
}
