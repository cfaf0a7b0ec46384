import { expect, test } from 'vitest';
import { habitsIn } from './habits.ts';

const TAPS = { keys: ['left', 'left', 'left'], fewest: ['held-left'], faults: 2 };
const TURNS = { keys: ['cw', 'cw'], fewest: ['flip'], faults: 1 };
const CLEAN = { keys: ['cw'], fewest: ['cw'], faults: 0 };

test('a habit is the same fault with the same piece, and the costliest comes first', () => {
  const played = [
    ['T', TURNS],
    ['T', TURNS],
    ['T', TAPS],
    ['L', TAPS],
    ['T', TURNS],
    ['T', CLEAN],
    ['T', CLEAN],
    ['T', TAPS],
  ];
  const pieces = played.map(([kind, how], index) => ({ kind, number: index + 1, ...how }));
  expect(habitsIn(pieces).map((habit) => habit.map(({ number }) => number))).toEqual([
    [3, 8],
    [1, 2, 5],
  ]);
});
