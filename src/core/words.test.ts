import { expect, test } from 'vitest';
import { counted, grouped } from './words.ts';

test('digits are grouped by threes', () => {
  expect([0, 999, 1000, -100, -1234567, 1234.5, 10n ** 12n].map(grouped)).toEqual([
    '0',
    '999',
    '1,000',
    '-100',
    '-1,234,567',
    '1,234.5',
    '1,000,000,000,000',
  ]);
});

test('only one is singular', () => {
  expect([0, 1, 2.2].map((count) => counted(count, 'cell'))).toEqual(['0 cells', '1 cell', '2.2 cells']);
});
