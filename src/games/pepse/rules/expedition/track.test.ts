import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REGIONS, regionOf } from '../regions.ts';
import { gradientOn, heightOn, Track } from './track.ts';

const STRETCH = 400 * 30;
const stretches = Array.from({ length: 600 }, (_, index) => index - 300);
const track = new Track('relief', 100);
const slopesOf = (stretch) => track.slopesBetween(stretch * STRETCH, (stretch + 1) * STRETCH - 1);

test('the meadow comes first, every six stretches hold all regions, and none follows itself', () => {
  const order = stretches.map((stretch) => regionOf('order', stretch));
  expect(regionOf('order', 0)).toBe('meadow');
  for (let first = 0; first < order.length; first += 6)
    expect(order.slice(first, first + 6).sort()).toEqual([...REGIONS].sort());
  expect(order.filter((region, index) => region === order[index - 1])).toEqual([]);
  expect(new Set([...'abcdefghijklmnopqrstuvwxyz'].map((seed) => regionOf(seed, 1))).size).toBe(5);
});

test.each([
  ['meadow', [12, 18], [35, 45], 0, 0.15],
  ['forest', [10, 14], [35, 50], 0.1, 0.15],
  ['dunes', [18, 26], [30, 40], 0, 0.15],
  ['lakes', [12, 18], [35, 45], 0.4, 0.15],
  ['peaks', [16, 24], [45, 60], 0.1, 0.075],
  ['mesa', [10, 26], [30, 55], 0.2, 0.15],
])(
  'the %s has slopes of %j columns and %j percent, ponds in %d of its valleys, and a drag of %d',
  (region, lengths, heights, ponds, drag) => {
    const slopes = stretches.filter((stretch) => regionOf('relief', stretch) === region).flatMap(slopesOf);
    const range = (values) => [Math.min(...values), Math.max(...values)];
    expect(range(slopes.map(({ from, to }) => (to.x - from.x) / 30))).toEqual(lengths);
    expect(range(slopes.map(({ from, to }) => Math.round((100 * Math.abs(to.y - from.y)) / (to.x - from.x))))).toEqual(
      heights,
    );
    expect(slopes.filter(({ water }) => water !== null).length / slopes.length).toBeCloseTo(ponds, 1);
    expect(new Set(slopes.map((slope) => slope.drag))).toEqual(new Set([drag]));
  },
);

test('half the crests have three fruit, 3 to 9 blocks up', () => {
  const descents = stretches.flatMap(slopesOf).filter(({ from, to }) => to.y < from.y);
  const fruitful = descents.filter(({ fruit }) => fruit.length > 0);
  expect(fruitful.length / descents.length).toBeCloseTo(0.5, 1);
  expect(new Set(fruitful.map(({ fruit }) => fruit.length))).toEqual(new Set([3]));
  expect(new Set(fruitful.map(({ from, fruit }) => (fruit[0].y - from.y) / 30))).toEqual(
    new Set([3, 4, 5, 6, 7, 8, 9]),
  );
});

test('slopes join without a step or a corner, also between regions', () => {
  const slopes = track.slopesBetween(-3 * STRETCH, 4 * STRETCH);
  slopes.slice(1).forEach((slope, index) => {
    const { x, y } = slope.from;
    expect([
      heightOn(slopes[index], x),
      Math.abs(gradientOn(slopes[index], x)),
      Math.abs(gradientOn(slope, x)),
    ]).toEqual([y, 0, 0]);
  });
});

test('the track is equal whatever the order of visits', () => {
  const places = fc.array(fc.oneof(fc.integer({ min: -2e5, max: 2e5 }), fc.integer({ min: -6e10, max: 6e10 })), {
    maxLength: 20,
  });
  fc.assert(
    fc.property(fc.string(), places, (seed, xs) => {
      const visited = new Track(seed, 100);
      for (const x of xs) expect(visited.slopeAt(x)).toEqual(new Track(seed, 100).slopeAt(x));
    }),
    { numRuns: 50, seed: 1 },
  );
});
