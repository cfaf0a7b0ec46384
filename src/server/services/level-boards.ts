// What players have done on a published level: its board, and where they failed.
import { type SqlBool, sql } from 'kysely';
import { modeOf } from '../../manifests.ts';
import type { Transaction } from '../storage/database.ts';
import { addToCounts, type Publication } from '../storage/publications.ts';
import type { Tables } from '../storage/schema.ts';
import type { JudgedTry } from '../verify-worker.ts';
import { type RecentTry, withTry } from './recent-tries.ts';

const BOARD_LENGTH = 50;
const PLAYERS_IN_FAILURES = 200;

type Standing = Tables['level_players'];

/** Turns a value into a merit, of which less is better, and back. */
function flip({ game }: Publication, number: number): number {
  return modeOf(game, 'level').measure?.best === 'highest' ? 0 - number : number;
}

export function standingOn({ sql: db }: Transaction, level: string, player: string): Promise<Standing | undefined> {
  return db
    .selectFrom('level_players')
    .selectAll()
    .where('level', '=', level)
    .where('player', '=', player)
    .executeTakeFirst();
}

/** Among equal values the earlier win ranks first. */
async function rankOf({ sql: db }: Transaction, { level, merit, won_at, player }: Standing): Promise<number | null> {
  if (merit === null) return null;
  const { ahead } = await db
    .selectFrom('level_players')
    .select(db.fn.countAll<number>().as('ahead'))
    .where('level', '=', level)
    .where(sql<SqlBool>`(merit, won_at, player) < (${merit}, ${won_at}, ${player})`)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

/** Returns the player's rank, if they have won. A win with help is a try, and no more. */
export async function enterTry(
  transaction: Transaction,
  level: Publication,
  player: string,
  { id, value, assists, spots, packed }: JudgedTry,
  now: number,
): Promise<number | null> {
  const { sql: db } = transaction;
  const before = await standingOn(transaction, level.id, player);
  const { merit: best = null, won_at = null } = before ?? {};
  const merit = value === null || assists.length > 0 ? null : flip(level, value);
  const isBetter = merit !== null && (best === null || merit < best);
  const key = { level: level.id, player };
  const row = {
    ...key,
    ...withTry(before, { id, spots }),
    ...(isBetter ? { merit, won_at: now } : { merit: best, won_at }),
    tried_at: now,
  };
  await db
    .insertInto('level_players')
    .values(row)
    .onConflict((conflict) => conflict.columns(['level', 'player']).doUpdateSet(row))
    .execute();
  if (isBetter) {
    await db
      .insertInto('level_wins')
      .values({ ...key, packed })
      .onConflict((conflict) => conflict.columns(['level', 'player']).doUpdateSet({ packed }))
      .execute();
  }
  const counts = { plays: Number(!before), clears: Number(isBetter && best === null) };
  if (counts.plays + counts.clears > 0) await addToCounts(transaction, level.id, counts);
  return rankOf(transaction, row);
}

interface Win {
  rank: number;
  player: string;
  name: string;
  value: number;
  at: string;
  mine?: true;
}

/** The best wins, and that of whoever asks wherever it ranks. */
export async function readLevelBoard(transaction: Transaction, level: Publication, me?: string): Promise<Win[]> {
  const winners = transaction.sql
    .selectFrom('level_players')
    .innerJoin('players', 'players.id', 'player')
    .selectAll('level_players')
    .select('name')
    .where('level', '=', level.id)
    .where('merit', 'is not', null);
  const winOf = ({ player, name, merit, won_at }: Standing & { name: string }, rank: number): Win => {
    const at = new Date(won_at ?? 0).toISOString();
    return { rank, player, name, value: flip(level, merit ?? 0), at, ...(player === me && { mine: true }) };
  };
  const best = await winners.orderBy('merit').orderBy('won_at').orderBy('player').limit(BOARD_LENGTH).execute();
  const wins = best.map((row, index) => winOf(row, index + 1));
  const own = me && !wins.some(({ mine }) => mine) && (await winners.where('player', '=', me).executeTakeFirst());
  return own ? [...wins, winOf(own, (await rankOf(transaction, own)) ?? 0)] : wins;
}

interface Failures {
  tries: number;
  failures: number;
  spots: { spot: number; count: number }[];
}

/** `tries` counts all. The failures are the latest ones of the latest players. */
export async function readFailures({ sql: db }: Transaction, level: string): Promise<Failures> {
  const players = db.selectFrom('level_players').where('level', '=', level);
  const { tries } = await players.select(db.fn.sum<number | null>('tries').as('tries')).executeTakeFirstOrThrow();
  const rows = await players.select('recent').orderBy('tried_at', 'desc').limit(PLAYERS_IN_FAILURES).execute();
  const failures = rows.flatMap(({ recent }): RecentTry[] => JSON.parse(recent)).filter(({ spots }) => spots);
  const counts = new Map<number, number>();
  for (const spot of failures.flatMap(({ spots = [] }) => spots)) counts.set(spot, (counts.get(spot) ?? 0) + 1);
  const spots = [...counts].map(([spot, count]) => ({ spot, count })).sort((one, other) => one.spot - other.spot);
  return { tries: tries ?? 0, failures: failures.length, spots };
}
