import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { lerp } from '../../../core/maths.ts';
import { type Board, FIELD_HEIGHT, type Point, ROW_HEIGHT } from '../rules/grid.ts';
import { EMPTY } from '../rules/kinds.ts';
import type { Tank } from './layout.ts';

const WOBBLE_MS = 650;
const WOBBLE_REACH = 8;
const PUSH_MS = 200;
const MALUS_MS = 230;
const MALUS_GAP_MS = 25;

/** The placed bubbles. An impact sends a ripple through those near it. */
export class Cluster {
  readonly layer = new Container();
  private readonly sprites: Sprite[] = [];
  private impact: (Point & { time: number }) | undefined;

  constructor(
    private readonly tank: Tank,
    private board: Board,
  ) {
    this.show(board);
  }

  show(board: Board): void {
    this.board = board;
    // A new row can change the number of cells by one.
    while (this.sprites.length < board.kinds.length) this.sprites.push(this.layer.addChild(this.tank.bubble('b')));
    this.sprites.forEach((sprite, cell) => {
      const kind = board.kinds[cell] ?? EMPTY;
      sprite.visible = kind !== EMPTY;
      if (kind === EMPTY) return;
      sprite.texture = this.tank.look(kind);
      sprite.position.copyFrom(this.tank.at(board.grid.cells[cell]));
    });
  }

  /** Lets the bubbles be seen to come down by a row, and the new one fade in. */
  push(): void {
    const { stage, unit } = this.tank;
    const top = this.sprites.filter((_, cell) => this.board.grid.cells[cell]?.row === 0);
    const lift = (share: number): void => {
      this.layer.y = -ROW_HEIGHT * unit * (1 - share);
      for (const sprite of top) sprite.alpha = share * share;
    };
    lift(0);
    stage.animate(PUSH_MS, lift, { easing: Easing.Quadratic.In });
  }

  /** Lets the bubbles in these cells be seen to fly up from the floor. */
  raise(cells: readonly number[]): void {
    const { stage, unit } = this.tank;
    cells.forEach((cell, index) => {
      const depth = (FIELD_HEIGHT - 1 - this.board.grid.cells[cell].y) * unit;
      const sink = (share: number): void => {
        this.sprites[cell].pivot.y = lerp(-depth, 0, share);
      };
      sink(0);
      stage.animate(MALUS_MS, sink, { delay: index * MALUS_GAP_MS, easing: Easing.Quadratic.Out });
    });
  }

  wobble({ x, y }: Point): void {
    const { stage } = this.tank;
    if (!stage.reducedMotion) this.impact = { x, y, time: stage.time };
  }

  draw(): void {
    const { impact, tank } = this;
    if (!impact) return;
    const age = Math.min(1, (tank.stage.time - impact.time) / WOBBLE_MS);
    this.board.grid.cells.forEach(({ x, y }, cell) => {
      const distance = Math.max(0.1, Math.hypot(x - impact.x, y - impact.y));
      const swing = Math.sin(Math.max(0, age * 15 - distance * 0.35)) * (1 - age) ** 2;
      const push = (0.5 * swing * Math.max(0, 1 - distance / WOBBLE_REACH)) / distance;
      this.sprites[cell].position.copyFrom(tank.at({ x: x + (x - impact.x) * push, y: y + (y - impact.y) * push }));
    });
    if (age === 1) this.impact = undefined;
  }
}
