import { describe, expect, test } from 'vitest';
import { practice, press } from '../../../../test/blocks.ts';
import { cellsOf, KINDS, moved, SHAPES, spawned } from './pieces.ts';
import { turned } from './well.ts';

const drawn = (cells) => {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const rows = [];
  for (let y = Math.max(...ys); y >= Math.min(...ys); y--) {
    let row = '';
    for (let x = Math.min(...xs); x <= Math.max(...xs); x++)
      row += cells.some((c) => `${c}` === `${x},${y}`) ? '#' : '.';
    rows.push(row);
  }
  return `${rows.join('/')}@${Math.min(...xs)},${Math.min(...ys)}`;
};

test.each([
  ['I', '####@3,20', '####@0,2 #/#/#/#@2,0 ####@0,1 #/#/#/#@1,0'],
  ['O', '##/##@4,20', '##/##@0,0 ##/##@0,0 ##/##@0,0 ##/##@0,0'],
  ['T', '.#./###@3,20', '.#./###@0,1 #./##/#.@1,0 ###/.#.@0,0 .#/##/.#@0,0'],
  ['S', '.##/##.@3,20', '.##/##.@0,1 #./##/.#@1,0 .##/##.@0,0 #./##/.#@0,0'],
  ['Z', '##./.##@3,20', '##./.##@0,1 .#/##/#.@1,0 ##./.##@0,0 .#/##/#.@0,0'],
  ['J', '#../###@3,20', '#../###@0,1 ##/#./#.@1,0 ###/..#@0,0 .#/.#/##@0,0'],
  ['L', '..#/###@3,20', '..#/###@0,1 #./#./##@1,0 ###/#..@0,0 ##/.#/.#@0,0'],
])('%s has the standard spawn place and rotations', (kind, spawn, rotations) => {
  expect(drawn(cellsOf(spawned(kind)))).toBe(spawn);
  expect(SHAPES[kind].map(drawn).join(' ')).toBe(rotations);
});

// The system's other published form: each rotation has five offsets, and a kick is the difference of two.
const pairs = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const OFFSETS = {
  common: ['0,0 0,0 0,0 0,0 0,0', '0,0 1,0 1,-1 0,2 1,2', '0,0 0,0 0,0 0,0 0,0', '0,0 -1,0 -1,-1 0,2 -1,2'].map(pairs),
  I: ['0,0 -1,0 2,0 -1,0 2,0', '-1,0 0,0 0,0 0,1 0,-2', '-1,1 1,1 -2,1 1,0 -2,0', '0,1 0,1 0,1 0,-1 0,2'].map(pairs),
};

function standardKicks(kind, from, to) {
  if (kind === 'O') return [[0, 0]];
  if ((from + 2) % 4 === to) return pairs('0,0 0,1 1,0 -1,0');
  const table = OFFSETS[kind] ?? OFFSETS.common;
  const kicks = table[from].map(([x, y], index) => [x - table[to][index][0], y - table[to][index][1]]);
  return kicks.map(([x, y]) => [x - kicks[0][0], y - kicks[0][1]]);
}

function solidExcept(...pieces) {
  const rows = Array.from({ length: 40 }, () => [...'##########']);
  for (const [x, y] of pieces.flatMap(cellsOf)) rows[y][x] = '.';
  return rows.map((row) => row.join(''));
}

describe.each(KINDS)('turning %s', (kind) => {
  const turns = [0, 1, 2, 3].flatMap((from) =>
    ['cw', 'flip', 'ccw'].map((turn, i) => [from, turn, (from + i + 1) % 4]),
  );

  test.each(turns)('from rotation %i by %s takes each offset, and the first of any two', (from, turn, to) => {
    const piece = { kind, rotation: from, x: 3, y: 8 };
    const targets = standardKicks(kind, from, to).map(([dx, dy]) => moved({ ...piece, rotation: to }, dx, dy));
    targets.forEach((target, kick) => {
      expect(turned(solidExcept(target), piece, turn)).toEqual({ piece: target, kick });
      for (const later of targets.slice(kick)) {
        expect(turned(solidExcept(target, later), piece, turn).kick).toBeLessThanOrEqual(kick);
      }
    });
    expect(turned(solidExcept(), piece, turn)).toBeUndefined();
  });
});

test('a run kicks off the wall and the floor, and refuses a turn with no room', () => {
  expect(press(practice('classic', 'I'), 'cw left*5 cw').view()).toMatchObject({ piece: { x: 0 }, kick: 2 });
  expect(press(practice('ultra', 'T'), 'sink flip').view()).toMatchObject({ piece: { rotation: 2, y: 0 }, kick: 1 });
  const shaft = press(practice('ultra', 'I', new Array(9).fill('#####.####')), 'cw sink');
  expect([shaft.apply('cw'), shaft.apply('ccw')]).toEqual(['illegal', 'illegal']);
});
