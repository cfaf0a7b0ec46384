import { expect, test } from 'vitest';
import { counted, formatTicks, grouped } from './words.ts';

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

test('ticks read as a stopwatch', () => {
  expect([formatTicks(0), formatTicks(4035, true), formatTicks(60 * 3725)]).toEqual(['0:00', '1:07.25', '1:02:05']);
});
