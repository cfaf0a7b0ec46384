import type { Texture } from 'pixi.js';
import { alpha, glow, linear, mix, polygon, withHalo } from '../../../engine/paint.ts';
import { patterns } from '../../../engine/settings.ts';
import type { Stage } from '../../../engine/stage.ts';
import type { Cell, Kind } from '../rules/pieces.ts';
import { COLOURS, paintGem, paintGhost, paintPiece, traceOutline, trimmed, WHITE } from './art.ts';
import type { Layout } from './layout.ts';

/** The scene's textures, each painted when it is first wanted. */
export class Tiles {
  private readonly cell: number;
  private readonly marked = patterns.value;

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
  ) {
    this.cell = layout.cell;
  }

  gem(letter: string): Texture {
    const { cell } = this;
    return this.stage.bake(`gem ${letter}`, cell, cell, (brush) => paintGem(brush, letter, 0, 0, cell, this.marked));
  }

  ghost(kind: Kind): Texture {
    const { cell } = this;
    return this.stage.bake(`ghost ${kind}`, cell, cell, (brush) => paintGhost(brush, COLOURS[kind], 0, 0, cell));
  }

  /** A cell of white light. */
  blank(): Texture {
    return this.stage.bake('blank', this.cell, this.cell, (brush, size) => {
      brush.roundRect(0, 0, size, size, size * 0.12);
      brush.fillStyle = WHITE;
      brush.fill();
    });
  }

  halo(kind: Kind): Texture {
    const size = this.cell * 3;
    return this.stage.bake(`halo ${kind}`, size, size, (brush) =>
      glow(brush, size / 2, size / 2, size / 2, COLOURS[kind], 0.5),
    );
  }

  shard(letter: string): Texture {
    return this.stage.bake(`shard ${letter}`, this.cell, this.cell, (brush, size) => {
      polygon(brush, [
        [size * 0.5, 0],
        [size * 0.9, size * 0.6],
        [size * 0.4, size],
        [size * 0.15, size * 0.4],
      ]);
      brush.fillStyle = linear(brush, 0, 0, size, size, [
        [0, mix(COLOURS[letter], WHITE, 0.8)],
        [0.6, COLOURS[letter]],
      ]);
      brush.fill();
    });
  }

  /** A column of light that fades upward, to be stretched. */
  trail(kind: Kind): Texture {
    return this.stage.bake(`trail ${kind}`, 4, 64, (brush, width, height) => {
      const colour = COLOURS[kind];
      brush.fillStyle = linear(brush, 0, 0, 0, height, [
        [0, alpha(colour, 0)],
        [0.7, alpha(colour, 0.25)],
        [1, alpha(colour, 0.6)],
      ]);
      brush.fillRect(0, 0, width, height);
    });
  }

  /** A whole piece for a panel, grey if it cannot be used. */
  preview(kind: Kind, usable = true): Texture {
    const size = this.layout.smallCell;
    return this.stage.bake(`preview ${kind} ${usable}`, size * 4, size * 2, (brush) => {
      brush.translate(size * 2, size);
      paintPiece(brush, kind, size, usable ? kind : '#', this.marked);
    });
  }

  /** A bright line around some cells, with a cell of margin. */
  outline(shape: readonly Cell[]): Texture {
    const { cell } = this;
    const { cells, across, down } = trimmed(shape);
    return this.stage.bake(`outline ${cells.toSorted()}`, (across + 2) * cell, (down + 2) * cell, (brush) => {
      brush.translate(cell, cell);
      brush.fillStyle = alpha(WHITE, 0.1);
      for (const [x, y] of cells) brush.fillRect(x * cell, y * cell, cell, cell);
      traceOutline(brush, cells, cell);
      brush.lineWidth = Math.max(2, cell * 0.1);
      brush.strokeStyle = WHITE;
      withHalo(brush, WHITE, cell * 0.35, () => brush.stroke());
    });
  }
}
