// Players who always take the longest safe move. A level is a puzzle only if all of them miss par.
import { isWinnable } from './budget.ts';
import { carriedTo, HOPS, isDeadly, type Level, RESTED, remainder } from './track.ts';

/** A hop with the rests before it. */
interface Stride {
  rests: number;
  hop: number;
  stop: number;
}

/** Sorts a player's favourite stride first. */
type Habit = (one: Stride, other: Stride) => number;

/** They differ in whether "longest" counts teleports, and in whether it is worth resting for. */
const HABITS: readonly Habit[] = [
  (one, other): number => other.hop - one.hop || one.rests - other.rests,
  (one, other): number => one.rests - other.rests || other.hop - one.hop,
  (one, other): number => other.stop - one.stop || one.rests - other.rests || other.hop - one.hop,
  (one, other): number => one.rests - other.rests || other.stop - one.stop || other.hop - one.hop,
];

function afterStride(level: Level, { rests, hop, stop }: Stride): Level {
  return remainder(level, stop, level.energy === null ? null : level.energy + rests - hop);
}

function possibleStrides({ tiles, energy }: Level): Stride[] {
  const strides: Stride[] = [];
  for (const hop of HOPS) {
    const stop = carriedTo(tiles, hop);
    if (isDeadly(tiles, stop)) continue;
    const mostRests = Math.max(0, RESTED - (energy ?? RESTED));
    for (let rests = Math.max(0, hop - (energy ?? hop)); rests <= mostRests; rests++)
      strides.push({ rests, hop, stop });
  }
  return strides;
}

function greedyLength(level: Level, habit: Habit): number {
  let moves = 0;
  for (let left = level; left.tiles.length > 1; ) {
    // Safe in the kindest sense: the level can still be won afterwards.
    const stride = possibleStrides(left)
      .sort(habit)
      .find((next) => isWinnable(afterStride(left, next)));
    if (!stride) return Number.POSITIVE_INFINITY;
    moves += stride.rests + 1;
    left = afterStride(left, stride);
  }
  return moves;
}

export function defeatsGreed(level: Level, par: number): boolean {
  return HABITS.every((habit) => greedyLength(level, habit) > par);
}
