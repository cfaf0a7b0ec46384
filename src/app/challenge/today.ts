import { preference } from '../../engine/preferences.ts';
import { dailyName } from '../../ranking/daily.ts';
import { currentPlayer } from '../players/players.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** A first try. Once it is over it has a value, if it earned one without help. */
export interface FirstTry {
  value: number | null;
}

/** By player and daily. */
const firstTries = preference<Record<string, FirstTry | undefined>>(
  'dailies',
  {},
  (stored) => stored instanceof Object,
);

/** The date on the player's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}

export function firstTryOf(game: string, mode: string, day: string): FirstTry | undefined {
  return firstTries.value[`${currentPlayer().id} ${dailyName(game, mode, day)}`];
}

export function noteFirstTry(player: string, daily: string, firstTry: FirstTry): void {
  firstTries.value = { ...firstTries.value, [`${player} ${daily}`]: firstTry };
}

interface PlayedDaily extends FirstTry {
  player: string;
  daily: string;
}

export function listFirstTries(): PlayedDaily[] {
  return Object.entries(firstTries.value).map(([key, firstTry]) => {
    const [player, daily] = key.split(' ');
    return { player, daily, value: firstTry?.value ?? null };
  });
}

/** Adds the tries made on another device. One that has its value here keeps it. */
export function addFirstTries(played: readonly PlayedDaily[]): void {
  const merged = { ...firstTries.value };
  for (const { player, daily, value } of played) {
    const key = `${player} ${daily}`;
    merged[key] = { value: merged[key]?.value ?? value };
  }
  firstTries.value = merged;
}

/** The days in a row on which the daily was played. It still stands on a day that has not been played yet. */
export function streakOf(game: string, mode: string, until = today()): number {
  const wasPlayed = (day: string): boolean => firstTryOf(game, mode, day) !== undefined;
  let streak = 0;
  for (let day = wasPlayed(until) ? until : dayBefore(until); wasPlayed(day); day = dayBefore(day)) streak++;
  return streak;
}
