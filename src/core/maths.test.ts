import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ceilSqrt, cosineOfTurns, modulo, sineOfTurns } from './maths.ts';

test('the polynomial sine and cosine agree with the real ones', () => {
  fc.assert(
    fc.property(fc.double({ min: -50, max: 50, noNaN: true }), (turns) => {
      expect(Math.abs(sineOfTurns(turns) - Math.sin(turns * 2 * Math.PI))).toBeLessThan(1e-11);
      expect(Math.abs(cosineOfTurns(turns) - Math.cos(turns * 2 * Math.PI))).toBeLessThan(1e-11);
    }),
  );
});

test('a rounded-up root is exact on both sides of a square', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 94_000_000 }), (root) => {
      expect([-1, 0, 1].map((offset) => ceilSqrt(root * root + offset))).toEqual([root, root, root + 1]);
    }),
  );
});

test('modulo wraps evenly below zero', () => {
  expect([-4, -3, -1, 0, 5].map((value) => modulo(value, 3))).toEqual([2, 0, 2, 0, 2]);
});
