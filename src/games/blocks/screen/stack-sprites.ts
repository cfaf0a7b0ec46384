import { Easing } from '@tweenjs/tween.js';
import { Container, Sprite } from 'pixi.js';
import type { Stage } from '../../../engine/stage.ts';
import type { BlocksView } from '../rules/view.ts';
import { EMPTY_ROW, HEIGHT, WIDTH } from '../rules/well.ts';
import type { Layout } from './layout.ts';
import type { Tiles } from './tiles.ts';

const ROWS_ABOVE = 4;
// The next piece is already in play, so the rows must be in their true places almost at once.
const FALL_DELAY_MS = 100;
const FALL_MS = 100;
const RISE_MS = 130;
const GREYING_MS = 900;

interface Row {
  layer: Container;
  sprites: Sprite[];
  shown: string;
}

/** The locked cells. */
export class StackSprites {
  readonly layer = new Container();
  private readonly rows: Row[];
  private stopFalling: (() => void) | undefined;
  private stopRising: (() => void) | undefined;
  /** How many rows from the floor have turned to stone after a loss. */
  private greyRows = HEIGHT;

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
    private readonly tiles: Tiles,
  ) {
    this.rows = Array.from({ length: layout.rows + ROWS_ABOVE }, (_, y) => {
      const layer = this.layer.addChild(new Container());
      const sprites = Array.from({ length: WIDTH }, (_, x) =>
        layer.addChild(new Sprite({ anchor: 0.5, position: layout.centreOf(x, y), visible: false })),
      );
      return { layer, sprites, shown: EMPTY_ROW };
    });
  }

  draw({ rows, ending }: BlocksView): void {
    const lost = ending === 'blocked' || ending === 'above' || ending === 'buried';
    this.rows.forEach((row, y) => {
      const cells = rows[HEIGHT - 1 - y];
      const wanted = lost && y < this.greyRows ? cells.replace(/[^.]/g, '#') : cells;
      if (wanted === row.shown) return;
      row.shown = wanted;
      row.sprites.forEach((sprite, x) => {
        sprite.visible = wanted[x] !== '.';
        if (sprite.visible) sprite.texture = this.tiles.gem(wanted[x]);
      });
    });
  }

  /** Lets the rows above the cleared ones fall from where they were. `cleared` is lowest first. */
  settle(cleared: readonly number[]): void {
    const fallen = this.rows.map((_, y) => cleared.reduce((rows, at) => (at <= y + rows ? rows + 1 : rows), 0));
    const lift = (share: number): void => {
      for (const [y, { layer }] of this.rows.entries()) layer.y = -fallen[y] * this.layout.cell * (1 - share);
    };
    this.stopFalling?.();
    lift(cleared.length > 0 ? 0 : 1);
    if (cleared.length === 0) return;
    this.stopFalling = this.stage.animate(FALL_MS, lift, { delay: FALL_DELAY_MS, easing: Easing.Quadratic.In });
  }

  /** Lets the stack be seen to come up by that many rows. New ones show once they are above the floor. */
  rise(count: number): void {
    const sink = (share: number): void => {
      const rows = count * (1 - share);
      this.layer.y = rows * this.layout.cell;
      for (const [y, { layer }] of this.rows.entries()) layer.visible = y >= rows - 0.3;
    };
    this.stopRising?.();
    sink(0);
    this.stopRising = this.stage.animate(RISE_MS, sink, { easing: Easing.Cubic.Out });
  }

  petrify(): void {
    this.greyRows = 0;
    this.stage.animate(GREYING_MS, (share) => {
      this.greyRows = share * this.rows.length;
    });
  }
}
