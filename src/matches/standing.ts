// Who is attacked, and who places where.
import type { LogEntry } from '../formats/match.ts';

/** All that these rules need to know of a seat. */
export interface Standing {
  team: number;
  /** The tick at which it lost, or null. */
  outAt: number | null;
  /** The garbage that has been sent to it. */
  received: number;
}

/** How the seats stand after what a log tells. */
export function standingsAfter(teams: readonly number[], log: readonly LogEntry[]): Standing[] {
  const seats = teams.map((team): Standing => ({ team, outAt: null, received: 0 }));
  for (const entry of log) {
    if (entry.type === 'knockout') seats[entry.seat].outAt = entry.tick;
    else if (entry.target !== null) seats[entry.target].received += entry.amount;
  }
  return seats;
}

/** The living opponent who has been sent least; of equals, the next one round from the attacker. */
export function targetOf(seats: readonly Standing[], attacker: number): number | null {
  let target: number | null = null;
  for (let step = 1; step < seats.length; step++) {
    const seat = (attacker + step) % seats.length;
    const { team, outAt, received } = seats[seat];
    if (outAt !== null || team === seats[attacker].team) continue;
    if (target === null || received < seats[target].received) target = seat;
  }
  return target;
}

/** A team lasts as long as its last seat, and its seats share its place. Teams that last equally long tie. */
export function placesOf(seats: readonly Pick<Standing, 'team' | 'outAt'>[]): number[] {
  const lasted = new Map<number, number>();
  for (const { team, outAt } of seats) {
    lasted.set(team, Math.max(lasted.get(team) ?? 0, outAt ?? Number.POSITIVE_INFINITY));
  }
  const everyTeam = [...lasted.values()];
  return seats.map(({ team }) => 1 + everyTeam.filter((ticks) => ticks > (lasted.get(team) ?? 0)).length);
}
