import type { Status } from '../core/game.ts';
import { meanAndError } from '../core/statistics.ts';
import { type BotOptions, BotProcess } from './bot-process.ts';
import { type BotRun, type Deal, playBotRun, type Terms } from './bot-run.ts';
import { CoachPool } from './coach-pool.ts';
import { inLanes } from './lanes.ts';
import type { Bot } from './protocol.ts';

export interface Tournament extends Terms, BotOptions {
  /** Shell commands. Without any, the coach plays. */
  bots: readonly string[];
  deals: readonly Deal[];
  parallel: number;
  coachWorker: URL;
  /** Told of each game as it ends. */
  onRun(played: BotRun, bot: string, deal: Deal): Promise<void>;
}

export interface Standing {
  /** The command, or `coach`. */
  bot: string;
  name: string;
  games: number;
  wins: number;
  forfeits: number;
  /** Over the games that earned a value. */
  meanValue: number | null;
  standardError: number | null;
  runs: ({ seed: string; level?: string; forfeit: string | null } & Status)[];
}

function standingOf(bot: string, name: string, runs: Standing['runs']): Standing {
  const { mean, error } = meanAndError(runs.flatMap(({ value }) => value ?? []));
  const wins = runs.filter(({ outcome }) => outcome === 'won').length;
  const forfeits = runs.filter(({ forfeit }) => forfeit).length;
  return { bot, name, games: runs.length, wins, forfeits, meanValue: mean, standardError: error, runs };
}

/** Plays every bot on every deal, several games at once. The results do not depend on which ends first. */
export async function playTournament(tournament: Tournament): Promise<Standing[]> {
  const { deals, parallel, onRun } = tournament;
  const coaches = new CoachPool(tournament.coachWorker, parallel);
  const hasPrograms = tournament.bots.length > 0;
  const enter = (bot: string): Bot => (hasPrograms ? new BotProcess(bot, tournament) : coaches.enter());
  const results = (hasPrograms ? tournament.bots : ['coach']).map((bot) => ({
    bot,
    names: [] as (string | undefined)[],
    runs: [] as Standing['runs'],
  }));
  const games = deals.flatMap((deal, index) => results.map((result) => ({ deal, index, result })));
  await inLanes(games, parallel, async ({ deal, index, result }) => {
    const played = await playBotRun(tournament, deal, () => enter(result.bot));
    result.names[index] = played.name;
    result.runs[index] = { seed: deal.seed, level: deal.level, forfeit: played.forfeit, ...played.status };
    await onRun(played, played.name || result.bot, deal);
  }).finally(() => coaches.close());
  return results.map(({ bot, names, runs }) => standingOf(bot, names.find(Boolean) ?? bot, runs));
}
