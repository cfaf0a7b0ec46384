import { expect, test } from 'vitest';
import { completeLevel } from '../../rules/level.ts';
import { advancedKind, cellsAlong, cellUnder, painted, resized } from './edits.ts';

const level = completeLevel({ rows: ['bgorpy', 'r'], width: 6, line: 4 });

test('a tap advances a filled cell, and the further colours go to blue', () => {
  expect([...'bgor@#~*pycw.'].map(advancedKind).join('')).toBe('gor@#~*bbbbb.');
});

test('a stroke takes every cell that it crosses, and nothing off the grid', () => {
  expect(cellsAlong(level, { x: -5, y: 1 }, { x: 30, y: 1 })).toEqual([0, 1, 2, 3, 4, 5]);
  for (const point of [
    { x: 0.3, y: 2.8 },
    { x: 4, y: 4.2 },
    { x: 3, y: -0.1 },
  ])
    expect(cellUnder(level, point)).toBeUndefined();
});

test('mirror painting reaches the other side in long rows and short', () => {
  expect(painted(level, [0, 7], '@', true).rows).toEqual(['@gorp@', 'r@.@.']);
});

test('growing keeps the picture and moves the line down', () => {
  expect(resized(level, 7, 5)).toMatchObject({ rows: ['bgorpy.', 'r.....', '.......', '......', '.......'], line: 5 });
});
