import type { Status } from '../core/game.ts';
import { meanAndError } from '../core/statistics.ts';
import { BotProcess } from './bot-process.ts';
import { type BotRun, type Deal, playBotRun, type Terms } from './bot-run.ts';
import { CoachPool } from './coach-pool.ts';
import { inLanes } from './lanes.ts';
import type { ProgramOptions } from './program.ts';
import { type Bot, brokenBot, type Forfeit } from './protocol.ts';

export interface Tournament extends Terms, ProgramOptions {
  /** Shell commands. Without any, the coach plays. */
  bots: readonly string[];
  /** For the programs of a folder: their names there, by command. One that cannot make a move forfeits all its games at once. */
  names?: ReadonlyMap<string, string>;
  /** For the programs that speak another protocol: how to start each, by command. */
  guests?: ReadonlyMap<string, () => Bot>;
  deals: readonly Deal[];
  parallel: number;
  coachWorker: URL;
  /** Told of each game as it ends. */
  onRun(played: BotRun, bot: string, result: Standing['runs'][number]): Promise<void>;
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

export function startProgram(command: string, terms: ProgramOptions & Pick<Tournament, 'guests'>): Bot {
  return terms.guests?.get(command)?.() ?? new BotProcess(command, terms);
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
  const enter = (bot: string): Bot => (hasPrograms ? startProgram(bot, tournament) : coaches.enter());
  const results = (hasPrograms ? tournament.bots : ['coach']).map((bot) => ({
    bot,
    names: [] as (string | undefined)[],
    runs: [] as Standing['runs'],
    fault: undefined as Forfeit | undefined,
  }));
  const play = async ({ index, result }: { index: number; result: (typeof results)[number] }): Promise<void> => {
    const deal = deals[index];
    const played = await playBotRun(tournament, deal, () =>
      result.fault ? brokenBot(result.fault) : enter(result.bot),
    );
    const given = tournament.names?.get(result.bot);
    if (given && index === 0 && played.run.inputCount === 0) result.fault = played.fault;
    result.names[index] = given ?? played.name;
    result.runs[index] = { seed: deal.seed, level: deal.level, forfeit: played.forfeit, ...played.status };
    await onRun(played, result.names[index] || result.bot, result.runs[index]);
  };
  const games = deals.flatMap((_, index) => results.map((result) => ({ index, result })));
  // A folder's first games all end before its others begin, so that a broken program is known by then.
  const opening = tournament.names ? results.length : 0;
  try {
    for (const part of [games.slice(0, opening), games.slice(opening)]) await inLanes(part, parallel, play);
  } finally {
    await coaches.close();
  }
  return results.map(({ bot, names, runs }) => standingOf(bot, names.find(Boolean) ?? bot, runs));
}
