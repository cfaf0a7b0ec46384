// Expedition's ground: smooth slopes that lead down and up in turn.
import { Random } from '../../../../core/random.ts';
import { type Region, regionOf, STRETCH_COLUMNS } from '../regions.ts';
import type { Spot } from '../state.ts';
import { BLOCK, columnAt } from '../world.ts';

interface Relief {
  /** The least and the most: a slope's length in columns, and its height as a percentage of that. */
  length: readonly [number, number];
  height: readonly [number, number];
  /** The percentage of valleys with a pond. */
  ponds: number;
  /** The share of its speed that the ground takes in a second. */
  drag: number;
}

const RELIEFS: Record<Region, Relief> = {
  meadow: { length: [12, 18], height: [35, 45], ponds: 0, drag: 0.15 },
  forest: { length: [10, 14], height: [35, 50], ponds: 10, drag: 0.15 },
  dunes: { length: [18, 26], height: [30, 40], ponds: 0, drag: 0.15 },
  lakes: { length: [12, 18], height: [35, 45], ponds: 40, drag: 0.15 },
  peaks: { length: [16, 24], height: [45, 60], ponds: 10, drag: 0.075 },
  mesa: { length: [10, 26], height: [30, 55], ponds: 20, drag: 0.15 },
};

/** A pond's depth, as a share of the lower of its two slopes. */
const POND_DEPTH = 0.2;
const FRUIT_SPACING = 2 * BLOCK;
/** A power of two, so that a stretch's low bits are its slot. */
const CACHED_STRETCHES = 4;

/** From a crest to a valley, or from a valley to a crest. All is in pixels. */
export interface Slope {
  from: Spot;
  to: Spot;
  drag: number;
  /** The height of the pond in its valley. */
  water: number | null;
  /** The fruit just beyond the crest that it leads down from. */
  fruit: readonly Spot[];
}

export interface Course {
  slopeAt(x: number): Slope;
}

/** A cubic that is level at both ends, so that slopes join without a corner. */
export function heightOn({ from, to }: Slope, x: number): number {
  const share = (x - from.x) / (to.x - from.x);
  return from.y + (to.y - from.y) * share * share * (3 - 2 * share);
}

/** Rise over run. */
export function gradientOn({ from, to }: Slope, x: number): number {
  const length = to.x - from.x;
  const share = (x - from.x) / length;
  return (6 * (to.y - from.y) * share * (1 - share)) / length;
}

/** Lengths within the bounds that fill half a stretch exactly. */
function drawLengths(random: Random, [least, most]: Relief['length']): number[] {
  const count = Math.round(STRETCH_COLUMNS / (least + most));
  const lengths = Array.from({ length: count }, () => random.between(least, most));
  let missing = STRETCH_COLUMNS / 2 - lengths.reduce((sum, length) => sum + length, 0);
  while (missing !== 0) {
    const index = random.below(count);
    const changed = lengths[index] + Math.sign(missing);
    if (changed < least || changed > most) continue;
    lengths[index] = changed;
    missing -= Math.sign(missing);
  }
  return lengths;
}

function drawFruit(random: Random, crest: Spot): Spot[] {
  if (random.below(2) === 0) return [];
  const y = crest.y + random.between(3, 9) * BLOCK;
  return [1, 2, 3].map((place) => ({ x: crest.x + place * FRUIT_SPACING, y }));
}

/** Each slope down has a twin that leads up somewhere, so a stretch ends as high as it began and needs no other. */
function drawStretch(seed: string, stretch: number, hillHeight: number): Slope[] {
  const { length, height, ponds, drag } = RELIEFS[regionOf(seed, stretch)];
  const random = Random.fromSeed(`track ${stretch} ${seed}`);
  const descents = drawLengths(random, length).map((columns) => ({
    run: columns * BLOCK,
    rise: Math.round((columns * BLOCK * random.between(...height) * hillHeight) / 10_000),
  }));
  const climbs = random.shuffled(descents);
  const slopes: Slope[] = [];
  let crest = { x: stretch * STRETCH_COLUMNS * BLOCK, y: 0 };
  for (const [index, down] of descents.entries()) {
    const up = climbs[index];
    const valley = { x: crest.x + down.run, y: crest.y - down.rise };
    const next = { x: valley.x + up.run, y: valley.y + up.rise };
    const water = random.below(100) < ponds ? valley.y + Math.round(POND_DEPTH * Math.min(down.rise, up.rise)) : null;
    slopes.push({ from: crest, to: valley, drag, water, fruit: drawFruit(random, crest) });
    slopes.push({ from: valley, to: next, drag, water, fruit: [] });
    crest = next;
  }
  return slopes;
}

/** A pure function of seed and column. Copies of a run share one. */
export class Track implements Course {
  private readonly cache = new Array<{ stretch: number; byColumn: Slope[] } | undefined>(CACHED_STRETCHES).fill(
    undefined,
  );

  constructor(
    readonly seed: string,
    private readonly hillHeight: number,
  ) {}

  slopeAt(x: number): Slope {
    const column = columnAt(x);
    const stretch = Math.floor(column / STRETCH_COLUMNS);
    const slot = stretch & (CACHED_STRETCHES - 1);
    let built = this.cache[slot];
    if (built?.stretch !== stretch) {
      const byColumn = drawStretch(this.seed, stretch, this.hillHeight).flatMap((slope) =>
        new Array<Slope>((slope.to.x - slope.from.x) / BLOCK).fill(slope),
      );
      built = { stretch, byColumn };
      this.cache[slot] = built;
    }
    return built.byColumn[column - stretch * STRETCH_COLUMNS];
  }

  heightAt(x: number): number {
    return heightOn(this.slopeAt(x), x);
  }

  slopesBetween(left: number, right: number): Slope[] {
    let slope = this.slopeAt(left);
    const slopes = [slope];
    while (slope.to.x <= right) {
      slope = this.slopeAt(slope.to.x);
      slopes.push(slope);
    }
    return slopes;
  }
}
