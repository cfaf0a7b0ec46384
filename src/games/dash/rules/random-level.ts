import { Random } from '../../../core/random.ts';
import { defeatsGreed } from './greedy.ts';
import { parOf } from './shortest.ts';
import { FLOOR, type Level, SPIKE, TELEPORT } from './track.ts';

const LEAST_TILES = 32;
export const MOST_TILES = 44;
const TILE_BAG = FLOOR.repeat(11) + SPIKE.repeat(5) + TELEPORT.repeat(5);
const LEAST_ENERGY = 8;
const MOST_ENERGY = 20;
const MOST_TARGET = 2;
const MOST_PAR = 20;

/** Draws until a level can be won, but not in par by any greedy habit. */
export function drawLevel(seed: string): Level {
  const random = Random.fromSeed(seed);
  for (;;) {
    const middle = Array.from({ length: random.between(LEAST_TILES, MOST_TILES) - 2 }, () => random.pick(TILE_BAG));
    const level = {
      tiles: FLOOR + middle.join('') + FLOOR,
      energy: random.between(LEAST_ENERGY, MOST_ENERGY),
      target: random.between(0, MOST_TARGET),
    };
    const par = parOf(level);
    if (par !== null && par <= MOST_PAR && defeatsGreed(level, par)) return level;
  }
}
