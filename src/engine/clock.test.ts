import { expect, test } from 'vitest';
import { Clock } from './clock.ts';

test.each([30, 60, 144, 240])('on a %i Hz display a game runs at 60 ticks a second, and moves evenly', (hertz) => {
  const clock = new Clock();
  let ticks = 0;
  for (let frame = 1; frame <= hertz * 10; frame++) {
    ticks += clock.take(1000 / hertz);
    expect(ticks + clock.blend).toBeCloseTo((frame * 60) / hertz, 5);
  }
  expect(ticks).toBe(600);
});

test('a stall of two seconds is not caught up', () => {
  const clock = new Clock();
  expect([clock.take(2000), clock.take(1000 / 60)]).toEqual([6, 1]);
});
