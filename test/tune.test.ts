import { expect, test } from 'vitest';
import { classic, clearing, modern } from '../scripts/tune/coach.ts';
import { crossEntropy } from '../scripts/tune/cross-entropy.ts';
import { research } from '../scripts/tune/research.ts';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
const firstGuesses = ({ start }) => mapValues(start, ([guess]) => guess);
const tuned = (problem) => [...crossEntropy(problem, 'tune')].at(-1).weights;

test('the cross-entropy method finds a peak, and leaves a fixed weight alone', () => {
  const fitness = ({ x, y }) => -((x - 3) ** 2) - (y + 2) ** 2;
  const start = { x: [0, 2], y: [0, 2], fixed: [7, 0] };
  const weights = tuned({ start, generations: 30, population: 40, fitness });
  expect(weights).toEqual({ x: expect.closeTo(3, 1), y: expect.closeTo(-2, 1), fixed: 7 });
});

test('tuning mends a spoilt weight of a real player, as a seed that it never saw shows', () => {
  const start = { ...mapValues(research.start, ([guess]) => [guess, 0]), holeRows: [8, 8] };
  const spoilt = { ...research, start, generations: 4, population: 8 };
  const [before, after] = [firstGuesses(spoilt), tuned(spoilt)].map((weights) => research.fitness(weights, 'unseen'));
  expect(after).toBeGreaterThan(1.5 * before);
});

test.each(Object.entries({ classic, clearing, modern }))(
  'the shipped %s weights are fitter than the guesses that their tuning starts from',
  async (name, problem) => {
    const { default: shipped } = await import(`../src/games/blocks/coach/weights/${name}.json`);
    expect(Object.keys(shipped)).toEqual(Object.keys(problem.start));
    expect(problem.fitness(shipped, 'test')).toBeGreaterThan(problem.fitness(firstGuesses(problem), 'test'));
  },
);
