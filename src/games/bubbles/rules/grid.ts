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
  /** Whether the top row is a short one, as it is after every other new row. */
  shifted: boolean;
  cells: readonly Cell[];
}

export interface Board {
  readonly grid: Grid;
  /** One letter for each cell. */
  kinds: string[];
}

/** 1 for a short row, which starts half a bubble in, and 0 for a long one. */
function indentOf(row: number, shifted: boolean): number {
  return (row + Number(shifted)) % 2;
}

export function rowLength(width: number, row: number, shifted = false): number {
  return width - indentOf(row, shifted);
}

export function cellAt(width: number, row: number, column: number, shifted = false): number {
  return row * width - Math.floor((row + Number(shifted)) / 2) + column;
}

function neighboursOf({ width, rows, shifted }: Omit<Grid, 'cells'>, row: number, column: number): number[] {
  const left = column - 1 + indentOf(row, shifted);
  const around = [
    [row - 1, left],
    [row - 1, left + 1],
    [row, column - 1],
    [row, column + 1],
    [row + 1, left],
    [row + 1, left + 1],
  ];
  return around
    .filter(([down, across]) => down >= 0 && down < rows && across >= 0 && across < rowLength(width, down, shifted))
    .map(([down, across]) => cellAt(width, down, across, shifted));
}

const grids = new Map<string, Grid>();

/** Equal shapes give the same object. */
export function gridOf(width: number, rows: number, shifted = false): Grid {
  const key = `${width} ${rows} ${shifted}`;
  const known = grids.get(key);
  if (known) return known;
  const cells: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < rowLength(width, row, shifted); column++) {
      const [x, y] = [1 + 2 * column + indentOf(row, shifted), 1 + ROW_HEIGHT * row];
      cells.push({ x, y, row, column, neighbours: neighboursOf({ width, rows, shifted }, row, column) });
    }
  }
  const grid = { width, rows, shifted, cells };
  grids.set(key, grid);
  return grid;
}

interface Drawing {
  rows: readonly string[];
  width: number;
  shifted?: boolean;
}

/** Cells that `rows` does not reach are empty. */
export function boardOf({ rows, width, shifted }: Drawing, depth = rows.length): Board {
  const grid = gridOf(width, depth, shifted);
  return { grid, kinds: grid.cells.map(({ row, column }) => rows[row]?.[column] ?? EMPTY) };
}

/** Every bubble moves straight down by one row, under a full new one. The bottom row must be empty. */
export function withRowOnTop({ grid, kinds }: Board, draw: (column: number) => string): Board {
  const next = gridOf(grid.width, grid.rows, !grid.shifted);
  const top = Array.from({ length: rowLength(next.width, 0, next.shifted) }, (_, column) => draw(column));
  return { grid: next, kinds: [...top, ...kinds].slice(0, next.cells.length) };
}

export function copyBoard({ grid, kinds }: Board): Board {
  return { grid, kinds: kinds.slice() };
}

export function rowsOf({ grid: { width, rows, shifted }, kinds }: Board): string[] {
  return Array.from({ length: rows }, (_, row) =>
    kinds.slice(cellAt(width, row, 0, shifted), cellAt(width, row + 1, 0, shifted)).join(''),
  );
}

/** The row of the lowest bubble, or -1. */
export function lowestRow({ grid, kinds }: Board): number {
  for (let cell = kinds.length - 1; cell >= 0; cell--) if (kinds[cell] !== EMPTY) return grid.cells[cell].row;
  return -1;
}
