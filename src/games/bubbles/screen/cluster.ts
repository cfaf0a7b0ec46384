import { Container, type Sprite } from 'pixi.js';
import type { Board, Point } from '../rules/grid.ts';
import { EMPTY } from '../rules/kinds.ts';
import type { Tank } from './layout.ts';

const WOBBLE_MS = 650;
const WOBBLE_REACH = 8;

/** The placed bubbles. An impact sends a ripple through those near it. */
export class Cluster {
  readonly layer = new Container();
  private readonly sprites: Sprite[];
  private impact: (Point & { time: number }) | undefined;

  constructor(
    private readonly tank: Tank,
    private board: Board,
  ) {
    this.sprites = board.kinds.map(() => this.layer.addChild(tank.bubble('b')));
    this.show(board);
  }

  show(board: Board): void {
    this.board = board;
    board.kinds.forEach((kind, cell) => {
      const sprite = this.sprites[cell];
      sprite.visible = kind !== EMPTY;
      if (kind !== EMPTY) sprite.texture = this.tank.look(kind);
      sprite.position.copyFrom(this.tank.at(board.grid.cells[cell]));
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
