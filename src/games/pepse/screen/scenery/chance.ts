import { lerp, smoothstep } from '../../../../core/maths.ts';
import { DRAW, type World } from '../../rules/world.ts';

/** A new purpose goes at the end, so that shared places and journals stay as they are. */
const PURPOSES = [
  'hill',
  'conifer',
  'star',
  'cloud',
  'bird',
  'stone',
  'tuft',
  'species',
  'clump',
  'leaf',
  'life',
  'firefly',
  'landmark',
  'border',
  'season',
  'weather',
  'stratum',
  'pond',
  'animal',
  'grove',
] as const;

type Purpose = (typeof PURPOSES)[number];

const DRAWS = Object.fromEntries(PURPOSES.map((purpose, index) => [purpose, DRAW.scenery + index]));

/** A fraction that is fixed for this world and thing. `trait` numbers the several that one thing needs. */
export function chance(world: World, purpose: Purpose, index: number, trait = 0): number {
  return world.draw(DRAWS[purpose], index, trait);
}

/** A smooth curve through the chances at the whole numbers. */
export function wave(world: World, purpose: Purpose, at: number, trait = 0): number {
  const knot = Math.floor(at);
  return lerp(
    chance(world, purpose, knot, trait),
    chance(world, purpose, knot + 1, trait),
    smoothstep(0, 1, at - knot),
  );
}

export function choose<Item>(items: readonly Item[], fraction: number): Item {
  return items[Math.floor(fraction * items.length)];
}
