import type { Manifest, Mode } from '../core/manifest.ts';

export function dailyModes({ modes }: Manifest): Mode[] {
  return modes.filter(({ daily }) => daily);
}

/** Both the seed of a daily and the short name of its board. */
export function dailyName(game: string, mode: string, day: string): string {
  return `${game}.${mode}@${day}`;
}

export function isRealDay(day: string): boolean {
  const time = Date.parse(day);
  return /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(day);
}
