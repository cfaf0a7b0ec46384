// A route is a play without its rests. Every hop goes forward, so one backward pass finds the best one.
import { CARRY, carriedTo, FLOOR, LONGEST_HOP, SPIKE, TELEPORT } from './track.ts';

export interface Route {
  hops: Uint8Array;
  /** Tiles covered by hops rather than by teleports, which is the energy spent. */
  walked: number;
}

/** What a route pays for each hop, and for each tile walked. */
export interface Price {
  perHop: number;
  perTile: number;
}

// More than any count of hops or tiles, so that the smaller term only breaks ties.
const FIRST = 1 << 21;

export const FEWEST_HOPS: Price = { perHop: FIRST, perTile: 1 };
export const LEAST_WALKING: Price = { perHop: 1, perTile: FIRST };
/** Once the energy has run out, each tile walked costs a rest. */
export const FEWEST_HOPS_AND_RESTS: Price = { perHop: FIRST, perTile: FIRST - 1 };

// Nothing looks further ahead than a teleport carries, so the costs fit a small ring.
const RING = 7;
const FLOOR_CODE = FLOOR.charCodeAt(0);
const TELEPORT_CODE = TELEPORT.charCodeAt(0);

function followChoices(tiles: string, choices: Uint8Array): Route {
  const hops = new Uint8Array(tiles.length);
  let count = 0;
  let walked = 0;
  for (let tile = 0; tile < tiles.length - 1; tile = carriedTo(tiles, tile + choices[tile])) {
    hops[count++] = choices[tile];
    walked += choices[tile];
  }
  return { hops: hops.subarray(0, count), walked };
}

/** The cheapest route whose final hop is at most `longestFinalHop`, if there is one. */
export function cheapestRoute(tiles: string, price: Price, longestFinalHop = LONGEST_HOP): Route | undefined {
  const last = tiles.length - 1;
  if (tiles[0] === SPIKE || (last > 0 && tiles[last] !== FLOOR)) return undefined;
  const { perHop, perTile } = price;
  const choices = new Uint8Array(tiles.length);
  const costOnLanding = new Float64Array(RING + 1).fill(Number.POSITIVE_INFINITY);
  costOnLanding[last & RING] = 0;
  for (let tile = last - 1; tile >= 0; tile--) {
    const code = tiles.charCodeAt(tile);
    let best = Number.POSITIVE_INFINITY;
    if (code === FLOOR_CODE || tile === 0) {
      for (let hop = LONGEST_HOP; hop > 0; hop--) {
        const onward = costOnLanding[(tile + hop) & RING];
        const cost = onward + perHop + perTile * hop;
        if (cost < best && (onward > 0 || hop <= longestFinalHop)) {
          best = cost;
          choices[tile] = hop;
        }
      }
    } else if (code === TELEPORT_CODE) {
      best = costOnLanding[(tile + CARRY) & RING];
    }
    costOnLanding[tile & RING] = best;
  }
  return costOnLanding[0] === Number.POSITIVE_INFINITY ? undefined : followChoices(tiles, choices);
}
