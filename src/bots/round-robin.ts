import { describe, RecadeError } from '../core/errors.ts';
import { TOP_LEVEL } from '../core/versus.ts';
import type { MatchReplay } from '../formats/match.ts';
import type { SeatStatus } from '../matches/referee.ts';
import { playBotMatch } from './bot-match.ts';
import { CoachPool } from './coach-pool.ts';
import { inLanes } from './lanes.ts';
import { type Bot, brokenBot, Forfeit, shortName } from './protocol.ts';
import { startProgram, type Tournament } from './tournament.ts';

export interface RoundRobin extends Omit<Tournament, 'deals' | 'onRun'> {
  seeds: readonly string[];
  /** Told of each match as it ends. */
  onMatch(replay: MatchReplay, results: SeatResult[]): Promise<void>;
}

interface SeatResult extends SeatStatus {
  seed: string;
  seat: number;
  opponent: string;
  forfeit: string | null;
  /** All its attacks, whether they cancelled or were sent. */
  attack: number;
  pieces: number;
}

export interface MatchStanding {
  /** The command, or `coach:LEVEL`. */
  bot: string;
  name: string;
  games: number;
  wins: number;
  forfeits: number;
  attackPerPiece: number;
  runs: SeatResult[];
}

/** The level that `coach:LEVEL` names. Null for any other bot. */
function coachLevelOf(bot: string): number | null {
  if (!bot.startsWith('coach:')) return null;
  const level = Number(/^coach:(\d+)$/.exec(bot)?.[1]);
  if (level >= 1 && level <= TOP_LEVEL) return level;
  throw new RecadeError('bad-argument', `The coach plays as coach:1 to coach:${TOP_LEVEL}, not ${describe(bot)}.`);
}

function standingOf(bot: string, name: string, runs: SeatResult[]): MatchStanding {
  const total = (field: 'attack' | 'pieces'): number => runs.reduce((sum, run) => sum + run[field], 0);
  return {
    bot,
    name,
    games: runs.length,
    wins: runs.filter(({ outcome }) => outcome === 'won').length,
    forfeits: runs.filter(({ forfeit }) => forfeit).length,
    attackPerPiece: total('attack') / Math.max(1, total('pieces')),
    runs,
  };
}

/** Every pair plays a match on each seed, and changes seats between them. */
function* fixtures<Entry>(entries: Entry[], seeds: readonly string[]): Generator<{ seed: string; pair: Entry[] }> {
  for (const [round, seed] of seeds.entries()) {
    for (const [index, one] of entries.entries()) {
      for (const other of entries.slice(index + 1)) yield { seed, pair: round % 2 ? [other, one] : [one, other] };
    }
  }
}

/** A program that has once failed to greet is not started again. */
function untilBroken(start: () => Bot): () => Bot {
  let fault: Forfeit | undefined;
  return () => {
    if (fault) return brokenBot(fault);
    const bot = start();
    const note = (error: unknown): never => {
      if (error instanceof Forfeit) fault = error;
      throw error;
    };
    return {
      greet: (hello) => bot.greet(hello).catch(note),
      act: (turn) => bot.act(turn),
      dismiss: (status) => bot.dismiss(status),
    };
  };
}

/** Plays every bot against every other, several matches at once. The results do not depend on which ends first. */
export async function playRoundRobin(terms: RoundRobin): Promise<MatchStanding[]> {
  const coaches = new CoachPool(terms.coachWorker, terms.parallel);
  const entries = terms.bots.map((bot) => {
    const level = coachLevelOf(bot);
    const start = (): Bot => (level === null ? startProgram(bot, terms) : coaches.enter(level));
    const enter = terms.names?.has(bot) ? untilBroken(start) : start;
    return {
      bot,
      name: shortName(terms.names?.get(bot) ?? bot),
      level,
      enter,
      names: [] as (string | undefined)[],
      runs: [] as SeatResult[],
    };
  });
  let started = 0;
  await inLanes(fixtures(entries, terms.seeds), terms.parallel, async ({ seed, pair }) => {
    const number = started++;
    const { referee, seats } = await playBotMatch(terms, seed, pair);
    const replay = referee.replay();
    for (const [seat, { name: own, forfeit }] of seats.entries()) {
      const name = terms.names?.get(pair[seat].bot) ?? own;
      const { run } = referee.seats[seat];
      const figures = { ...referee.status().seats[seat], attack: run.ledger().attack, pieces: run.piecesPlayed() };
      pair[seat].names[number] = name;
      pair[seat].runs[number] = { seed, seat, opponent: pair[1 - seat].bot, forfeit, ...figures };
      if (name) replay.seats[seat].name = shortName(name);
    }
    await terms.onMatch(
      replay,
      pair.map(({ runs }) => runs[number]),
    );
  }).finally(() => coaches.close());
  return entries.map(({ bot, names, runs }) => standingOf(bot, names.find(Boolean) ?? bot, runs.filter(Boolean)));
}
