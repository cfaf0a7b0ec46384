import { type Board, lowestRow, rowLength } from './grid.ts';
import { BOMB, EMPTY, INDESTRUCTIBLE, isDestructible, isSpecial, LIGHTNING, STAR } from './kinds.ts';

const LEAST_MATCH = 3;

export interface Placed {
  cell: number;
  kind: string;
}

/** One link of a chain: the match, or a special going off. */
export interface Link {
  /** The shot, for a match. */
  source: Placed;
  /** Bombs and lightning among these are the sources of later links. */
  burst: Placed[];
}

export interface Landing {
  links: Link[];
  fallen: Placed[];
  /** How many bubbles left the board. */
  removed: number;
}

/** The cells joined to one by bubbles of its kind, itself included. */
export function groupAt({ grid, kinds }: Board, start: number): number[] {
  const group = [start];
  for (const cell of group) {
    for (const other of grid.cells[cell].neighbours) {
      if (kinds[other] === kinds[start] && !group.includes(other)) group.push(other);
    }
  }
  return group;
}

/** The bubbles with no chain of neighbours to the ceiling. */
export function looseCells({ grid, kinds }: Board): number[] {
  const unreached = kinds.slice();
  const held: number[] = [];
  const topRow = rowLength(grid.width, 0, grid.shifted);
  for (let cell = 0; cell < Math.min(topRow, kinds.length); cell++) if (kinds[cell] !== EMPTY) held.push(cell);
  unreached.fill(EMPTY, 0, topRow);
  for (const cell of held) {
    for (const other of grid.cells[cell].neighbours) {
      if (unreached[other] === EMPTY) continue;
      unreached[other] = EMPTY;
      held.push(other);
    }
  }
  const loose: number[] = [];
  for (let cell = 0; cell < kinds.length; cell++) if (unreached[cell] !== EMPTY) loose.push(cell);
  return loose;
}

function take({ kinds }: Board, cells: readonly number[]): Placed[] {
  return cells.map((cell) => {
    const kind = kinds[cell];
    kinds[cell] = EMPTY;
    return { cell, kind };
  });
}

export function dropLoose(board: Board): Placed[] {
  return take(board, looseCells(board));
}

function victimsOf({ grid, kinds }: Board, special: Placed, colour: string): number[] {
  if (special.kind === STAR) return [...kinds.keys()].filter((cell) => kinds[cell] === colour);
  const { row, neighbours } = grid.cells[special.cell];
  const reached = special.kind === BOMB ? neighbours : [...kinds.keys()].filter((cell) => grid.cells[cell].row === row);
  return reached.filter((cell) => kinds[cell] !== EMPTY && kinds[cell] !== STAR && kinds[cell] !== INDESTRUCTIBLE);
}

/** Puts a shot in a cell, and resolves the match, then the specials, then the drop. */
export function land(board: Board, cell: number, colour: string): Landing {
  const { grid, kinds } = board;
  kinds[cell] = colour;
  const links: Link[] = [];
  const group = groupAt(board, cell);
  if (group.length >= LEAST_MATCH) links.push({ source: { cell, kind: colour }, burst: take(board, group) });
  const beside = grid.cells[cell].neighbours.filter((other) => isSpecial(kinds[other]));
  const waiting = take(board, beside);
  for (const source of waiting) {
    const burst = take(board, victimsOf(board, source, colour));
    waiting.push(...burst.filter(({ kind }) => kind === BOMB || kind === LIGHTNING));
    links.push({ source, burst });
  }
  const fallen = links.length > 0 ? dropLoose(board) : [];
  return {
    links,
    fallen,
    removed: links.reduce((sum, { burst }) => sum + burst.length, beside.length + fallen.length),
  };
}

export function isCleared({ kinds }: Board): boolean {
  return !kinds.some(isDestructible);
}

export function isPastLine(board: Board, line: number | null): boolean {
  return line !== null && lowestRow(board) >= line;
}
