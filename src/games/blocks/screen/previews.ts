import { Easing } from '@tweenjs/tween.js';
import { Container, Sprite } from 'pixi.js';
import { alpha, withHalo } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import type { BlocksAdvice } from '../coach/coach.ts';
import type { Kind } from '../rules/pieces.ts';
import type { BlocksView } from '../rules/view.ts';
import { WHITE } from './art.ts';
import type { Layout, Panel } from './layout.ts';
import type { Tiles } from './tiles.ts';

const SLIDE_MS = 110;

/** The pieces in the hold and queue panels. */
export class Previews {
  readonly layer = new Container();
  private readonly queue = this.layer.addChild(new Container());
  private readonly coming: Sprite[];
  private readonly held: Sprite | undefined;
  /** Rings the hold panel when the coach advises a hold. */
  private readonly holdRing: Sprite | undefined;
  private shownQueue: string | undefined;
  private stopSliding: (() => void) | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
    private readonly tiles: Tiles,
  ) {
    const slots = layout.queue?.slots ?? [];
    this.coming = slots.map((position) => this.queue.addChild(new Sprite({ anchor: 0.5, position })));
    if (!layout.hold) return;
    this.held = this.layer.addChild(new Sprite({ anchor: 0.5, position: layout.hold.slots[0] }));
    this.holdRing = this.layer.addChild(this.ringAround(layout.hold));
  }

  draw(view: BlocksView, advice: BlocksAdvice | null): void {
    const { held, holdRing, tiles } = this;
    if (held && holdRing) {
      held.visible = view.hold !== null;
      if (view.hold) held.texture = tiles.preview(view.hold, view.canHold);
      holdRing.visible = view.canHold && advice?.pieces === view.pieces && advice.inputs[0] === 'hold';
    }
    if (view.queue === this.shownQueue || this.coming.length === 0) return;
    if (this.shownQueue !== undefined && !this.stage.reducedMotion) this.slide();
    this.shownQueue = view.queue;
    this.coming.forEach((sprite, slot) => {
      sprite.texture = tiles.preview(view.queue[slot] as Kind);
    });
  }

  private slide(): void {
    const step = (share: number): void => {
      this.queue.y = (1 - share) * this.layout.smallCell;
      this.coming[this.coming.length - 1].alpha = share;
    };
    this.stopSliding?.();
    this.stopSliding = this.stage.animate(SLIDE_MS, step, { easing: Easing.Cubic.Out });
  }

  private ringAround({ x, y, width, height }: Panel): Sprite {
    const { cell } = this.layout;
    const ring = this.stage.sprite('hold ring', width + 2 * cell, height + 2 * cell, (brush) => {
      brush.roundRect(cell, cell, width, height, cell * 0.4);
      brush.lineWidth = Math.max(2, cell * 0.1);
      brush.strokeStyle = WHITE;
      withHalo(brush, alpha(WHITE, 0.9), cell * 0.4, () => brush.stroke());
    });
    ring.position.set(x + width / 2, y + height / 2);
    return ring;
  }
}
