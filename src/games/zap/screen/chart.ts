import { Container, type Graphics, Sprite, type Texture } from 'pixi.js';
import type { Point } from '../../../engine/effects.ts';
import { alpha, type Brush, font, INK, TURN, withHalo } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import type { Cell } from '../rules/board.ts';
import type { Size } from '../rules/config.ts';
import { type Piece, paintAt, VIOLET } from './art.ts';
import { BoardLayout } from './layout.ts';

/** Room round the frame for its glow, in pixels. */
const HALO = 28;

/** The part of the board that never changes: its frame and grid. It also knows where each cell is. */
export class Chart {
  readonly layer = new Container();
  /** A cell's size in pixels. */
  readonly cell: number;
  private readonly layout: BoardLayout;
  private readonly corner: Point;

  constructor(
    private readonly stage: Stage,
    size: Size,
    /** The cell that the printed orbits go round. */
    private readonly hub: Cell,
  ) {
    const { field } = stage;
    this.layout = new BoardLayout(size, field.height > field.width);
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
    this.layer.addChild(frame);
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

  /** A dotted line that ends in a larger dot. */
  dots(lines: Graphics, from: Readonly<Cell>, to: Readonly<Cell>, color: string): void {
    const [start, end]: Point[] = [this.centreOf(from), this.centreOf(to)];
    const count = Math.round((Math.hypot(end.x - start.x, end.y - start.y) / this.cell) * 4);
    for (let dot = 2; dot <= count; dot++) {
      const share = dot / count;
      const radius = this.cell * (dot === count ? 0.08 : 0.035);
      lines
        .circle(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share, radius)
        .fill({ color, alpha: 0.85 });
    }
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

    // Orbits, as on an old chart.
    const hub = this.layout.placeOf(this.hub);
    brush.setLineDash([2, 7]);
    brush.strokeStyle = alpha(VIOLET, 0.3);
    for (let radius = 3; radius < across + down; radius += 3) {
      brush.beginPath();
      brush.arc((hub.x + 0.5) * cell, (hub.y + 0.5) * cell, radius * cell, 0, TURN);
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
