import { bandsOf, checkWork, energyInSlot, fillBackward, firstSlot, slotOfEnergy } from './bands.ts';
import { type Budget, budgetOf, longestFinalHopAfterResting } from './budget.ts';
import { cheapestRoute, FEWEST_HOPS, FEWEST_HOPS_AND_RESTS, LEAST_WALKING, type Route } from './routes.ts';
import { energyAfter, type Level, LONGEST_HOP, REST, RESTED, SPIKE } from './track.ts';

/** The most cells, of one byte each, that a table may have. */
const MOST_CELLS = 100_000_000;
const NEVER = 1 << 30;
const ZERO_CODE = '0'.charCodeAt(0);
const CHARACTERS_AT_ONCE = 8192;

function spell(moves: Uint8Array): string {
  const parts: string[] = [];
  for (let from = 0; from < moves.length; from += CHARACTERS_AT_ONCE) {
    const codes = moves.slice(from, from + CHARACTERS_AT_ONCE);
    for (let index = 0; index < codes.length; index++) codes[index] += ZERO_CODE;
    parts.push(Reflect.apply(String.fromCharCode, undefined, codes));
  }
  return parts.join('');
}

/** Rests only when the next hop needs it, which is always allowed and never wasted. */
function withRests({ hops, walked }: Route, { energy: opening, target }: Budget): string {
  const moves = new Uint8Array(hops.length + Math.max(0, walked + target - opening));
  let energy = opening;
  let made = 0;
  for (let index = 0; index < hops.length; index++) {
    const needed = index === hops.length - 1 ? hops[index] + target : hops[index];
    const rests = Math.max(0, needed - energy);
    made += rests;
    moves[made++] = hops[index];
    energy += rests - hops[index];
  }
  return spell(moves);
}

/** Weighs teleports against hops exactly, with a table of the best move for each tile and energy. */
function shortestByTable(budget: Budget): string {
  const { tiles, target } = budget;
  const bands = bandsOf(budget);
  const { stops, slots } = bands;
  const cells = slots.reduce((sum, count) => sum + count, 0);
  checkWork(tiles, 'Finding a shortest play', () => cells, MOST_CELLS);

  const last = tiles.length - 1;
  const bestMoves = new Uint8Array(cells);
  const rowStarts = new Int32Array(tiles.length);
  let filled = 0;
  const opening = fillBackward<Int32Array>(bands, (tile, ahead) => {
    const movesLeft = new Int32Array(slots[tile]);
    rowStarts[tile] = filled;
    // Downward, because a rest leads to the next slot up.
    for (let slot = slots[tile] - 1; slot >= firstSlot(bands, tile); slot--) {
      const energy = energyInSlot(bands, tile, slot);
      let best = tile === last && energy >= target ? 0 : NEVER;
      for (let hop = Math.min(LONGEST_HOP, energy); hop > 0; hop--) {
        const onward = ahead[hop]?.[slotOfEnergy(bands, stops[tile + hop], energy - hop)] ?? NEVER;
        if (onward + 1 >= best) continue;
        best = onward + 1;
        bestMoves[filled + slot] = hop;
      }
      if (tile < last && energy < RESTED && movesLeft[slot + 1] + 1 < best) {
        best = movesLeft[slot + 1] + 1;
        bestMoves[filled + slot] = REST;
      }
      movesLeft[slot] = best;
    }
    filled += slots[tile];
    return movesLeft;
  });

  const moves = new Uint8Array(opening?.[slotOfEnergy(bands, 0, budget.energy)] ?? 0);
  for (let made = 0, tile = 0, { energy } = budget; made < moves.length; made++) {
    moves[made] = bestMoves[rowStarts[tile] + slotOfEnergy(bands, tile, energy)];
    tile = stops[tile + moves[made]];
    energy = energyAfter(energy, moves[made]);
  }
  return spell(moves);
}

function hopsAndTiles({ hops, walked }: Route): number {
  return hops.length + walked;
}

/** The route with the fewest hops is the best, if it needs no rest. */
function bestWithPlenty({ tiles, energy, target }: Budget): Route | undefined {
  const direct = cheapestRoute(tiles, FEWEST_HOPS);
  return direct && direct.walked <= energy - target ? direct : undefined;
}

function bestRestedRoute({ tiles, target }: Budget): Route | undefined {
  return cheapestRoute(tiles, FEWEST_HOPS_AND_RESTS, longestFinalHopAfterResting(target));
}

/** The route with the fewest hops and tiles together is the best, if it uses up the energy and can meet the target. */
function bestWithLittle(budget: Budget): Route | undefined {
  const { tiles, energy, target } = budget;
  const rested = bestRestedRoute(budget);
  if (!rested || rested.walked < energy - target) return undefined;
  const unbound = target === 0 ? rested : cheapestRoute(tiles, FEWEST_HOPS_AND_RESTS);
  return unbound && hopsAndTiles(unbound) === hopsAndTiles(rested) ? rested : undefined;
}

/**
 * A successful play with the fewest moves, or null if there is none.
 *
 * Energy spent is tiles walked, so a route needs a rest for each tile that it walks beyond the spare energy. A pass
 * or two settle a level with much or little to spare. Only between is there a table.
 */
export function findShortestPlay(level: Level): string | null {
  const budget = budgetOf(level);
  const { tiles, energy, target } = budget;
  const spare = energy - target;
  if (tiles.length === 1) return tiles !== SPIKE && spare >= 0 ? '' : null;
  const [likely, other] =
    spare < tiles.length / 2 ? [bestWithLittle, bestWithPlenty] : [bestWithPlenty, bestWithLittle];
  const settled = likely(budget) ?? other(budget);
  if (settled) return withRests(settled, budget);

  const thrifty = cheapestRoute(tiles, LEAST_WALKING);
  if (!thrifty) return null;
  if (thrifty.walked <= spare) return shortestByTable(budget);
  const rested = bestRestedRoute(budget);
  return rested ? withRests(rested, budget) : null;
}

export function parOf(level: Level): number | null {
  return findShortestPlay(level)?.length ?? null;
}
