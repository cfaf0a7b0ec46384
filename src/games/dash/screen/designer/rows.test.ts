import { expect, test } from 'vitest';
import { placesAcross } from './rows.ts';

test.each([
  [21, 22, 22],
  [21, 21, 21],
  [21, 20, 18],
  [21, 19, 18],
  [21, 7, 7],
  [22, 7, 6],
  [21, 0, 4],
])('%i places, with room for %i in a row, go %i across', (places, most, across) => {
  expect(placesAcross(places, most)).toBe(across);
});
