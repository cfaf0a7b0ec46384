import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../core/random.ts';
import { PARAMETERS, parseConfig } from './config.ts';
import { CACHED_COLUMNS, columnAt, WIDEST_REACH, World } from './world.ts';

const worldOf = (seed, world = {}, start = 0) => new World(parseConfig({ start, world }), seed);
const span = (world, from, count) => Array.from({ length: count }, (_, index) => world.column(from + index));
const treesOf = (columns) => columns.flatMap(({ tree }) => tree ?? []);
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);

const places = fc
  .tuple(fc.constantFrom(0, -1000, 2_000_000_000, -2_000_000_000), fc.integer({ min: -300, max: 300 }))
  .map(([far, near]) => far + near);
const parameters = fc.record(
  Object.fromEntries(
    Object.entries(PARAMETERS).map(([name, { least, most }]) => [name, fc.integer({ min: least, max: most })]),
  ),
);

test('the seed fixes the world, and another seed is another world', () => {
  expect(span(worldOf('0'), 0, 100)).toEqual(span(worldOf('0'), 0, 100));
  expect(span(worldOf('0'), 0, 100)).not.toEqual(span(worldOf('1'), 0, 100));
});

test('the ground is three sine waves, in whole blocks', () => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const random = Random.fromSeed(seed);
    const [a, b, c] = [0, 1, 2].map(() => (2 + 8 * random.fraction()) * random.pick([-1, 1]));
    for (const { column, ground } of span(worldOf(seed), -500, 1000)) {
      const u = 0.004 * 30 * column;
      const height = 10 * (a * Math.sin(u) + b * Math.sin(Math.E * u) + c * Math.sin(Math.PI * u));
      expect(Number.isInteger(ground)).toBe(true);
      expect(Math.abs(ground - height / 30)).toBeLessThan(0.501);
    }
  }
});

test('a column is the same whichever way and whenever it is reached', () => {
  fc.assert(
    fc.property(fc.string(), parameters, places, fc.array(places), (seed, world, place, detours) => {
      const expected = span(worldOf(seed, world), place, 20);
      const travelled = worldOf(seed, world);
      for (let column = place + 300; column > place - 300; column--) travelled.column(column);
      for (const detour of detours) travelled.column(detour);
      expect(span(travelled, place, 20)).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test('far land is as smooth and as varied as near land, also where the columns wrap round', () => {
  for (const from of [0, 2_000_000_000, -2_000_000_000, 0x7fff_ffff - 500]) {
    const grounds = span(worldOf('far'), from, 1000).map(({ ground }) => ground);
    expect(new Set(grounds).size).toBeGreaterThan(5);
    expect(Math.max(...grounds.slice(1).map((ground, index) => Math.abs(ground - grounds[index])))).toBeLessThan(4);
  }
  expect([-31, -30, -1, 0, 29].map(columnAt)).toEqual([-2, -1, -1, 0, 0]);
});

test('columns are kept while near, and dropped behind', () => {
  const world = worldOf('cache');
  const first = world.column(0);
  span(world, 1, 60);
  expect(world.column(0)).toBe(first);
  span(world, 1, CACHED_COLUMNS);
  expect(world.column(0)).not.toBe(first);
});

test('one column in eight has a tree, and five columns around the start have none', () => {
  expect(treesOf(span(worldOf('trees'), 0, 40_000)).length / 40_000).toBeCloseTo(1 / 8, 2);
  for (let start = -100; start < 100; start++) {
    expect(treesOf(span(worldOf('trees', { treeDensity: 200 }, start), start - 2, 5))).toEqual([]);
  }
});

test('trees are 6 to 18 high, with two thirds of trunk and a crown about half as wide', () => {
  const columns = span(worldOf('shapes'), 0, 8000);
  const trees = treesOf(columns);
  expect([...new Set(trees.map(({ height }) => height))].sort((a, b) => a - b).join()).toBe(
    '6,7,8,9,10,11,12,13,14,15,16,17,18',
  );
  for (const { height, trunk, crown } of trees) {
    expect(trunk).toBe(Math.floor((2 * height) / 3));
    expect(Math.abs(crown - Math.floor(height / 2))).toBeLessThanOrEqual(1);
  }
  expect(new Set(trees.filter(({ height }) => height === 16).map(({ crown }) => crown)).size).toBeGreaterThan(1);
  const headroom = columns.flatMap(({ leaves }) => leaves.map(({ row, tree }) => tree.ground + tree.height - row));
  expect(headroom.reduce((least, room) => Math.min(least, room))).toBe(1);
  const giants = treesOf(span(worldOf('shapes', { treeHeight: 130, crownSize: 130 }), 0, 8000));
  expect(Math.max(...giants.map(({ reach }) => reach))).toBe(WIDEST_REACH);
});

test('four crown cells in five hold a leaf, and a quarter of the rest bear fruit, never inside anything solid', () => {
  const columns = span(worldOf('crowns'), 0, 20_000);
  const leaves = sum(columns, (column) => column.leaves.length);
  const fruit = sum(columns, (column) => column.fruit.length);
  const full = sum(span(worldOf('crowns', { leafDensity: 100 }), 0, 20_000), (column) => column.leaves.length);
  // At the highest density, crowns still differ, and one cell in forty is bare.
  const cells = full / 0.975;
  expect(leaves / cells).toBeCloseTo(0.8, 1);
  expect(fruit / (cells - leaves)).toBeCloseTo(0.25, 1);
  const misplaced = ({ fruit, top, leaves }) =>
    fruit.some((row) => row < top || leaves.some((leaf) => leaf.row === row));
  expect(columns.filter(misplaced)).toEqual([]);
});

test.each([
  ['hillHeight', ({ ground }) => Math.abs(ground)],
  ['treeDensity', ({ tree }) => (tree ? 1 : 0)],
  ['treeHeight', ({ tree }) => tree?.height ?? 0],
  ['crownSize', ({ tree }) => tree?.crown ?? 0],
  ['leafDensity', ({ leaves }) => leaves.length],
])('%s changes the world', (name, measure) => {
  const { least, usual, most } = PARAMETERS[name];
  const [low, middle, high] = [least, usual, most].map((value) =>
    sum(span(worldOf('p', { [name]: value }), 0, 500), measure),
  );
  expect(low).toBeLessThan(middle);
  expect(middle).toBeLessThan(high);
});

test('a parameter out of bounds is refused by name', () => {
  for (const [name, { least, most }] of Object.entries(PARAMETERS)) {
    expect(() => parseConfig({ world: { [name]: most + 1 } })).toThrow(`config.world.${name} must be at most ${most}`);
    expect(() => parseConfig({ world: { [name]: least - 1 } })).toThrow(`must be at least ${least}`);
  }
  expect(() => parseConfig({ start: 0.5 })).toThrow('config.start must be a whole number');
});
