import { modulo } from '../../../core/maths.ts';
import { Random } from '../../../core/random.ts';

export const REGIONS = ['meadow', 'forest', 'dunes', 'lakes', 'peaks', 'mesa'] as const;
export type Region = (typeof REGIONS)[number];

/** A stretch is this many columns of one region. */
export const STRETCH_COLUMNS = 400;

/** Every six stretches hold all six regions, with the meadow first, so no region follows itself. */
export function regionOf(seed: string, stretch: number): Region {
  const [first, ...others] = REGIONS;
  const round = Math.floor(stretch / REGIONS.length);
  const order = [first, ...Random.fromSeed(`regions ${round} ${seed}`).shuffled(others)];
  return order[modulo(stretch, REGIONS.length)];
}
