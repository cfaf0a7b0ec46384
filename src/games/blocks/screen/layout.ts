import type { Point } from '../../../engine/effects.ts';
import type { Rect } from '../../../engine/stage.ts';
import { t } from '../../../ui/text.ts';
import { type BlocksMode, TERMS } from '../rules/config.ts';
import { WIDTH } from '../rules/well.ts';

// Lengths in cells. A narrow field has one slim rail, with the held piece above the queue.
export const RIM = 0.3;
const RAIL = { wide: 4.3, narrow: 2.7 };
const TITLE = 0.95;

/** Room above the well for a piece that has just entered. */
const headroom = (mode: BlocksMode): number => (TERMS[mode].modern ? 1.5 : 0.7);

function extent(mode: BlocksMode, narrow: boolean): { across: number; down: number } {
  return {
    across: WIDTH + 2 * RIM + (narrow ? RAIL.narrow : 2 * RAIL.wide),
    down: TERMS[mode].visibleRows + headroom(mode) + RIM,
  };
}

export function aspectOf(mode: BlocksMode, narrow: boolean): number {
  const { across, down } = extent(mode, narrow);
  return across / down;
}

/** The share of a wide field's width that one rail takes. */
export const RAIL_SHARE = RAIL.wide / (WIDTH + 2 * RIM + 2 * RAIL.wide);

export interface Panel extends Rect {
  title: string;
  /** The middle of each piece that it shows. */
  slots: Point[];
}

/** Where the parts of the game go, in pixels from the top left of the well. */
export class Layout {
  readonly narrow: boolean;
  readonly cell: number;
  /** The size of a cell in the panels. */
  readonly smallCell: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  /** The well's top left on the stage. */
  readonly origin: Point;
  readonly hold: Panel | null;
  readonly queue: Panel;

  constructor(mode: BlocksMode, field: Rect, density: number) {
    const { visibleRows, previews, modern } = TERMS[mode];
    // Whole device pixels keep the cells' edges sharp.
    const snapped = (length: number): number => Math.floor(length * density) / density;
    this.narrow = field.width / field.height < aspectOf(mode, false) - 0.05;
    const { across, down } = extent(mode, this.narrow);
    const cell = Math.max(1, snapped(Math.min(field.width / across, field.height / down)));
    const rail = this.narrow ? RAIL.narrow : RAIL.wide;
    this.cell = cell;
    this.smallCell = Math.max(1, snapped(cell * (this.narrow ? 0.56 : 0.8)));
    this.rows = visibleRows;
    this.width = WIDTH * cell;
    this.height = visibleRows * cell;
    this.origin = {
      x: snapped(field.x + (field.width - across * cell) / 2 + (RIM + (this.narrow ? 0 : rail)) * cell),
      y: snapped(field.y + (field.height - down * cell) / 2 + headroom(mode) * cell),
    };
    const pitch = this.smallCell * 3.2;
    const panel = (title: string, x: number, y: number, count: number): Panel => {
      const top = y + TITLE * cell + pitch / 10;
      const slots = Array.from({ length: count }, (_, slot) => ({
        x: snapped(x + (rail * cell) / 2),
        y: snapped(top + (slot + 0.5) * pitch),
      }));
      return { title, x, y, width: rail * cell, height: top - y + (count + 0.1) * pitch, slots };
    };
    const right = this.width + RIM * cell;
    this.hold = modern ? panel(t('HOLD'), this.narrow ? right : -(RIM + rail) * cell, 0, 1) : null;
    this.queue = panel(t('NEXT'), right, this.narrow && this.hold ? this.hold.height + cell / 2 : 0, previews);
  }

  /** The middle of a cell of the well. */
  centreOf(x: number, y: number): Point {
    return { x: (x + 0.5) * this.cell, y: this.height - (y + 0.5) * this.cell };
  }
}
