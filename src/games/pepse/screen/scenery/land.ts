import type { PepseConfig } from '../../rules/config.ts';
import { Track } from '../../rules/expedition/track.ts';
import { World } from '../../rules/world.ts';
import { Geography } from './geography.ts';
import { SmoothTerrain, SteppedTerrain, type Terrain } from './terrain.ts';

/** All that can be drawn of one seed and config. */
export interface Land {
  world: World;
  geography: Geography;
  terrain: Terrain;
}

export function landOf(config: PepseConfig, seed: string): Land {
  const world = new World(config, seed);
  const geography = new Geography(world, seed, config.mode);
  const terrain =
    config.mode === 'expedition'
      ? new SmoothTerrain(new Track(seed, config.world.hillHeight))
      : new SteppedTerrain(world, geography);
  return { world, geography, terrain };
}
