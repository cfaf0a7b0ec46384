import { expect, test } from 'vitest';
import { planOf } from '../../../test/device.ts';
import { MOVES } from '../../core/measures.ts';
import { slotOf } from '../../runs/slot.ts';
import { bestValue, comparable } from './results.ts';

function bestOn(id, seed, results) {
  const { game, config } = planOf(id, { mode: 'random' });
  const whole = results.map((result) => ({ slot: slotOf(game, config), rules: 1, seed: 'a', assists: [], ...result }));
  return bestValue(comparable(whole, { game, config, rules: 1, seed }), MOVES);
}

test('where each seed is another level, a best belongs to its seed', () => {
  const results = [{ value: 9 }, { value: 4, seed: 'b' }];
  expect(['a', 'b', 'c', undefined].map((seed) => bestOn('dash', seed, results))).toEqual([9, 4, null, null]);
  expect(bestOn('bubbles', 'a', results)).toBe(4);
});

test('a best comes from no other settings, no other rules and no assisted run', () => {
  const others = [{ slot: 'other' }, { rules: 2 }, { assists: ['hint'] }].map((other) => ({ value: 1, ...other }));
  expect(bestOn('bubbles', 'a', [{ value: 9 }, { value: null }, ...others])).toBe(9);
});
