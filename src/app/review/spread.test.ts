import { expect, test } from 'vitest';
import { spread } from './spread.ts';

test('markers keep their places where there is room, and otherwise stand side by side within the graph', () => {
  expect(spread([20, 50, 80], 10)).toEqual([20, 50, 80]);
  expect(spread([0, 1, 2], 10)).toEqual([5, 15, 25]);
  expect(spread([84, 86, 99], 10)).toEqual([75, 85, 95]);
});
