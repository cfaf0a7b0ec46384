import { ceilSqrt } from '../../../../core/maths.ts';
import { allCells, type Cell, isOnBoard, sameCell, squaredDistance, stepsBetween, stepToward } from '../board.ts';
import { crystalsNeeded, type Position, SECTOR_SIZE } from './position.ts';

/** Why the ship cannot go to a cell. */
export type Obstacle = 'shut' | 'range' | 'energy';

/** Only a drive jumps further, and it saves 1 on such a jump. */
const USUAL_RANGE = 3;
const CELLS = allCells(SECTOR_SIZE);

/** Rounded up to whole cells. A rest and a step have none. */
function jumpLength(from: Readonly<Cell>, to: Readonly<Cell>): number {
  return stepsBetween(from, to) <= 1 ? 0 : ceilSqrt(squaredDistance(from, to));
}

export function priceOf(from: Readonly<Cell>, to: Readonly<Cell>): number {
  const length = jumpLength(from, to);
  return length > USUAL_RANGE ? length - 1 : length;
}

export function obstacleTo(position: Position, to: Readonly<Cell>): Obstacle | undefined {
  if (sameCell(to, position.gate) && crystalsNeeded(position) > 0) return 'shut';
  if (!isOnBoard(SECTOR_SIZE, to) || jumpLength(position.ship, to) > position.fittings.range) return 'range';
  return priceOf(position.ship, to) > position.energy ? 'energy' : undefined;
}

/** Every cell that the ship can choose, its own included. */
export function reachOf(position: Position): Cell[] {
  return CELLS.filter((cell) => !obstacleTo(position, cell));
}

/** The cells between the ends of a jump along a row, a column or a diagonal. Any other jump crosses none. */
export function crossedBy(from: Readonly<Cell>, to: Readonly<Cell>): Cell[] {
  const [rows, columns] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (rows !== 0 && columns !== 0 && rows !== columns) return [];
  const cells: Cell[] = [];
  for (let cell = stepToward(from, to); !sameCell(cell, to); cell = stepToward(cell, to)) cells.push(cell);
  return cells;
}

/** The neighbours in a cell's row and column. */
export function sidesOf([row, column]: Readonly<Cell>): Cell[] {
  const sides: Cell[] = [
    [row - 1, column],
    [row, column - 1],
    [row, column + 1],
    [row + 1, column],
  ];
  return sides.filter((cell) => isOnBoard(SECTOR_SIZE, cell));
}
