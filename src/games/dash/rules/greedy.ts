// Players who always take the longest safe move. A level is a puzzle only if all of them miss par.
import { isWinnable } from './budget.ts';
import { carriedTo, HOPS, isDeadly, type Level, RESTED, remainder } from './track.ts';

interface Step {
  rests: number;
  hop: number;
  stop: number;
}

/** Sorts a player's favourite step first. */
type Habit = (one: Step, other: Step) => number;

/** They differ in whether "longest" counts teleports, and in whether it is worth resting for. */
const HABITS: readonly Habit[] = [
  (one, other): number => other.hop - one.hop || one.rests - other.rests,
  (one, other): number => one.rests - other.rests || other.hop - one.hop,
  (one, other): number => other.stop - one.stop || one.rests - other.rests || other.hop - one.hop,
  (one, other): number => one.rests - other.rests || other.stop - one.stop || other.hop - one.hop,
];

function afterStep(level: Level, { rests, hop, stop }: Step): Level {
  return remainder(level, stop, level.energy === null ? null : level.energy + rests - hop);
}

function possibleSteps({ tiles, energy }: Level): Step[] {
  const steps: Step[] = [];
  for (const hop of HOPS) {
    const stop = carriedTo(tiles, hop);
    if (isDeadly(tiles, stop)) continue;
    const mostRests = Math.max(0, RESTED - (energy ?? RESTED));
    for (let rests = Math.max(0, hop - (energy ?? hop)); rests <= mostRests; rests++) steps.push({ rests, hop, stop });
  }
  return steps;
}

function greedyLength(level: Level, habit: Habit): number {
  let moves = 0;
  for (let left = level; left.tiles.length > 1; ) {
    // Safe in the kindest sense: the level can still be won afterwards.
    const step = possibleSteps(left)
      .sort(habit)
      .find((next) => isWinnable(afterStep(left, next)));
    if (!step) return Number.POSITIVE_INFINITY;
    moves += step.rests + 1;
    left = afterStep(left, step);
  }
  return moves;
}

export function defeatsGreed(level: Level, par: number): boolean {
  return HABITS.every((habit) => greedyLength(level, habit) > par);
}
