// Lengths are in bubble radii, and y grows downward.
import { EMPTY } from './kinds.ts';

export const ROW_HEIGHT = Math.sqrt(3);
export const FIELD_HEIGHT = 30;
export const CANNON_Y = 28.25;

export interface Point {
  x: number;
  y: number;
}

export interface Cell extends Point {
  row: number;
  column: number;
  /** In reading order. */
  neighbours: number[];
}

/** The shape of a board. A cell's number is its place in reading order. */
export interface Grid {
  width: number;
  rows: number;
  cells: readonly Cell[];
}

export interface Board {
  readonly grid: Grid;
  /** One letter for each cell. */
  kinds: string[];
}

export function rowLength(width: number, row: number): number {
  return width - (row % 2);
}

export function cellAt(width: number, row: number, column: number): number {
  return row * width - Math.floor(row / 2) + column;
}

function centreOf(row: number, column: number): Point {
  return { x: 1 + 2 * column + (row % 2), y: 1 + ROW_HEIGHT * row };
}

function neighboursOf(width: number, rows: number, row: number, column: number): number[] {
  const left = column - 1 + (row % 2);
  const around = [
    [row - 1, left],
    [row - 1, left + 1],
    [row, column - 1],
    [row, column + 1],
    [row + 1, left],
    [row + 1, left + 1],
  ];
  return around
    .filter(([down, across]) => down >= 0 && down < rows && across >= 0 && across < rowLength(width, down))
    .map(([down, across]) => cellAt(width, down, across));
}

const grids = new Map<string, Grid>();

/** Equal shapes give the same object. */
export function gridOf(width: number, rows: number): Grid {
  const key = `${width} ${rows}`;
  const known = grids.get(key);
  if (known) return known;
  const cells: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < rowLength(width, row); column++) {
      const { x, y } = centreOf(row, column);
      cells.push({ x, y, row, column, neighbours: neighboursOf(width, rows, row, column) });
    }
  }
  const grid = { width, rows, cells };
  grids.set(key, grid);
  return grid;
}

/** Cells that `rows` does not reach are empty. */
export function boardOf({ rows, width }: { rows: readonly string[]; width: number }, depth = rows.length): Board {
  const grid = gridOf(width, depth);
  return { grid, kinds: grid.cells.map(({ row, column }) => rows[row]?.[column] ?? EMPTY) };
}

export function copyBoard({ grid, kinds }: Board): Board {
  return { grid, kinds: kinds.slice() };
}

export function rowsOf({ grid: { width, rows }, kinds }: Board): string[] {
  return Array.from({ length: rows }, (_, row) =>
    kinds.slice(cellAt(width, row, 0), cellAt(width, row + 1, 0)).join(''),
  );
}

/** The row of the lowest bubble, or -1. */
export function lowestRow({ grid, kinds }: Board): number {
  for (let cell = kinds.length - 1; cell >= 0; cell--) if (kinds[cell] !== EMPTY) return grid.cells[cell].row;
  return -1;
}
