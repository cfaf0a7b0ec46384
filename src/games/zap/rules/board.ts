import type { Galaxy } from './config.ts';

/** Counted from 1, with row 1 at the bottom. */
export type Cell = [row: number, column: number];

export type MineKind = 'K' | 'L';

export const HOME: Readonly<Cell> = [1, 1];

export function sameCell(one: Readonly<Cell>, other: Readonly<Cell>): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function squaredDistance(from: Readonly<Cell>, to: Readonly<Cell>): number {
  const [rows, columns] = [to[0] - from[0], to[1] - from[1]];
  return rows * rows + columns * columns;
}

export function isOnBoard({ height, width }: Galaxy, [row, column]: Readonly<Cell>): boolean {
  return row >= 1 && row <= height && column >= 1 && column <= width;
}

export function gateOf({ height, width }: Galaxy): Cell {
  return [height, width];
}

export function isGate(galaxy: Galaxy, cell: Readonly<Cell>): boolean {
  return sameCell(cell, gateOf(galaxy));
}

/** The gate's three neighbours. */
export function isStar(galaxy: Galaxy, cell: Readonly<Cell>): boolean {
  return cell[0] >= galaxy.height - 1 && cell[1] >= galaxy.width - 1 && !isGate(galaxy, cell);
}

export function canHoldMine(galaxy: Galaxy, cell: Readonly<Cell>): boolean {
  return !isStar(galaxy, cell) && !isGate(galaxy, cell);
}

/** Cells are numbered by row and then by column, which is also the order in which rays fire. */
export function indexOf({ width }: Galaxy, [row, column]: Readonly<Cell>): number {
  return (row - 1) * width + column - 1;
}

export function cellAt({ width }: Galaxy, index: number): Cell {
  return [Math.floor(index / width) + 1, (index % width) + 1];
}

export function allCells(galaxy: Galaxy): Cell[] {
  return Array.from({ length: galaxy.height * galaxy.width }, (_, index) => cellAt(galaxy, index));
}

export interface Ray {
  from: Cell;
  percent: number;
}

const RAY_OFFSETS = [
  [-2, 0, 10],
  [-1, 0, 20],
  [0, -2, 10],
  [0, -1, 20],
  [0, 1, 20],
  [0, 2, 10],
  [1, 0, 20],
  [2, 0, 10],
];

/** The cells from which an L-mine would zap a ship on `cell`, in firing order. */
export function raysAround(galaxy: Galaxy, [row, column]: Readonly<Cell>): Ray[] {
  return RAY_OFFSETS.map(([rows, columns, percent]): Ray => ({ from: [row + rows, column + columns], percent })).filter(
    ({ from }) => isOnBoard(galaxy, from),
  );
}
