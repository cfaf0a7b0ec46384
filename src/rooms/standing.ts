import type { Mode } from '../core/manifest.ts';
import { beats } from '../core/measures.ts';

/** How a seat stands in a race. */
export interface RaceStanding {
  value: number | null;
  progress: number;
  /** The server's tick when the run ended; null if it has not. */
  finishedAt?: number | null;
}

/** Negative if `one` is ahead: by the mode's value, then for those without one by progress, then by who finished first. */
export function compareInRace(one: RaceStanding, other: RaceStanding, { measure }: Mode): number {
  if (one.value !== other.value) {
    if (one.value === null || other.value === null) return one.value === null ? 1 : -1;
    return measure && beats(one.value, other.value, measure) ? -1 : 1;
  }
  if (one.value === null && one.progress !== other.progress) return other.progress - one.progress;
  const never = Number.MAX_SAFE_INTEGER;
  return (one.finishedAt ?? never) - (other.finishedAt ?? never);
}

/** From 1. Equals share a place. */
export function placeAmong<Item>(
  item: Item,
  all: readonly Item[],
  compare: (one: Item, other: Item) => number,
): number {
  return 1 + all.filter((other) => compare(other, item) < 0).length;
}

export const byPoints = (one: { points: number }, other: { points: number }): number => other.points - one.points;
