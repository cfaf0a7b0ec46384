import * as z from 'zod/mini';
import { asFileError, RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { validate, wholeNumber } from '../core/validate.ts';
import { TOP_LEVEL, VERSUS } from '../core/versus.ts';
import { checkKnown } from '../manifests.ts';
import { openJsonFile } from './json-file.ts';
import { type OpenedReplay, openReplay, type Replay } from './replay.ts';

export const MATCH_VERSION = 1;
export const MOST_SEATS = 100;
const MOST_LATENCY = 600;
const MOST_LOG_ENTRIES = 250_000;
const LONGEST_NAME = 200;

export interface MatchSettings {
  seats: number;
  /** A number for each seat. Seats with equal ones are a team. */
  teams: number[];
  /** For each seat, the percentage of its attacks that it makes. */
  handicaps: number[];
  /** For every seat's run. */
  config: Record<string, unknown>;
}

export interface Attack {
  type: 'attack';
  tick: number;
  seat: number;
  /** Null, with an amount of 0, if garbage on its way to the attacker cancelled all of it, or no opponent was left. */
  target: number | null;
  amount: number;
  /** The target's tick when it took the garbage in; null if it has not. */
  arrived: number | null;
}

export interface Knockout {
  type: 'knockout';
  tick: number;
  seat: number;
}

export type LogEntry = Attack | Knockout;

export interface MatchPlayer {
  name: string;
  /** The coach's level, if the coach played this seat. */
  level: number | null;
}

export interface MatchReplay {
  format: 'recade-match';
  version: number;
  game: string;
  settings: MatchSettings;
  seed: string;
  /** Holes and malus are drawn from it. */
  garbageSeed: string;
  /** The most ticks by which one board may lag behind another. It is 0 unless they were on different devices. */
  latency: number;
  seats: (MatchPlayer & { replay: Replay })[];
  /** In the order in which the referee heard of them. */
  log: LogEntry[];
  /** Null in an unfinished match. */
  places: number[] | null;
}

/** A match that has the right shape. Only playing it tells whether it is true. */
export interface OpenedMatch extends Pick<MatchReplay, 'game' | 'seed' | 'garbageSeed' | 'latency' | 'places'> {
  settings: unknown;
  seats: (MatchPlayer & { replay: OpenedReplay })[];
  log: LogEntry[];
}

/** A match as a file's text: a line for each field and for each seat. */
export function formatMatch(match: MatchReplay): string {
  const seats = `[\n${match.seats.map((seat) => `    ${JSON.stringify(seat)}`).join(',\n')}\n  ]`;
  const lines = Object.entries(match).map(
    ([field, value]) => `  "${field}": ${field === 'seats' ? seats : JSON.stringify(value)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

const count = z.int().check(z.minimum(0));

const logEntry = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('attack'),
    tick: count,
    seat: count,
    target: z.nullable(count),
    amount: count,
    arrived: z.nullable(count),
  }),
  z.object({ type: z.literal('knockout'), tick: count, seat: count }),
]);

const seat = z.object({
  name: z.string().check(z.maxLength(LONGEST_NAME)),
  level: z._default(z.nullable(wholeNumber(1, TOP_LEVEL)), null),
  replay: z.looseObject({}),
});

const fields = z.object({
  settings: z.looseObject({}),
  seed: z.string(),
  garbageSeed: z.string(),
  latency: wholeNumber(0, MOST_LATENCY),
  seats: z.array(seat),
  log: z.custom<unknown[]>(Array.isArray, 'must be a list'),
  places: z.nullable(z.array(count)),
});

/** Before a schema reads each item of a list that is far too long. */
function checkLengths({ seats, places, log }: Record<string, unknown>): void {
  const exceeds = (list: unknown, most: number): boolean => Array.isArray(list) && list.length > most;
  if (exceeds(seats, MOST_SEATS) || exceeds(places, MOST_SEATS)) {
    throw new RecadeError('too-large', msg('The match has more than the limit of {most} seats.', { most: MOST_SEATS }));
  }
  if (exceeds(log, MOST_LOG_ENTRIES)) {
    throw new RecadeError(
      'too-large',
      msg('The match has more than the limit of {most, number} log entries.', { most: MOST_LOG_ENTRIES }),
    );
  }
}

/** Says which seat an error is about. */
export function inSeat<Result>(seat: number, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { code, text, cause } = asFileError(error);
    throw Object.assign(new RecadeError(code, msg('Seat {seat}: {problem}', { seat, problem: text })), { cause });
  }
}

/** Opens a match, given as bytes, text or an object. Throws a RecadeError that says what is wrong with it. */
export function openMatch(source: unknown): OpenedMatch {
  try {
    const file = openJsonFile(source, 'match', MATCH_VERSION);
    const { game } = validate(z.object({ game: z.string() }), file, 'match');
    checkKnown(game, VERSUS);
    checkLengths(file);
    const { seats, log, ...rest } = validate(fields, file, 'match');
    return {
      ...rest,
      game,
      seats: seats.map((each, index) => ({ ...each, replay: inSeat(index, () => openReplay(each.replay)) })),
      log: log.map((entry, index) => validate(logEntry, entry, `match.log[${index}]`)),
    };
  } catch (error) {
    throw asFileError(error);
  }
}

/** Whether a file that has been parsed calls itself a match. */
export function isMatchFile(file: unknown): boolean {
  return (file as { format?: unknown } | null)?.format === 'recade-match';
}
