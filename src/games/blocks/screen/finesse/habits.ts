import type { GradedPiece } from './grader.ts';

/** The pieces of one kind that were steered to one place by the same needless presses. */
export type Habit = [GradedPiece, ...GradedPiece[]];

const faultsIn = (habit: Habit): number => habit.length * habit[0].faults;

/** The faults that were made more than once, those that cost most first. */
export function habitsIn(pieces: readonly GradedPiece[]): Habit[] {
  const habits = new Map<string, Habit>();
  for (const piece of pieces.filter(({ faults }) => faults > 0)) {
    const name = `${piece.kind} ${piece.keys} ${piece.fewest}`;
    habits.set(name, [...(habits.get(name) ?? []), piece] as Habit);
  }
  return [...habits.values()].filter(({ length }) => length > 1).sort((one, other) => faultsIn(other) - faultsIn(one));
}
