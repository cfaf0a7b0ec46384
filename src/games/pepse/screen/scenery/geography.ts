// Which region, season, weather and landmark a column has. All is a pure function of seed and column.
import { modulo, smoothstep } from '../../../../core/maths.ts';
import type { PepseMode } from '../../rules/config.ts';
import { type Region, regionOf, STRETCH_COLUMNS } from '../../rules/regions.ts';
import { DRAW, type World } from '../../rules/world.ts';
import { chance, wave } from './chance.ts';
import { drawLandmark, type Landmark } from './landmarks.ts';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

const SEASON_COLUMNS = 1100;
const WEATHER_COLUMNS = 150;
/** One region gives way to the next between these numbers of columns before their border. */
const [BLEND_FROM, BLEND_TO] = [56, 8];
/** A walk begins well inside a stretch, with its landmark a few seconds to the right. */
const WALK_BORDER = -120;
const WALK_LANDMARK = 80;
/** It takes the most open and level site within this many columns, judged by those within the second number. */
const [SITE_CHOICE, SITE_REACH] = [30, 7];
const CACHED_STRETCHES = 8;

/** On the way from one to the other: `share` is 0 at the first. */
export interface Blend<Item> {
  from: Item;
  to: Item;
  share: number;
}

export interface Climate {
  regions: Blend<Region>;
  seasons: Blend<Season>;
  /** From 0 for a clear sky to 1 for the region's worst. */
  weather: number;
}

/** The first while the share is below `threshold`. A threshold that is drawn for each thing scatters the change. */
export function either<Item>({ from, to, share }: Blend<Item>, threshold = 0.5): Item {
  return share <= threshold ? from : to;
}

/** It reads the draws for trees rather than the trees, which a run clears around its start. */
function bestSiteNear(world: World, planned: number): number {
  const first = planned - SITE_CHOICE - SITE_REACH;
  const columns = Array.from({ length: 2 * (SITE_CHOICE + SITE_REACH) + 1 }, (_, index) => ({
    ground: world.ground(first + index),
    isWooded: world.draw(DRAW.tree, first + index) < world.parameters.treeDensity / 800,
  }));
  const flaws = Array.from({ length: 2 * SITE_CHOICE + 1 }, (_, index) => {
    const site = columns.slice(index, index + 2 * SITE_REACH + 1);
    const grounds = site.map(({ ground }) => ground);
    return 4 * site.filter(({ isWooded }) => isWooded).length + Math.max(...grounds) - Math.min(...grounds);
  });
  return planned - SITE_CHOICE + flaws.indexOf(Math.min(...flaws));
}

export class Geography {
  /** The columns at which the first stretch begins, and its landmark stands. */
  private readonly border: number;
  private readonly site: number;
  private readonly cache = new Array<Landmark | undefined>(CACHED_STRETCHES).fill(undefined);

  constructor(
    private readonly world: World,
    private readonly seed: string,
    private readonly mode: PepseMode,
  ) {
    [this.border, this.site] = mode === 'expedition' ? [0, 0] : [WALK_BORDER, WALK_LANDMARK];
  }

  landmarkOf(stretch: number): Landmark {
    const slot = stretch & (CACHED_STRETCHES - 1);
    let landmark = this.cache[slot];
    if (landmark?.stretch !== stretch) {
      const planned = stretch * STRETCH_COLUMNS + this.site;
      const column = this.mode === 'expedition' ? planned : bestSiteNear(this.world, planned);
      landmark = drawLandmark(this.world, stretch, regionOf(this.seed, stretch), column);
      this.cache[slot] = landmark;
    }
    return landmark;
  }

  nearestLandmark(column: number): Landmark {
    return this.landmarkOf(Math.round((column - this.site) / STRETCH_COLUMNS) + 0);
  }

  regionsAt(column: number): Blend<Region> {
    const stretch = Math.floor((column - this.border) / STRETCH_COLUMNS);
    const toBorder = (stretch + 1) * STRETCH_COLUMNS + this.border - column;
    const share = smoothstep(BLEND_FROM, BLEND_TO, toBorder);
    return { from: this.landmarkOf(stretch).region, to: this.landmarkOf(stretch + 1).region, share };
  }

  /** The region of one thing that stands in a column. Near a border, the two regions' things mingle. */
  regionFor(column: number): Region {
    return either(this.regionsAt(column), chance(this.world, 'border', column));
  }

  /** Column 0 lies in spring or summer, and each season turns into the next in its last fifth. */
  seasonsAt(column: number): Blend<Season> {
    const passed = column / SEASON_COLUMNS + 1.6 * chance(this.world, 'season', 0);
    const index = modulo(Math.floor(passed), SEASONS.length);
    const share = smoothstep(0.8, 1, modulo(passed, 1));
    return { from: SEASONS[index], to: SEASONS[(index + 1) % SEASONS.length], share };
  }

  seasonFor(column: number): Season {
    return either(this.seasonsAt(column), chance(this.world, 'season', column, 1));
  }

  climateAt(column: number): Climate {
    const weather = smoothstep(0.4, 0.75, wave(this.world, 'weather', column / WEATHER_COLUMNS));
    return { regions: this.regionsAt(column), seasons: this.seasonsAt(column), weather };
  }
}
