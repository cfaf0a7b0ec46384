import type { Result } from '../engine/services.ts';
import { levelConfig } from '../formats/level-file.ts';
import { slotOf } from '../runs/slot.ts';
import { type BuiltInLevel, campaignLevels, type LevelKind } from './kind.ts';

/** The most stars won on a level, or 0. Automatic play earns none. */
export function starsWon<Level>(kind: LevelKind<Level>, results: readonly Result[], level: Level): number {
  const slot = slotOf(kind.rules, levelConfig(level));
  const wins = results.filter((run) => run.slot === slot && run.outcome === 'won' && !run.assists.includes('auto'));
  return wins.reduce((most, win) => Math.max(most, kind.stars(win, level)), 0);
}

/** The first level still to be won; once all are, the first with the fewest stars. */
export function nextInCampaign<Level>(kind: LevelKind<Level>, results: readonly Result[]): BuiltInLevel<Level> {
  const levels = campaignLevels(kind);
  const stars = levels.map(({ level }) => starsWon(kind, results, level));
  return levels[stars.indexOf(Math.min(...stars))];
}
