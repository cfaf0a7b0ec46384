/** Each game's daily mode. Dash's has no board. */
export const DAILY_MODES: Record<string, string | undefined> = {
  dash: 'random',
  zap: 'baby-zap',
  blocks: 'sprint',
  bubbles: 'random',
  pepse: 'harvest',
};

/** Both the seed of a daily and the short name of its board. */
export function dailyName(game: string, day: string): string {
  return `${game}.${DAILY_MODES[game]}@${day}`;
}

export function isRealDay(day: string): boolean {
  const time = Date.parse(day);
  return /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(day);
}
