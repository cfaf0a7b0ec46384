import type { PepseConfig } from '../config.ts';
import type { Spot } from '../state.ts';
import { BLOCK, columnAt } from '../world.ts';
import { type Landing, type Rider, riderAt } from './rider.ts';
import { type Slope, Track } from './track.ts';

/** The night is never further behind than this, in pixels. */
export const LONGEST_LEAD = 3000;

/** The lists are replaced and never changed, so copies can share them. */
export interface ExpeditionState {
  readonly rules: number;
  readonly mode: 'expedition';
  readonly config: PepseConfig;
  readonly track: Track;
  ticks: number;
  rider: Rider;
  diving: boolean;
  /** Pressed since the last tick. It counts for one tick even if it was let go at once. */
  tapped: boolean;
  /** The x that the night has reached. */
  night: number;
  /** The x at which the rider last touched the ground. */
  leftGround: number;
  /** The x of the latest fruit picked: as many as can be in view. */
  picked: readonly number[];
  harvested: number;
  longestChain: number;
  perfects: number;
  /** The tick at which each landmark was passed. */
  splits: readonly number[];
}

export interface Touchdown {
  type: 'touchdown';
  landing: Landing;
  ticks: number;
  /** The flight's ticks, and its length in pixels. */
  aloft: number;
  length: number;
  /** The chain and the speed that it came down with, and the rider as the landing left it. */
  before: { chain: number; vx: number };
  rider: Rider;
  /** The ground under the whole flight, and as far as can be seen from its end. */
  slopes: Slope[];
}

export type ExpeditionEvent =
  | { type: 'launch' | 'splash' | 'spent' | 'nightfall' }
  | { type: 'dive' | 'release'; ticks: number }
  | { type: 'snack'; at: Spot }
  | { type: 'landmark'; stretch: number }
  | Touchdown;

export function startExpedition(config: PepseConfig, seed: string, rules: number): ExpeditionState {
  const track = new Track(seed, config.world.hillHeight);
  const rider = riderAt(track, config.start * BLOCK);
  return {
    rules,
    mode: 'expedition',
    config,
    track,
    ticks: 0,
    rider,
    diving: false,
    tapped: false,
    night: rider.x - LONGEST_LEAD,
    leftGround: rider.x,
    picked: [],
    harvested: 0,
    longestChain: 0,
    perfects: 0,
    splits: [],
  };
}

export function columnsCrossed({ rider, config }: ExpeditionState): number {
  return columnAt(rider.x) - config.start;
}
