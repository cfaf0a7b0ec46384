import { boardOf, cellAt, gridOf, type Point, rowLength, rowsOf } from '../../rules/grid.ts';
import { EMPTY } from '../../rules/kinds.ts';
import { completeLevel, type Level } from '../../rules/level.ts';

const CYCLE = 'bgor@#~*';
/** A stroke is followed in steps of this many radii. */
const STROKE_STEP = 0.05;
/** From a cell's centre to its corners. */
const CELL_REACH = 2 / Math.sqrt(3);

/** What a tap without a tool turns a cell into. */
export function advancedKind(kind: string): string {
  return kind === EMPTY ? EMPTY : CYCLE[(CYCLE.indexOf(kind) + 1) % CYCLE.length];
}

export function painted(level: Level, cells: readonly number[], kind: string, mirror: boolean): Level {
  const board = boardOf(level);
  for (const cell of cells) {
    const { row, column } = board.grid.cells[cell];
    board.kinds[cell] = kind;
    if (mirror) board.kinds[cellAt(level.width, row, rowLength(level.width, row) - 1 - column)] = kind;
  }
  return { ...level, rows: rowsOf(board) };
}

/** The cell whose hexagon holds a point, if any does. */
export function cellUnder({ width, rows }: Level, { x, y }: Point): number | undefined {
  const { cells } = gridOf(width, rows.length);
  const distances = cells.map((centre) => Math.hypot(centre.x - x, centre.y - y));
  const nearest = distances.indexOf(Math.min(...distances));
  const isOnGrid = nearest >= 0 && y >= 0 && Math.abs(cells[nearest].x - x) <= 1 && distances[nearest] <= CELL_REACH;
  return isOnGrid ? nearest : undefined;
}

export function cellsAlong(level: Level, from: Point, to: Point): number[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_STEP) || 1;
  const crossed = Array.from({ length: steps + 1 }, (_, step) =>
    cellUnder(level, { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps }),
  );
  return [...new Set(crossed)].filter((cell) => cell !== undefined);
}

/** Cuts or pads the picture to a new size. The line moves down if it must, to stay below every row. */
export function resized(level: Level, width: number, depth: number): Level {
  const rows = Array.from({ length: depth }, (_, row) => (level.rows[row] ?? '').slice(0, rowLength(width, row)));
  return completeLevel({ ...level, rows, width, line: level.line && Math.max(level.line, depth) });
}
