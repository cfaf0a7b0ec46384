import { Sprite, type Texture } from 'pixi.js';
import type { Brush } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';

/** How far a picture reaches from its origin, in tiles. */
export type Reach = readonly [left: number, up: number, right: number, down: number];

export function around(reach: number): Reach {
  return [reach, reach, reach, reach];
}

/** Makes sprites from art that is painted in tiles around an origin. */
export class Props {
  constructor(
    private readonly stage: Stage,
    readonly tile: number,
  ) {}

  texture(key: string, reach: Reach, paint: (brush: Brush) => void): Texture {
    const [left, up, right, down] = this.pixels(reach);
    return this.stage.bake(`dash ${key}`, left + right, up + down, (brush) => {
      brush.translate(left, up);
      brush.scale(this.tile, this.tile);
      paint(brush);
    });
  }

  /** Held by its origin. */
  sprite(key: string, reach: Reach, paint: (brush: Brush) => void): Sprite {
    const [left, up, right, down] = this.pixels(reach);
    return new Sprite({
      texture: this.texture(key, reach, paint),
      anchor: { x: left / (left + right), y: up / (up + down) },
    });
  }

  /** Whole pixels keep sprites sharp. */
  private pixels(reach: Reach): number[] {
    return reach.map((tiles) => Math.ceil(tiles * this.tile));
  }
}
