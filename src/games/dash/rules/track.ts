export const FLOOR = '_';
export const SPIKE = '^';
export const TELEPORT = '*';
export type Tile = typeof FLOOR | typeof SPIKE | typeof TELEPORT;

export const REST = 0;
export const LONGEST_HOP = 3;
export const HOPS = [1, 2, 3] as const;
/** How far a teleport carries. */
export const CARRY = 4;
/** Resting is allowed only below this energy. */
export const RESTED = 3;

export interface Level {
  tiles: string;
  /** Null for a level that is played without energy. */
  energy: number | null;
  target: number;
}

/** Where a hop that lands on `tile` comes to a stop, which may be on a spike or past the end. */
export function carriedTo(tiles: string, tile: number): number {
  let stop = tile;
  while (tiles[stop] === TELEPORT) stop += CARRY;
  return stop;
}

export function isDeadly(tiles: string, tile: number): boolean {
  return tile >= tiles.length || tiles[tile] === SPIKE;
}

/** Starting is not landing, so a teleport on the first tile is floor. */
export function canStandOn(tiles: string, tile: number): boolean {
  return tiles[tile] === FLOOR || (tile === 0 && tiles[tile] === TELEPORT);
}

export function canAfford(energy: number | null, move: number): boolean {
  if (energy === null) return true;
  return move === REST ? energy < RESTED : move <= energy;
}

export function energyAfter(energy: number, move: number): number {
  return move === REST ? energy + 1 : energy - move;
}

/** The level that a player standing on `tile` with `energy` has left to play. */
export function remainder({ tiles, target }: Level, tile: number, energy: number | null): Level {
  return { tiles: tiles.slice(tile), energy, target };
}
