import type { Cell } from '../rules/board.ts';
import type { Size } from '../rules/config.ts';

/**
 * Where cells go on screen, counted from the top left. On an upright screen a wide board is mirrored along its
 * diagonal: cells get a third larger, and the ship and the gate keep their corners.
 */
export class BoardLayout {
  readonly across: number;
  readonly down: number;
  private readonly turned: boolean;

  constructor({ width, height }: Size, upright: boolean) {
    this.turned = upright && width > height;
    [this.across, this.down] = this.turned ? [height, width] : [width, height];
  }

  placeOf([row, column]: Readonly<Cell>): { x: number; y: number } {
    return this.turned ? { x: row - 1, y: this.down - column } : { x: column - 1, y: this.down - row };
  }

  cellAt(x: number, y: number): Cell {
    return this.turned ? [x + 1, this.down - y] : [this.down - y, x + 1];
  }
}
