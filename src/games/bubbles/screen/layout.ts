import { Sprite, type Texture } from 'pixi.js';
import type { Brush } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { FIELD_HEIGHT, type Point } from '../rules/grid.ts';
import type { BubblesView } from '../rules/state.ts';
import { paintBubble } from './bubble-art.ts';

/** Room on each side of the tank in a match, for the malus that waits. */
export const METER_WIDTH = 1.3;

/** A field's width over its height. */
export function aspectOf({ mode, width }: Pick<BubblesView, 'mode' | 'width'>): number {
  return (2 * (width + (mode === 'versus' ? METER_WIDTH : 0))) / FIELD_HEIGHT;
}

/** Turns the rules' radii into the stage's pixels, and makes sprites to that scale. */
export class Tank {
  /** A bubble's radius, in pixels. */
  readonly unit: number;
  readonly left: number;
  readonly top: number;

  constructor(
    readonly stage: Stage,
    readonly width: number,
  ) {
    const { field } = stage;
    this.unit = Math.min(field.width / (2 * width), field.height / FIELD_HEIGHT);
    this.left = field.x + field.width / 2 - width * this.unit;
    this.top = field.y + (field.height - FIELD_HEIGHT * this.unit) / 2;
  }

  /** On whole device pixels, where the canvas renderer is fastest and sharpest. */
  at({ x, y }: Point): Point {
    const whole = (pixels: number): number => Math.round(pixels * this.stage.density) / this.stage.density;
    return { x: whole(this.left + x * this.unit), y: whole(this.top + y * this.unit) };
  }

  /** Paints in radii, around the middle of a square that reaches `reach` each way. */
  bake(key: string, reach: number, paint: (brush: Brush) => void): Texture {
    const size = 2 * Math.ceil(reach * this.unit);
    return this.stage.bake(`${key} ${this.unit}`, size, size, (brush) => {
      brush.translate(size / 2, size / 2);
      brush.scale(this.unit, this.unit);
      paint(brush);
    });
  }

  sprite(key: string, reach: number, paint: (brush: Brush) => void): Sprite {
    return new Sprite({ texture: this.bake(key, reach, paint), anchor: 0.5 });
  }

  look(kind: string): Texture {
    return this.bake(`bubble ${kind}`, 1.08, (brush) => paintBubble(brush, kind, 0, 0, 1));
  }

  bubble(kind: string): Sprite {
    return new Sprite({ texture: this.look(kind), anchor: 0.5 });
  }
}
