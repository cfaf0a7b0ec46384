import { clamp, lerp } from '../../../core/maths.ts';
import type { Spot } from '../rules/state.ts';
import { BLOCK, columnAt, type World } from '../rules/world.ts';
import { easing } from './puppet.ts';

/** In world pixels. The widest stays within the view's columns, and the narrowest leaves time to see a trunk. */
const [USUAL_HEIGHT, NARROWEST, WIDEST] = [720, 560, 1500];

/** CSS pixels in a world pixel. */
export function scaleFor(screenWidth: number, screenHeight: number): number {
  return Math.max(screenWidth / WIDEST, Math.min(screenHeight / USUAL_HEIGHT, screenWidth / NARROWEST));
}

/** Eases after the avatar, looking ahead of it. On the ground it shows the crowns, and in the air what is below. */
export class Camera {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** On an upright screen, keeps the ground above a panel. */
  raised = false;
  private corner: Spot | undefined;
  private lead = 0;

  constructor(screenWidth: number, screenHeight: number) {
    this.scale = scaleFor(screenWidth, screenHeight);
    this.width = screenWidth / this.scale;
    this.height = screenHeight / this.scale;
  }

  /** The world's point at the top left corner. `heading` runs from -1 to 1. */
  follow(at: Spot, heading: number, world: World, elapsed: number): Spot {
    const { width, height } = this;
    const column = columnAt(at.x);
    const ground = [-4, -2, 0, 2, 4].reduce((sum, near) => sum + world.column(column + near).ground * BLOCK, 0) / 5;
    const standing = width > height ? 0.77 : this.raised ? 0.4 : 0.66;
    const down = clamp(standing * height - 0.62 * (at.y - ground), 0.4 * height, (standing + 0.05) * height);
    this.lead = lerp(this.lead, heading * 160, easing(elapsed, heading === 0 ? 1500 : 450));
    const wanted = { x: at.x + this.lead - width / 2, y: at.y + down };
    const { x, y } = this.corner ?? wanted;
    this.corner = {
      x: clamp(lerp(x, wanted.x, easing(elapsed, 160)), at.x - width / 2 - 120, at.x - width / 2 + 120),
      y: clamp(lerp(y, wanted.y, easing(elapsed, 260)), at.y + 0.22 * height, at.y + 0.88 * height),
    };
    return this.corner;
  }
}
