import { Easing } from '@tweenjs/tween.js';
import { Container, Sprite } from 'pixi.js';
import { lerp, modulo } from '../../../core/maths.ts';
import { TURN } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { type Cell, indexOf, type MineKind, minesByIndex } from '../rules/board.ts';
import type { Size } from '../rules/config.ts';
import type { ZapView } from '../rules/game.ts';
import { kMine, lMine, ship } from './art.ts';
import type { Chart } from './chart.ts';

const TURN_MS = 70;
const GHOST_MS = 110;

/** The ship and the mines as they are shown, which lags behind the view while a turn plays out. */
export class Fleet {
  readonly layer = new Container();
  /** Whatever is fitted to the ship can be added to it. */
  readonly ship: Container;
  private readonly mineLayer = this.layer.addChild(new Container());
  private readonly mines = new Map<number, { kind: MineKind; sprite: Sprite }>();
  private ghost: Sprite | undefined;
  private heading = 0;
  private stopFlight: (() => void) | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly chart: Chart,
    private readonly size: Size,
    start: Readonly<Cell>,
    facing: Readonly<Cell>,
  ) {
    this.ship = this.layer.addChild(new Container({ position: chart.centreOf(start) }));
    this.ship.addChild(new Sprite({ texture: chart.texture('ship', ship, 1.6), anchor: 0.5 }));
    this.face(facing);
    this.ship.rotation = this.heading;
  }

  /** Shows a view as it is, at once. */
  match(view: ZapView): void {
    this.place(view.ship);
    const kinds = minesByIndex(view);
    for (const index of this.mines.keys()) if (!kinds[index]) this.removeMine(index);
    for (const { at, kind } of view.mines) this.setMine(at, kind);
    this.ship.alpha = view.ending && view.ending !== 'gate' ? 0.35 : 1;
  }

  mineSprite(at: Cell, kind: MineKind): Sprite {
    return this.chart.piece(`mine ${kind}`, kind === 'K' ? kMine : lMine, at, 1.4);
  }

  setMine(at: Readonly<Cell>, kind: MineKind | null): void {
    const index = indexOf(this.size, at);
    if (this.mines.get(index)?.kind === kind) return;
    this.removeMine(index);
    if (kind) this.mines.set(index, { kind, sprite: this.mineLayer.addChild(this.mineSprite([...at], kind)) });
  }

  face(cell: Readonly<Cell>): void {
    const { x, y } = this.chart.centreOf(cell);
    if (Math.hypot(x - this.ship.x, y - this.ship.y) > 1) this.heading = Math.atan2(x - this.ship.x, this.ship.y - y);
  }

  place(cell: Readonly<Cell>): void {
    this.stopFlight?.();
    this.ship.position.copyFrom(this.chart.centreOf(cell));
    this.ship.scale.set(1);
  }

  /** The ship stretches as it warps. `trail` is called along the way. */
  fly(to: Cell, duration: number, trail: () => void): void {
    const [start, end] = [this.ship.position.clone(), this.chart.centreOf(to)];
    this.face(to);
    const step = (share: number): void => {
      const stretch = Math.sin(share * Math.PI);
      this.ship.position.set(lerp(start.x, end.x, share), lerp(start.y, end.y, share));
      this.ship.scale.set(1 - stretch * 0.3, 1 + stretch * 0.8);
      trail();
    };
    this.stopFlight = this.stage.animate(duration, step, { easing: Easing.Cubic.InOut });
  }

  draw(elapsed: number): void {
    const turn = modulo(this.heading - this.ship.rotation + TURN / 2, TURN) - TURN / 2;
    this.ship.rotation += turn * Math.min(1, elapsed / TURN_MS);
    for (const [index, { kind, sprite }] of this.mines) {
      if (kind === 'L') sprite.alpha = 0.88 + 0.12 * Math.sin(this.stage.time / 260 + index);
    }
  }

  /** Null hides it. */
  drawGhost(cell: Cell | null, elapsed: number): void {
    if (this.ghost) this.ghost.visible = cell !== null;
    if (!cell) return;
    this.ghost ??= this.layer.addChildAt(this.chart.piece('ship', ship, cell, 1.6), 1);
    const { x, y } = this.chart.centreOf(cell);
    const share = Math.min(1, elapsed / GHOST_MS);
    this.ghost.position.set(lerp(this.ghost.x, x, share), lerp(this.ghost.y, y, share));
    this.ghost.rotation = TURN / 8;
    this.ghost.alpha = 0.45;
  }

  private removeMine(index: number): void {
    this.mines.get(index)?.sprite.destroy();
    this.mines.delete(index);
  }
}
