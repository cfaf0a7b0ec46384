import { type Message, msg } from '../../../core/message.ts';
import { mostEnergyLeft } from '../rules/budget.ts';
import { STARTS_ON_SPIKE } from '../rules/play.ts';
import { CARRY, FLOOR, HOPS, type Level, SPIKE, TELEPORT } from '../rules/track.ts';

/** Why a level cannot be won, and the tile to look at. */
export interface Obstacle {
  tile: number;
  message: Message;
}

function furthestTile(tiles: string): number {
  const landed = new Uint8Array(tiles.length + CARRY);
  let furthest = 0;
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tile === 0 || (landed[tile] && tiles[tile] === FLOOR)) {
      furthest = tile;
      for (const hop of HOPS) landed[tile + hop] = 1;
    } else if (landed[tile] && tiles[tile] === TELEPORT) {
      landed[tile + CARRY] = 1;
    }
  }
  return furthest;
}

/** For a level that cannot be won. */
export function findObstacle({ tiles, energy, target }: Level): Obstacle {
  const last = tiles.length - 1;
  if (tiles[0] === SPIKE) return { tile: 0, message: STARTS_ON_SPIKE };
  const most = mostEnergyLeft(tiles, energy ?? tiles.length);
  if (most !== null) {
    const message = msg(
      'At most {most, number} energy can be left on the last tile, but the target is {target, number}.',
      { most, target },
    );
    return { tile: last, message };
  }
  if (tiles[last] === SPIKE) return { tile: last, message: msg('The level ends on a spike.') };
  if (tiles[last] === TELEPORT)
    return { tile: last, message: msg('The last tile is a teleport, which carries past the end.') };
  const tile = furthestTile(tiles);
  return { tile, message: msg('No play gets beyond tile {tile}: every hop from there crashes.', { tile }) };
}
