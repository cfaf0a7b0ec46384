import { Container, Sprite, type Texture } from 'pixi.js';
import { totalOf } from '../../core/garbage.ts';
import type { VersusView } from '../../core/versus.ts';
import { Effects } from '../effects.ts';
import { alpha, DANGER, INK, linear, mix, WARM_WHITE, withHalo } from '../paint.ts';
import type { Rect, Stage } from '../stage.ts';

const UNRIPE = '#ffd66b';

/** The garbage that waits for a board, from the bottom up. Ripe garbage is solid red, and the rest hollow. */
export class GarbageMeter {
  readonly layer = new Container();
  private readonly segments: Sprite[];
  private readonly looks: Record<'ripe' | 'unripe', Texture>;
  private readonly effects: Effects;
  private shown: { waiting: number; attack: number } | undefined;

  constructor(stage: Stage, { x, y, width, height }: Rect, count: number) {
    this.effects = new Effects(stage);
    const pitch = height / count;
    const track = stage.bake('meter', width, height, (brush) => {
      brush.roundRect(width * 0.1, 0, width * 0.8, height, width * 0.3);
      brush.fillStyle = alpha(INK, 0.8);
      brush.fill();
    });
    const margin = Math.ceil(width / 2);
    const segment = (name: string, paint: (brush: CanvasRenderingContext2D) => void): Texture =>
      stage.bake(`meter ${name}`, width + 2 * margin, pitch + 2 * margin, (brush) => {
        brush.translate(margin, margin);
        brush.roundRect(width * 0.2, pitch * 0.08, width * 0.6, pitch * 0.84, width * 0.18);
        paint(brush);
      });
    this.looks = {
      ripe: segment('ripe', (brush) => {
        brush.fillStyle = linear(brush, 0, 0, width, 0, [
          [0, mix(DANGER, '#ffffff', 0.45)],
          [0.6, '#ff2f50'],
        ]);
        withHalo(brush, DANGER, width * 0.5, () => brush.fill());
      }),
      unripe: segment('unripe', (brush) => {
        brush.fillStyle = alpha(UNRIPE, 0.22);
        brush.fill();
        brush.lineWidth = Math.max(1, width * 0.1);
        brush.strokeStyle = UNRIPE;
        brush.stroke();
      }),
    };
    this.segments = Array.from(
      { length: count },
      (_, index) => new Sprite({ x: x - margin, y: Math.round(y + height - (index + 1) * pitch) - margin }),
    );
    this.layer.addChild(new Sprite({ texture: track, x, y }), ...this.segments, this.effects.layer);
  }

  draw({ incoming, attack }: VersusView): void {
    const [all, ripe] = [totalOf(incoming), totalOf(incoming.filter(({ ripeIn }) => ripeIn === 0))];
    if (this.shown && attack > this.shown.attack) this.showCancelled(all, this.shown.waiting);
    this.shown = { waiting: all, attack };
    this.segments.forEach((segment, index) => {
      segment.visible = index < all;
      if (segment.visible) segment.texture = index < ripe ? this.looks.ripe : this.looks.unripe;
    });
  }

  private showCancelled(from: number, to: number): void {
    for (const { x, y, width, height } of this.segments.slice(from, to)) {
      const at = { x: x + width / 2, y: y + height / 2 };
      this.effects.burst(at, {
        of: [WARM_WHITE, UNRIPE],
        count: 5,
        size: width * 0.7,
        reach: width * 1.6,
        duration: 450,
      });
    }
  }
}
