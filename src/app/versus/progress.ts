// How far a player has come up a game's ladder of bots.
import { FULL_STRENGTH } from '../../core/garbage.ts';
import { TOP_LEVEL, VERSUS } from '../../core/versus.ts';
import type { Result } from '../../engine/services.ts';
import type { Referee } from '../../matches/referee.ts';
import { isPerson } from './lineup.ts';

const slotOfLevel = (level: number): string => `bot ${level}`;

export const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

/** The bot's level, in a match that counts for the ladder: one person against one bot, without handicaps. */
export function ladderLevelOf({ seats, settings }: Referee): number | undefined {
  const isEven = settings.handicaps.every((handicap) => handicap === FULL_STRENGTH);
  if (seats.length !== 2 || !isEven || seats.filter(isPerson).length !== 1) return undefined;
  return seats[0].level ?? seats[1].level ?? undefined;
}

/** What a finished ladder match leaves among the player's results, which outlive its replay. */
export function resultOf(referee: Referee, player: string, at: number): Omit<Result, 'id'> | undefined {
  const level = ladderLevelOf(referee);
  const run = referee.seats.find(isPerson)?.run;
  if (level === undefined || !run || !referee.ended) return undefined;
  const { outcome, score } = run.status();
  const where = { game: run.game.id, rules: run.rules, mode: VERSUS, slot: slotOfLevel(level), seed: run.seed };
  return { ...where, player, outcome, score, value: null, assists: [], at };
}

export function beatenLevels(results: readonly Result[]): number[] {
  const wins = results.filter(({ mode, outcome }) => mode === VERSUS && outcome === 'won');
  return LEVELS.filter((level) => wins.some(({ slot }) => slot === slotOfLevel(level)));
}

export function levelAfter(beaten: readonly number[]): number {
  return Math.min(TOP_LEVEL, Math.max(0, ...beaten) + 1);
}
