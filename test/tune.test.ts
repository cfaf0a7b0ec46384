import { expect, test } from 'vitest';
import { classic, clearing, modern } from '../scripts/tune/coach.ts';
import { crossEntropy } from '../scripts/tune/cross-entropy.ts';
import { research } from '../scripts/tune/research.ts';

test('the cross-entropy method finds a peak, and leaves a fixed weight alone', () => {
  const fitness = ({ x, y }) => -((x - 3) ** 2) - (y + 2) ** 2;
  const start = { x: [0, 2], y: [0, 2], fixed: [7, 0] };
  const { weights } = [...crossEntropy({ start, generations: 30, population: 40, fitness }, 'peak')].at(-1);
  expect(weights).toEqual({ x: expect.closeTo(3, 1), y: expect.closeTo(-2, 1), fixed: 7 });
});

test.each(Object.entries({ research, classic, clearing, modern }))(
  'the shipped %s weights are fitter than the same with holes welcome',
  async (name, problem) => {
    const { default: shipped } = await import(`../src/games/blocks/coach/weights/${name}.json`);
    expect(Object.keys(shipped)).toEqual(Object.keys(problem.start));
    expect(problem.fitness(shipped, 'test')).toBeGreaterThan(problem.fitness({ ...shipped, holes: 900 }, 'test'));
  },
);
