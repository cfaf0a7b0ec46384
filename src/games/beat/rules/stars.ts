import type { Level } from './level.ts';
import { TILES_PER_PHRASE } from './tempo.ts';

export const MOST_CRASHES_FOR_TWO_STARS = 3;
const POINTS_PER_STAR = 100;

/** What a finish earns. */
export function starsFor(crashes: number): number {
  if (crashes === 0) return 3;
  return crashes <= MOST_CRASHES_FOR_TWO_STARS ? 2 : 1;
}

/** A point for each tile that was reached, and a bonus for the stars of a finish. */
export function scoreOf(tiles: number, stars: number): number {
  return tiles + stars * POINTS_PER_STAR;
}

/** A stored result has no count of crashes, but its score tells the stars. */
export function starsInScore(score: number, { phrases }: Level): number {
  return (score - phrases.length * TILES_PER_PHRASE) / POINTS_PER_STAR;
}
