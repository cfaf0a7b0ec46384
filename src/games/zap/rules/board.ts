import type { Galaxy, Size } from './config.ts';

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

/** How many steps, diagonals included, lie between two cells. */
export function stepsBetween(from: Readonly<Cell>, to: Readonly<Cell>): number {
  return Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
}

export function stepToward(from: Readonly<Cell>, to: Readonly<Cell>): Cell {
  return [from[0] + Math.sign(to[0] - from[0]), from[1] + Math.sign(to[1] - from[1])];
}

export function isOnBoard({ height, width }: Size, [row, column]: Readonly<Cell>): boolean {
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
export function indexOf({ width }: Size, [row, column]: Readonly<Cell>): number {
  return (row - 1) * width + column - 1;
}

export function cellAt({ width }: Size, index: number): Cell {
  return [Math.floor(index / width) + 1, (index % width) + 1];
}

export function allCells(size: Size): Cell[] {
  return Array.from({ length: size.height * size.width }, (_, index) => cellAt(size, index));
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
export function raysAround(size: Size, [row, column]: Readonly<Cell>): Ray[] {
  return RAY_OFFSETS.map(([rows, columns, percent]): Ray => ({ from: [row + rows, column + columns], percent })).filter(
    ({ from }) => isOnBoard(size, from),
  );
}

/** A view's mines, by cell index. */
export function minesByIndex(view: Size & { mines: readonly { at: Cell; kind: MineKind }[] }): (MineKind | null)[] {
  const byIndex = new Array<MineKind | null>(view.height * view.width).fill(null);
  for (const { at, kind } of view.mines) byIndex[indexOf(view, at)] = kind;
  return byIndex;
}

export function listOfMines(size: Size, byIndex: readonly (MineKind | null)[]): { at: Cell; kind: MineKind }[] {
  return byIndex.flatMap((kind, index) => (kind ? [{ at: cellAt(size, index), kind }] : []));
}

/** A copy of an event that shares no cell with it. */
export function copyEvent<Event extends object>(event: Event): Event {
  const fields = Object.entries(event).map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]);
  return Object.fromEntries(fields) as Event;
}
