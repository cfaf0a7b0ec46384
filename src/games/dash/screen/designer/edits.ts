import { clamp } from '../../../../core/maths.ts';
import { checkTiles } from '../../rules/arguments.ts';
import { MOST_PLAYED_TILES } from '../../rules/config.ts';
import { FLOOR, SPIKE, TELEPORT, type Tile } from '../../rules/track.ts';

const CYCLE: readonly Tile[] = [FLOOR, SPIKE, TELEPORT];

export function nextKind(tile: string): Tile {
  return CYCLE[(CYCLE.indexOf(tile as Tile) + 1) % CYCLE.length];
}

/** Paints every tile from one to another, both included and in either order. */
export function painted(tiles: string, one: number, other: number, kind: Tile): string {
  const [first, last] = [Math.min(one, other), Math.max(one, other)];
  return tiles.slice(0, first) + kind.repeat(last - first + 1) + tiles.slice(last + 1);
}

export function resized(tiles: string, length: number): string {
  const wanted = clamp(length, 1, MOST_PLAYED_TILES);
  return tiles.slice(0, wanted).padEnd(wanted, FLOOR);
}

/** Reads a level as it is pasted from a page or a program: perhaps in quotes, or wrapped over lines. */
export function tilesFromText(text: string): string {
  return checkTiles(text.replace(/\s/g, '').replace(/^["'`“‘](.*)["'`”’][,;]?$/, '$1'), MOST_PLAYED_TILES);
}
