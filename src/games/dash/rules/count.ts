import { type Bands, bandsOf, checkWork, energyInSlot, fillBackward, firstSlot, slotOfEnergy } from './bands.ts';
import { type Budget, budgetOf, isWinnable } from './budget.ts';
import { canStandOn, HOPS, type Level, LONGEST_HOP, RESTED, TELEPORT } from './track.ts';

/** A step adds one 64-bit word of a count. */
const MOST_STEPS = 2_000_000_000;
const WORD_BITS = 64;
/** What a sum costs before its first word, in steps. */
const STEPS_PER_SUM = 16;
/** By the number of choices: at least their logarithm, which is what they can add to a count's length in bits. */
const BITS_OF_CHOICES = [0, 0, 1, 1.6, 2, 2.4, 2.6];

/** An upper bound on the work of counting, found without doing any of it. */
function stepsToCount(bands: Bands): number {
  const { slots, runsLow } = bands;
  let steps = 0;
  fillBackward<number>(bands, (tile, bitsAhead) => {
    let choices = 0;
    let bits = 0;
    for (const hop of HOPS) {
      const onward = bitsAhead[hop];
      if (onward === undefined) continue;
      // Rests let a hop be made with any energy from its cost up to 3.
      choices += runsLow[tile] ? RESTED + 1 - hop : 1;
      bits = Math.max(bits, onward);
    }
    steps += (slots[tile] - firstSlot(bands, tile)) * (STEPS_PER_SUM + bits / WORD_BITS);
    return bits + BITS_OF_CHOICES[choices];
  });
  return steps;
}

/** Adding zero would copy a long number for nothing. */
function plus(sum: bigint, more: bigint | undefined): bigint {
  if (!more) return sum;
  return sum ? sum + more : more;
}

/** With energy that never runs low there are no rests, and each route is one play. */
function countRoutes(tiles: string): bigint {
  const onLanding = [1n, 0n, 0n, 0n];
  for (let tile = tiles.length - 2; tile >= 0; tile--) {
    const carried = onLanding.pop() ?? 0n;
    if (canStandOn(tiles, tile)) onLanding.unshift(plus(plus(onLanding[0], onLanding[1]), onLanding[2]));
    else onLanding.unshift(tiles[tile] === TELEPORT ? carried : 0n);
  }
  return onLanding[0];
}

function countByTable(budget: Budget): bigint {
  const bands = bandsOf(budget);
  const { tiles, target } = budget;
  const { stops, slots } = bands;
  const last = tiles.length - 1;
  const opening = fillBackward<bigint[]>(bands, (tile, ahead) => {
    const plays = new Array<bigint>(slots[tile]);
    // Downward, because a rest leads to the next slot up.
    for (let slot = slots[tile] - 1; slot >= firstSlot(bands, tile); slot--) {
      const energy = energyInSlot(bands, tile, slot);
      let sum = tile === last && energy >= target ? 1n : 0n;
      if (tile < last && energy < RESTED) sum = plays[slot + 1];
      for (let hop = Math.min(LONGEST_HOP, energy); hop > 0; hop--) {
        sum = plus(sum, ahead[hop]?.[slotOfEnergy(bands, stops[tile + hop], energy - hop)]);
      }
      plays[slot] = sum;
    }
    return plays;
  });
  return opening?.[slotOfEnergy(bands, 0, budget.energy)] ?? 0n;
}

/** The exact number of successful plays. In a level without energy, idle moves are left out, so it counts routes. */
export function countPlays(level: Level): bigint {
  if (!isWinnable(level)) return 0n;
  const budget = budgetOf(level);
  const { tiles, energy, target } = budget;
  checkWork(tiles, 'Counting the plays', () => stepsToCount(bandsOf(budget)), MOST_STEPS);
  const neverLow = energy - (tiles.length - 1) >= Math.max(RESTED, target);
  return neverLow ? countRoutes(tiles) : countByTable(budget);
}
