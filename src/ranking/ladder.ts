// A ladder is the table of one arena, as a server shows it.
import { describe, RecadeError } from '../core/errors.ts';
import type { Mode } from '../core/manifest.ts';
import { msg } from '../core/message.ts';
import { type Interval, intervalOfMean, intervalOfShare } from '../core/statistics.ts';

export const MOST_LADDERS = 100;
export const MOST_LADDER_BOTS = 100;
export const MOST_LADDER_GAMES = 2000;
/** All of a ladder's replays, gzipped. */
export const MOST_LADDER_MIB = 64;

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}\p{M} ._-]{0,39}$/u;

export interface LadderGame {
  /** The id of its replay or match. */
  replay: string;
  seed: string;
  level: string | null;
  opponent: string | null;
  won: boolean;
  value: number | null;
  forfeit: string | null;
}

export interface Entrant {
  name: string;
  games: LadderGame[];
}

export interface LadderRow extends Entrant {
  rank: number;
  wins: number;
  forfeits: number;
  /** The games that the estimate is over. */
  counted: number;
  /** The mean value, or the share of wins in a mode without values. Null if no game earned a value. */
  estimate: number | null;
  /** At 95%. Null for the mean of a single game. */
  interval: Interval | null;
}

export function isLadderName(text: string): boolean {
  return NAME.test(text);
}

export function checkLadderName(raw: string): string {
  const name = raw.trim().normalize('NFC');
  if (isLadderName(name)) return name;
  throw new RecadeError(
    'bad-argument',
    msg(
      'A ladder cannot be named {name}. Begin with a letter or a digit, and use at most 40 of those, spaces, dots, hyphens and underscores.',
      { name: describe(raw) },
    ),
  );
}

function figuresOf({ name, games }: Entrant, mode: Mode): Omit<LadderRow, 'rank'> {
  const wins = games.filter(({ won }) => won).length;
  const common = { name, wins, forfeits: games.filter(({ forfeit }) => forfeit !== null).length, games };
  if (!mode.measure) {
    const counted = games.length;
    return { ...common, counted, estimate: wins / counted, interval: intervalOfShare(wins, counted) };
  }
  const values = games.flatMap(({ value }) => value ?? []);
  const { mean, interval } = intervalOfMean(values);
  return { ...common, counted: values.length, estimate: mean, interval };
}

/** Best first. More games with a value come before a better mean, or a bot could gain by giving up its bad games. */
export function rankEntrants(entrants: readonly Entrant[], mode: Mode): LadderRow[] {
  const direction = mode.measure?.best === 'lowest' ? -1 : 1;
  const rows = entrants.map((entrant) => figuresOf(entrant, mode));
  const compare = (one: (typeof rows)[number], other: (typeof rows)[number]): number =>
    other.counted - one.counted || direction * ((other.estimate ?? 0) - (one.estimate ?? 0));
  return rows
    .toSorted(compare)
    .map((row) => ({ rank: 1 + rows.filter((other) => compare(other, row) < 0).length, ...row }));
}
