import { Sprite } from 'pixi.js';
import { modulo } from '../../../core/maths.ts';
import type { Painter } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { paintAirBubble, paintRay, paintSea } from './sea-art.ts';

const AIR_BUBBLES = 14;
const RAY_PLACES = [0.13, 0.84];

/** The sea, with rays that drift and air that rises. */
export class Water {
  private readonly rays: Sprite[] = [];
  private readonly air: Sprite[] = [];

  /** What stands `inFront` and never moves is painted into the same picture, which saves drawing it apart. */
  constructor(
    private readonly stage: Stage,
    inFront?: { key: string; paint: Painter },
  ) {
    stage.paintBackdrop(`sea ${inFront?.key}`, (brush, width, height) => {
      paintSea(brush, width, height);
      inFront?.paint(brush, width, height);
    });
    if (stage.reducedMotion) return;
    const [breadth, length] = [Math.round(stage.width / 14), Math.round(stage.height * 0.55)];
    const ray = stage.bake('ray', breadth, length, (brush) => paintRay(brush, breadth / 2, breadth, length, 0, 0.05));
    this.rays = RAY_PLACES.map(() => stage.backdrop.addChild(new Sprite(ray)));
    this.air = Array.from({ length: AIR_BUBBLES }, (_, index) => {
      const radius = 3 + (index % 4) * 1.5;
      const paint = (brush: CanvasRenderingContext2D): void => paintAirBubble(brush, 10, 10, radius);
      return stage.backdrop.addChild(stage.sprite(`air ${radius}`, 20, 20, paint));
    });
  }

  draw(): void {
    const { time, width, height } = this.stage;
    this.rays.forEach((ray, index) => {
      ray.x = Math.round(width * (RAY_PLACES[index] + 0.04 * Math.sin(time / 5200 + index * 2)));
      ray.alpha = 0.6 + 0.4 * Math.sin(time / 2300 + index * 3);
    });
    this.air.forEach((bubble, index) => {
      const risen = modulo(index * 0.37 + time / (19_000 - (index % 4) * 2800), 1);
      const x = modulo(index * 0.618 + 0.05, 1) * width + Math.sin(time / 700 + index) * 6;
      bubble.position.set(Math.round(x), Math.round((height + 20) * (1 - risen) - 10));
    });
  }
}
