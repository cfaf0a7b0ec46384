import { expect, test } from 'vitest';
import { arrange, pointOnField } from './arrange.ts';

const aspects = { full: 0.92, slim: 0.65, mini: 0.52 };
const [DESKTOP, PHONE, TABLET] = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
  { width: 820, height: 1180 },
];
const SCREENS = [
  DESKTOP,
  PHONE,
  TABLET,
  { width: 844, height: 390 },
  { width: 1180, height: 820 },
  { width: 360, height: 640 },
];

const placed = (screen, seats, own = [0], touching = 0) =>
  arrange({ ...screen, seats, own, touching, hasThumbs: true, aspects });

function outlineOf(place) {
  const corners = [pointOnField(place, 0, 0), pointOnField(place, 1, 1 + place.plateHeight / place.field.height)];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

test('two boards are equals, side by side', () => {
  const [mine, theirs] = placed(DESKTOP, 2);
  expect(theirs.field).toEqual(mine.field);
  expect(outlineOf(theirs).left).toBeGreaterThan(outlineOf(mine).right);
});

test.each([
  [DESKTOP, 4],
  [PHONE, 2],
])('with more boards, or on a phone, the own one is the large one', (screen, seats) => {
  const [other, mine] = placed(screen, seats, [1]);
  expect(other.size).toBe('mini');
  expect(mine.field.height).toBeGreaterThan(1.5 * other.field.height);
  expect(mine.box).toEqual({ x: 0, y: 0, ...screen });
});

test('two who share an upright tablet sit face to face', () => {
  const [near, far] = placed(TABLET, 2, [0, 1], 2);
  expect([near.upsideDown, far.upsideDown]).toEqual([false, true]);
  expect(far.field).toEqual(near.field);
  expect(pointOnField(far, 0.5, 1).y).toBeLessThan(pointOnField(far, 0.5, 0).y);
});

test('no board leaves the screen or lies on another', () => {
  for (const screen of SCREENS) {
    for (const [seats, people, touching] of [
      [2, 1, 0],
      [2, 1, 1],
      [2, 2, 2],
      [3, 2, 2],
      [4, 1, 1],
      [4, 4, 0],
      [8, 1, 0],
      [8, 3, 0],
      [40, 1, 0],
    ]) {
      const outlines = placed(screen, seats, [0, 1, 2, 3].slice(0, people), touching).map(outlineOf);
      const about = JSON.stringify([screen, seats, people, touching]);
      for (const [index, one] of outlines.entries()) {
        expect(
          Math.min(one.left, one.top, screen.width - one.right, screen.height - one.bottom),
          about,
        ).toBeGreaterThanOrEqual(-1);
        for (const other of outlines.slice(0, index)) {
          const apart = Math.max(
            one.left - other.right,
            other.left - one.right,
            one.top - other.bottom,
            other.top - one.bottom,
          );
          expect(apart, about).toBeGreaterThanOrEqual(0);
        }
      }
    }
  }
});
