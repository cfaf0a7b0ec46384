import type { Point } from '../../../engine/effects.ts';
import type { BoardSize } from '../../../engine/screen.ts';
import type { Rect } from '../../../engine/stage.ts';
import { t } from '../../../ui/text.ts';
import { type BlocksMode, TERMS } from '../rules/config.ts';
import type { Cell } from '../rules/pieces.ts';
import { WIDTH } from '../rules/well.ts';

// Lengths in cells. A slim field has one narrow rail, with the held piece above the queue.
export const RIM = 0.3;
const RAILS: Record<BoardSize, { left: number; right: number }> = {
  full: { left: 4.3, right: 4.3 },
  slim: { left: 0, right: 2.7 },
  mini: { left: 0, right: 0 },
};
const METER = 0.8;
const TITLE = 0.95;

/** Room above the well for a piece that has just entered. */
const headroom = (mode: BlocksMode): number => (TERMS[mode].modern ? 1.5 : 0.7);

/** Room between the well and the left rail, for the garbage that waits. */
const meterRoom = (mode: BlocksMode): number => (mode === 'versus' ? METER : 0);

function extent(mode: BlocksMode, size: BoardSize): { across: number; down: number } {
  return {
    across: RAILS[size].left + meterRoom(mode) + WIDTH + 2 * RIM + RAILS[size].right,
    down: TERMS[mode].visibleRows + headroom(mode) + RIM,
  };
}

export function aspectOf(mode: BlocksMode, size: BoardSize): number {
  const { across, down } = extent(mode, size);
  return across / down;
}

function sizeFor(mode: BlocksMode, { width, height }: Rect): BoardSize {
  const fits = (size: BoardSize): boolean => width / height >= aspectOf(mode, size) - 0.05;
  if (fits('full')) return 'full';
  return fits('slim') || mode !== 'versus' ? 'slim' : 'mini';
}

/** The share of a full field's width that one rail takes. */
export const RAIL_SHARE = RAILS.full.left / extent('marathon', 'full').across;

export interface Panel extends Rect {
  title: string;
  /** The middle of each piece that it shows. */
  slots: Point[];
}

/** Where the parts of the game go, in pixels from the top left of the well. */
export class Layout {
  readonly size: BoardSize;
  readonly cell: number;
  /** The size of a cell in the panels. */
  readonly smallCell: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  /** The well's top left on the stage. */
  readonly origin: Point;
  readonly hold: Panel | null;
  readonly queue: Panel | null;
  readonly meter: Rect | null;

  constructor(mode: BlocksMode, field: Rect, density: number) {
    const { visibleRows, previews, modern } = TERMS[mode];
    // Whole device pixels keep the cells' edges sharp.
    const snapped = (length: number): number => Math.floor(length * density) / density;
    const size = sizeFor(mode, field);
    const { across, down } = extent(mode, size);
    const cell = Math.max(1, snapped(Math.min(field.width / across, field.height / down)));
    const rail = RAILS[size].right;
    const left = RAILS[size].left + meterRoom(mode) + RIM;
    this.size = size;
    this.cell = cell;
    this.smallCell = Math.max(1, snapped(cell * (size === 'full' ? 0.8 : 0.56)));
    this.rows = visibleRows;
    this.width = WIDTH * cell;
    this.height = visibleRows * cell;
    this.origin = {
      x: snapped(field.x + (field.width - across * cell) / 2 + left * cell),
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
    this.hold = modern && size !== 'mini' ? panel(t('HOLD'), size === 'slim' ? right : -left * cell, 0, 1) : null;
    const queueTop = size === 'slim' && this.hold ? this.hold.height + cell / 2 : 0;
    this.queue = size === 'mini' ? null : panel(t('NEXT'), right, queueTop, previews);
    const meter = { x: snapped(-(RIM + METER) * cell), y: 0, width: snapped(METER * cell), height: this.height };
    this.meter = mode === 'versus' ? meter : null;
  }

  /** Where the texture that outlines some cells begins. */
  outlineCorner(cells: readonly Cell[]): Point {
    return this.centreOf(Math.min(...cells.map(([x]) => x)) - 1.5, Math.max(...cells.map(([, y]) => y)) + 1.5);
  }

  /** The middle of a cell of the well. */
  centreOf(x: number, y: number): Point {
    return { x: (x + 0.5) * this.cell, y: this.height - (y + 0.5) * this.cell };
  }
}
