import { kicksFor, QUARTERS, type Turn } from './kicks.ts';
import { type Cell, cellsOf, moved, type Piece, SHAPES, type Shape } from './pieces.ts';

export const WIDTH = 10;
export const HEIGHT = 40;
export const EMPTY_ROW = '..........';
const EMPTY_CODE = EMPTY_ROW.charCodeAt(0);
/** It rises late in a match, and never clears. */
export const SOLID_ROW = '==========';

/** All forty rows, the floor row first. Never changed in place, so that copies of a run can share it. */
export type Well = readonly string[];

/** From rows as configs and views give them, top row first. */
export function wellFrom(rows: readonly string[]): Well {
  return toppedUp(rows.toReversed());
}

function toppedUp(rows: string[]): Well {
  while (rows.length < HEIGHT) rows.push(EMPTY_ROW);
  return rows;
}

/** The walls, the floor and the ceiling block too. */
export function isBlocked(well: Well, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || well[y].charCodeAt(x) !== EMPTY_CODE;
}

function shapeFits(well: Well, shape: Shape, x: number, y: number): boolean {
  for (let cell = 0; cell < shape.length; cell++) {
    if (isBlocked(well, x + shape[cell][0], y + shape[cell][1])) return false;
  }
  return true;
}

export function fits(well: Well, piece: Piece, dx = 0, dy = 0): boolean {
  return shapeFits(well, SHAPES[piece.kind][piece.rotation], piece.x + dx, piece.y + dy);
}

export function isGrounded(well: Well, piece: Piece): boolean {
  return !fits(well, piece, 0, -1);
}

/** Where the piece would come to rest. */
export function landed(well: Well, piece: Piece): Piece {
  const shape = SHAPES[piece.kind][piece.rotation];
  let rows = 0;
  while (shapeFits(well, shape, piece.x, piece.y - rows - 1)) rows++;
  return moved(piece, 0, -rows);
}

/** The first offset of a turn at which the piece fits, from 0. Nothing if none does. */
export function kickOf(well: Well, { kind, rotation, x, y }: Piece, turn: Turn): number | undefined {
  const shape = SHAPES[kind][(rotation + QUARTERS[turn]) % 4];
  const offsets = kicksFor(kind, rotation, turn);
  for (let kick = 0; kick < offsets.length; kick++) {
    if (shapeFits(well, shape, x + offsets[kick][0], y + offsets[kick][1])) return kick;
  }
  return undefined;
}

/** The piece after a turn, and which offset it took. */
export function turned(well: Well, piece: Piece, turn: Turn): { piece: Piece; kick: number } | undefined {
  const kick = kickOf(well, piece, turn);
  if (kick === undefined) return undefined;
  const { kind, rotation, x, y } = piece;
  const [dx, dy] = kicksFor(kind, rotation, turn)[kick];
  return { piece: { kind, rotation: (rotation + QUARTERS[turn]) % 4, x: x + dx, y: y + dy }, kick };
}

export function isFull(row: string): boolean {
  return !row.includes('.') && row !== SOLID_ROW;
}

export function garbageRow(hole: number): string {
  return `${'#'.repeat(hole)}.${'#'.repeat(WIDTH - hole - 1)}`;
}

/** They are all at the bottom. */
export function solidRows(well: Well): number {
  return well.lastIndexOf(SOLID_ROW) + 1;
}

export interface ClearedRow {
  y: number;
  cells: string;
}

/** The well once the piece has locked, and the full rows that vanished from it, lowest first. */
export function withLocked(well: Well, piece: Piece): { well: Well; cleared: ClearedRow[] } {
  const rows = well.slice();
  for (const [x, y] of cellsOf(piece)) rows[y] = rows[y].slice(0, x) + piece.kind + rows[y].slice(x + 1);
  const cleared: ClearedRow[] = [];
  for (let y = Math.max(piece.y, 0); y < Math.min(piece.y + 4, HEIGHT); y++) {
    if (isFull(rows[y])) cleared.push({ y, cells: rows[y] });
  }
  return { well: cleared.length === 0 ? rows : toppedUp(rows.filter((row) => !isFull(row))), cleared };
}

export function stackHeight(well: Well): number {
  return well.findLastIndex((row) => row !== EMPTY_ROW) + 1;
}

export function isGarbage(row: string): boolean {
  return row.includes('#');
}

export function garbageRows(well: Well): number {
  return well.filter(isGarbage).length;
}

/** Whether cells are under an overhang, where no straight drop gets. */
export function isCovered(well: Well, cells: readonly Cell[]): boolean {
  return cells.some(([x, y]) => well.some((row, above) => above > y && row[x] !== '.'));
}
