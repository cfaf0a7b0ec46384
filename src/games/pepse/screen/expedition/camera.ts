import { lerp } from '../../../../core/maths.ts';
import { topSpeed } from '../../rules/expedition/rider.ts';
import { SIGHT_AHEAD } from '../../rules/expedition/view.ts';
import type { Spot } from '../../rules/state.ts';
import { BLOCK, columnAt } from '../../rules/world.ts';
import { LANDMARK_HEIGHT } from '../art/landmarks.ts';
import { easing } from '../puppet.ts';
import type { Land } from '../scenery/land.ts';

const SECONDS_AHEAD = 1.5;
/** The share of the width that lies ahead of the traveller. */
export const AHEAD = 0.8;
/** A perfect landing adds about this much speed at once, so there is room for it beforehand. */
const SPEED_IN_HAND = 260;
const LEAST_HEIGHT = 720;
/** The room above the traveller's feet, in world pixels. */
const HEADROOM = 150;

export interface Framed {
  left: number;
  top: number;
  width: number;
  height: number;
  /** CSS pixels in a world pixel. */
  scale: number;
}

/** Zooms out with speed and with height, to keep both the traveller and the valleys ahead in the picture. */
export class ChaseCamera {
  private width: number | undefined;
  private lowest: number | undefined;

  constructor(
    private readonly screenWidth: number,
    private readonly screenHeight: number,
  ) {}

  /** `include` is more that should be in the picture. */
  follow(
    at: Spot,
    { vx, chain }: { vx: number; chain: number },
    { terrain, geography }: Land,
    elapsed: number,
    include: readonly Spot[] = [],
  ): Framed {
    const aspect = this.screenWidth / this.screenHeight;
    // The shares of the height at which the deepest valley lies, and above which nothing may rise.
    const [floor, ceiling] = aspect > 1 ? [0.84, 0.1] : [0.73, 0.22];
    const reach = SECONDS_AHEAD * Math.min(vx + SPEED_IN_HAND, topSpeed(chain + 1));
    const ahead = Math.max(reach, ...include.map(({ x }) => x - at.x + HEADROOM));
    const heights = Array.from({ length: 24 }, (_, step) => terrain.heightAt(at.x + (ahead * step) / 23));
    const lowest = Math.min(...heights);
    this.lowest = lerp(this.lowest ?? lowest, lowest, easing(elapsed, lowest < (this.lowest ?? lowest) ? 350 : 1100));
    const site = geography.nearestLandmark(columnAt(at.x)).column * BLOCK;
    const spire = Math.abs(site - at.x - ahead / 2) < ahead ? terrain.heightAt(site) + LANDMARK_HEIGHT : lowest;
    const highest = Math.max(spire, Math.max(at.y, ...heights, ...include.map(({ y }) => y)) + HEADROOM);
    const tallEnough = Math.max(LEAST_HEIGHT, (highest - this.lowest) / (floor - ceiling));
    const wanted = Math.min(
      Math.max(ahead / AHEAD, tallEnough * aspect),
      (include.length > 0 ? 3 : 1) * (SIGHT_AHEAD / AHEAD),
    );
    const eased = lerp(this.width ?? wanted, wanted, easing(elapsed, wanted > (this.width ?? wanted) ? 320 : 2200));
    const width = Math.max(eased, (SECONDS_AHEAD * vx) / AHEAD);
    this.width = width;
    const height = width / aspect;
    const top = Math.max(this.lowest + floor * height, at.y + HEADROOM + (ceiling * height) / 2);
    return { left: at.x - (1 - AHEAD) * width, top, width, height, scale: this.screenWidth / width };
  }
}
