import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { type Body, standingAt } from './body.ts';
import type { PepseConfig, WalkMode } from './config.ts';
import { World } from './world.ts';

export const KEYS = ['right', 'left', 'jump', 'fly'] as const;
export type Key = (typeof KEYS)[number];

const HARVEST_DAYS = 3;

export interface Spot {
  x: number;
  y: number;
}

export interface Picked extends Spot {
  /** The tick at which it is back. */
  until: number;
}

/** The lists are replaced and never changed, so copies can share them. */
export interface WalkState {
  readonly rules: number;
  readonly mode: WalkMode;
  readonly world: World;
  readonly timeLimit: number | null;
  ticks: number;
  body: Body;
  facing: 1 | -1;
  /** Pixels moved sideways in the last tick. */
  stride: number;
  held: readonly Key[];
  /** Pressed since the last tick. These count for one tick even if they were let go at once. */
  tapped: readonly Key[];
  picked: readonly Picked[];
  harvested: number;
  score: number;
  chain: number;
  longestChain: number;
}

export type WalkEvent =
  | { type: 'jump' | 'take-off' | 'exhausted' }
  | { type: 'land'; speed: number; chain: number }
  | { type: 'fruit'; at: Spot; chain: number; points: number };

export function startWalk(config: PepseConfig, mode: WalkMode, seed: string, rules: number): WalkState {
  const world = new World(config, seed);
  return {
    rules,
    mode,
    world,
    timeLimit: mode === 'harvest' ? HARVEST_DAYS * config.world.dayLength * TICKS_PER_SECOND : null,
    ticks: 0,
    body: standingAt(world, config.start),
    facing: 1,
    stride: 0,
    held: [],
    tapped: [],
    picked: [],
    harvested: 0,
    score: 0,
    chain: 0,
    longestChain: 0,
  };
}

export function isPicked({ picked }: WalkState, x: number, y: number): boolean {
  return picked.some((gone) => gone.x === x && gone.y === y);
}
