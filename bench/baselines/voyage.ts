// The plain players that Voyage and its coach are measured against. Each chooses a cell.
import type { Random } from '../../src/core/random.ts';
import { type Cell, squaredDistance, stepsBetween } from '../../src/games/zap/rules/board.ts';
import { playMove } from '../../src/games/zap/rules/voyage/move.ts';
import { copyPosition, crystalsNeeded, ownMark, type Position } from '../../src/games/zap/rules/voyage/position.ts';
import { reachOf } from '../../src/games/zap/rules/voyage/reach.ts';

export type Player = (position: Position, random: Random) => Cell;

function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  const worths = items.map(worthOf);
  return items[worths.indexOf(Math.max(...worths))];
}

/** The nearest crystal until the gate is open, and then the gate. */
function goalOf(position: Position): Readonly<Cell> {
  if (crystalsNeeded(position) === 0) return position.gate;
  return bestBy(position.crystals, (crystal) => -squaredDistance(position.ship, crystal));
}

export const randomPlayer: Player = (position, random) => random.pick(reachOf(position));

/** Goes as near to its goal as it can, and looks at no threat. */
export const rusher: Player = (position) => {
  const goal = goalOf(position);
  return bestBy(reachOf(position), (cell) => -squaredDistance(cell, goal));
};

/** Plays as in Baby-Q: rests until it can pay for the longest jump, and then rushes. */
export const rester: Player = (position, random) =>
  position.energy < position.fittings.range ? [...position.ship] : rusher(position, random);

/** Hull first, then crystals, then the way to the goal, then energy. */
function worthOf(position: Position): number {
  const { hull, exit, crystals, ship, energy, moves } = position;
  if (hull === 0) return -1000;
  const way = exit ? -10 : stepsBetween(ship, goalOf(position));
  return 30 * hull - 10 * crystalsNeeded(position) - crystals.length - way - moves + 0.3 * energy;
}

function worthOfMove(before: Position, to: Cell, moves: number): number {
  const after = copyPosition(before);
  playMove(after, to);
  if (moves === 1 || after.exit) return worthOf(after);
  after.marked = ownMark(after);
  // Of two ways to the same end, the one that gains sooner.
  return Math.max(...reachOf(after).map((next) => worthOfMove(after, next, moves - 1))) + 0.01 * worthOf(after);
}

/** Tries every line of so many moves. With one move, it is the greedy player. */
export function lookingAhead(moves: number): Player {
  return (position) => bestBy(reachOf(position), (to) => worthOfMove(position, to, moves));
}
