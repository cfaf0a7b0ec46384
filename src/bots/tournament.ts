import { Piscina } from 'piscina';
import type { Status } from '../core/game.ts';
import { meanAndError } from '../core/statistics.ts';
import { type BotOptions, BotProcess } from './bot-process.ts';
import { type BotRun, playBotRun, type Terms } from './bot-run.ts';
import type { Bot } from './protocol.ts';

export interface Tournament extends Terms, BotOptions {
  /** Shell commands. Without any, the coach plays. */
  bots: readonly string[];
  seeds: readonly string[];
  parallel: number;
  coachWorker: URL;
  /** Told of each game as it ends. */
  onRun(played: BotRun, bot: string): Promise<void>;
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
  runs: ({ seed: string; forfeit: string | null } & Status)[];
}

function standingOf(bot: string, name: string, runs: Standing['runs']): Standing {
  const { mean, error } = meanAndError(runs.flatMap(({ value }) => value ?? []));
  const wins = runs.filter(({ outcome }) => outcome === 'won').length;
  const forfeits = runs.filter(({ forfeit }) => forfeit).length;
  return { bot, name, games: runs.length, wins, forfeits, meanValue: mean, standardError: error, runs };
}

/** Plays every bot on every seed, several games at once. The results do not depend on which ends first. */
export async function playTournament(tournament: Tournament): Promise<Standing[]> {
  const { seeds, parallel, onRun } = tournament;
  const pool =
    tournament.bots.length > 0
      ? undefined
      : new Piscina({ filename: tournament.coachWorker.href, minThreads: parallel, maxThreads: parallel });
  const bots = pool ? ['coach'] : tournament.bots;
  const enter = (bot: string): Bot =>
    pool
      ? { greet: async () => bot, act: ({ view }) => pool.run(view), dismiss: async () => undefined }
      : new BotProcess(bot, tournament);

  const results = bots.map((bot) => ({ bot, names: [] as (string | undefined)[], runs: [] as Standing['runs'] }));
  // The lanes share this one iterator, and so each game is played once.
  const games = seeds.flatMap((seed, index) => results.map((result) => ({ seed, index, result }))).values();
  let isOver = false;
  async function lane(): Promise<void> {
    for (const { seed, index, result } of games) {
      if (isOver) return;
      const played = await playBotRun(tournament, seed, () => enter(result.bot));
      result.names[index] = played.name;
      result.runs[index] = { seed, forfeit: played.forfeit, ...played.status };
      await onRun(played, played.name || result.bot);
    }
  }
  try {
    await Promise.all(Array.from({ length: parallel }, lane));
  } finally {
    // After an error in one lane, the others start no more bots.
    isOver = true;
    await pool?.destroy();
  }
  return results.map(({ bot, names, runs }) => standingOf(bot, names.find(Boolean) ?? bot, runs));
}
