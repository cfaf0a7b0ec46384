export const MOST_STARS = 3;
/** Moves over par that still earn two stars. */
export const TWO_STAR_MARGIN = 2;

/** What a win in this many moves earns. */
export function starsFor(moves: number, par: number): number {
  if (moves <= par) return MOST_STARS;
  return moves <= par + TWO_STAR_MARGIN ? 2 : 1;
}
