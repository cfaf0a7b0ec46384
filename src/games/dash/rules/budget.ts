import { cheapestRoute, LEAST_WALKING } from './routes.ts';
import { type Level, RESTED } from './track.ts';

/** A level with the smallest energies that allow exactly the same plays. */
export interface Budget {
  tiles: string;
  energy: number;
  target: number;
}

/**
 * No play can rest and still finish with 3 or more, so above that only the gap between energy and target counts.
 * And energy that cannot be spent might as well not be there. A level without energy simply has enough.
 */
export function budgetOf({ tiles, energy, target }: Level): Budget {
  const plenty = tiles.length + RESTED;
  if (energy === null) return { tiles, energy: plenty, target: 0 };
  const excess = Math.max(0, target - RESTED);
  return { tiles, energy: Math.max(0, Math.min(energy - excess, plenty)), target: target - excess };
}

/** A play that has rested holds at most 3, so its final hop must leave the target over. */
export function longestFinalHopAfterResting(target: number): number {
  return RESTED - target;
}

/** The most energy that a play can have on the last tile, or null if none gets there. */
export function mostEnergyLeft(tiles: string, energy: number): number | null {
  const thrifty = cheapestRoute(tiles, LEAST_WALKING);
  if (!thrifty) return null;
  const unrested = energy - thrifty.walked;
  if (thrifty.walked === 0) return unrested;
  for (let left = RESTED - 1; left > Math.max(0, unrested); left--) {
    if (cheapestRoute(tiles, LEAST_WALKING, longestFinalHopAfterResting(left))) return left;
  }
  return Math.max(0, unrested);
}

export function isWinnable({ tiles, energy, target }: Level): boolean {
  if (target === 0) return cheapestRoute(tiles, LEAST_WALKING) !== undefined;
  return (mostEnergyLeft(tiles, energy ?? tiles.length) ?? -1) >= target;
}
