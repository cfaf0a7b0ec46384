import { groupBy } from '../../../../core/group.ts';
import type { GradedPiece } from './grader.ts';

/** The pieces of one kind that were steered to one place by the same needless presses. */
type Habit = GradedPiece[];

const faultsIn = (habit: Habit): number => habit.length * habit[0].faults;

/** The faults that were made more than once, those that cost most first. */
export function habitsIn(pieces: readonly GradedPiece[]): Habit[] {
  const faulty = pieces.filter(({ faults }) => faults > 0);
  const habits = groupBy(faulty, ({ kind, keys, fewest }) => `${kind} ${keys} ${fewest}`);
  return [...habits.values()].filter(({ length }) => length > 1).sort((one, other) => faultsIn(other) - faultsIn(one));
}
