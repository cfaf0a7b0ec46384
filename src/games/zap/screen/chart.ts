import { Container, Sprite, type Texture } from 'pixi.js';
import type { Point } from '../../../engine/effects.ts';
import { alpha, type Brush, font, INK, TURN, withHalo } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { allCells, type Cell, gateOf, isStar } from '../rules/board.ts';
import type { Galaxy } from '../rules/config.ts';
import { gateRing, gateSwirl, type Piece, paintAt, star, VIOLET } from './art.ts';
import { BoardLayout } from './layout.ts';

/** Room round the frame for its glow, in pixels. */
const HALO = 28;

/** The part of the board that never changes: frame, grid, stars and gate. It also knows where each cell is. */
export class Chart {
  readonly layer = new Container();
  /** A cell's size in pixels. */
  readonly cell: number;
  private readonly layout: BoardLayout;
  private readonly corner: Point;
  private readonly swirl: Sprite;
  private readonly ring: Sprite;
  private readonly stars: Sprite[];

  constructor(
    private readonly stage: Stage,
    galaxy: Galaxy,
  ) {
    const { field } = stage;
    this.layout = new BoardLayout(galaxy, field.height > field.width);
    const { across, down } = this.layout;
    this.cell = Math.min(field.width / across, field.height / down);
    this.corner = {
      x: field.x + (field.width - this.cell * across) / 2,
      y: field.y + (field.height - this.cell * down) / 2,
    };

    const frame = stage.sprite('chart', this.cell * across + 2 * HALO, this.cell * down + 2 * HALO, (brush) =>
      this.paintFrame(brush),
    );
    frame.anchor.set(0);
    frame.position.set(Math.round(this.corner.x - HALO), Math.round(this.corner.y - HALO));
    this.stars = allCells(galaxy)
      .filter((cell) => isStar(galaxy, cell))
      .map((cell) => this.piece('star', star, cell, 1.7));
    this.ring = this.piece('gate', gateRing, gateOf(galaxy), 2.4);
    this.swirl = this.piece('swirl', gateSwirl, gateOf(galaxy));
    this.layer.addChild(frame, ...this.stars, this.ring, this.swirl);
  }

  centreOf(cell: Readonly<Cell>): Point {
    const { x, y } = this.layout.placeOf(cell);
    return { x: this.corner.x + (x + 0.5) * this.cell, y: this.corner.y + (y + 0.5) * this.cell };
  }

  /** A piece painted at the board's scale. `span` is how many cells wide it is with its glow. */
  texture(key: string, piece: Piece, span = 1): Texture {
    const size = Math.ceil(this.cell * span);
    return this.stage.bake(key, size, size, (brush) => paintAt(brush, piece, size / 2, size / 2, this.cell));
  }

  piece(key: string, piece: Piece, at: Readonly<Cell>, span = 1): Sprite {
    return new Sprite({ texture: this.texture(key, piece, span), anchor: 0.5, position: this.centreOf(at) });
  }

  draw(elapsed: number, gateInReach: boolean): void {
    const pace = (this.stage.reducedMotion ? 0.25 : 1) * (gateInReach ? 3 : 1);
    this.swirl.rotation -= elapsed * 0.0022 * pace;
    this.ring.rotation += elapsed * 0.0003 * pace;
    this.stars.forEach((sprite, index) => {
      sprite.alpha = 0.9 + 0.1 * Math.sin(this.stage.time / 500 + index * 2);
    });
  }

  private paintFrame(brush: Brush): void {
    const { across, down } = this.layout;
    const { cell } = this;
    brush.translate(HALO, HALO);
    brush.beginPath();
    brush.roundRect(0, 0, cell * across, cell * down, Math.min(14, cell / 4));
    brush.lineWidth = 2;
    brush.strokeStyle = VIOLET;
    withHalo(brush, VIOLET, 18, () => brush.stroke());
    brush.fillStyle = alpha(INK, 0.5);
    brush.fill();
    brush.stroke();
    brush.clip();

    brush.lineWidth = 1;
    brush.beginPath();
    for (let x = 1; x < across; x++) brush.rect(x * cell, -1, 0, down * cell + 2);
    for (let y = 1; y < down; y++) brush.rect(-1, y * cell, across * cell + 2, 0);
    brush.strokeStyle = alpha(VIOLET, 0.12);
    brush.stroke();

    // Orbits round the gate, as on an old chart.
    brush.setLineDash([2, 7]);
    brush.strokeStyle = alpha(VIOLET, 0.3);
    for (let radius = 3; radius < across + down; radius += 3) {
      brush.beginPath();
      brush.arc((across - 0.5) * cell, cell / 2, radius * cell, 0, TURN);
      brush.stroke();
    }

    if (cell < 28) return;
    brush.font = font(Math.max(10, cell * 0.2), 500);
    brush.fillStyle = '#cfc2ff';
    for (let y = 1; y < down; y++) brush.fillText(String(y + 1), cell * 0.09, (down - y - 0.72) * cell);
    brush.textAlign = 'right';
    for (let x = 1; x < across; x++) brush.fillText(String(x + 1), (x + 0.91) * cell, (down - 0.1) * cell);
  }
}
