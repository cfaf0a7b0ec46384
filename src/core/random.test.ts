import { expect, test } from 'vitest';
import { hashText, Random } from './random.ts';

const draw = (random, count) => Array.from({ length: count }, () => random.bits());

test('it is xoshiro128**', () => {
  expect(draw(new Random(1, 2, 3, 4), 6)).toEqual([11520, 0, 5927040, 70819200, 2031721883, 1637235492]);
});

// Every stored replay depends on these numbers.
test.each([
  ['', [583574135, 1491729995, 3958530960]],
  ['0', [1094377570, 1668947509, 3386891747]],
  ['hello', [1618887648, 3189743663, 264641168]],
  ['李雷 🙂', [2702265661, 1315928312, 2284644206]],
])('the seed %j always gives the same numbers', (seed, numbers) => {
  expect(draw(Random.fromSeed(seed), 3)).toEqual(numbers);
});

test('derived draws never change', () => {
  const random = Random.fromSeed('derived');
  expect([random.below(7), random.between(-5, 5), random.shuffled('abcdefg').join(''), hashText('泡')]).toEqual([
    0,
    -3,
    'bcgafde',
    839651294,
  ]);
});

test('draws below a count are even, also where the count does not divide the range', () => {
  const random = Random.fromSeed('even');
  const count = 3 * 2 ** 30;
  const low = Array.from({ length: 30_000 }, () => random.below(count)).filter((value) => value < count / 3);
  expect(low.length / 30_000).toBeCloseTo(1 / 3, 1);
});

test('a clone goes on alike without disturbing the original', () => {
  const random = Random.fromSeed('clone');
  expect(draw(random.clone(), 5)).toEqual(draw(random, 5));
});
