import { expect, test } from 'vitest';
import { intervalOfMean, intervalOfShare } from '../core/statistics.ts';
import { modeOf } from '../manifests.ts';
import { checkLadderName, rankEntrants } from './ladder.ts';

const entrant = (name, values) => ({
  name,
  games: values.map((value) => ({ value, won: value !== null, forfeit: null })),
});
const order = (entrants, game, mode) => rankEntrants(entrants, modeOf(game, mode)).map(({ rank, name }) => rank + name);

test.each([
  [2, 12.706],
  [5, 2.776],
  [6, 2.571],
  [11, 2.228],
  [101, 1.984],
])("the interval of a mean of %i reaches Student's %f standard errors", (count, student) => {
  // One value of `count` among zeros has a mean and a standard error of 1.
  const { mean, interval } = intervalOfMean([count, ...new Array(count - 1).fill(0)]);
  expect([mean, interval.high - 1, 1 - interval.low]).toEqual([
    1,
    expect.closeTo(student, 2),
    expect.closeTo(student, 2),
  ]);
});

test("a share has Wilson's interval, also when every trial succeeds", () => {
  expect(intervalOfShare(5, 10)).toEqual({ low: expect.closeTo(0.2366, 4), high: expect.closeTo(0.7634, 4) });
  expect(intervalOfShare(10, 10)).toEqual({ low: expect.closeTo(0.7225, 4), high: expect.closeTo(1, 9) });
});

test("more results come first, then the mean in the mode's direction, and equals share a rank", () => {
  const entrants = [
    entrant('none', [null, null]),
    entrant('lucky', [1, null]),
    entrant('high', [8, 9]),
    entrant('low', [4, 6]),
    entrant('same', [5, 5]),
  ];
  expect(order(entrants, 'dash', 'random')).toEqual(['1low', '1same', '3high', '4lucky', '5none']);
  expect(order(entrants, 'zap', 'baby-q')).toEqual(['1high', '2low', '2same', '4lucky', '5none']);
  expect(order(entrants, 'blocks', 'versus')).toEqual(['1high', '1low', '1same', '4lucky', '5none']);
});

test('a name is any script, and nothing that an address would misread', () => {
  expect([' Week 1.b ', '李雷', 'Zoe\u0308'].map(checkLadderName)).toEqual(['Week 1.b', '李雷', 'Zoë']);
  for (const name of ['', '..', 'a/b', 'a?b', '=1+1', 'a\0', 'x'.repeat(41)])
    expect(() => checkLadderName(name), name).toThrow('cannot be named');
});
