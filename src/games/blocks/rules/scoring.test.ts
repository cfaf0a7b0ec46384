import { expect, test } from 'vitest';
import { locked, practice, press, repeated } from '../../../../test/blocks.ts';
import { modernPoints } from './scoring.ts';

const DOUBLE_SLOT = ['####......', '###...####', '####.#####'];
const SPIN_IN = 'cw sink cw drop';
const QUAD = repeated('#####.####', 4);
const ultra = (queue, rows) => practice('ultra', queue, rows);

test('a T that turns into three corners is a spin, also after a drop of no rows or by the lock delay', () => {
  expect(locked(ultra('T', DOUBLE_SLOT), SPIN_IN)).toMatchObject({ spin: 'full', rows: 2, points: 1200 });
  const waited = press(ultra('T', DOUBLE_SLOT), 'cw sink cw');
  waited.tick(30);
  expect(waited.view().tally).toMatchObject({ spins: 1, doubles: 1 });
});

test('it is no spin without a last turn, with two corners, with another piece, or in classic', () => {
  expect(locked(ultra('T', DOUBLE_SLOT), 'cw drop')).toMatchObject({ spin: 'none', rows: 1 });
  expect(locked(ultra('T', DOUBLE_SLOT), 'cw sink drop').spin).toBe('none');
  expect(locked(ultra('T', DOUBLE_SLOT.slice(1)), SPIN_IN)).toMatchObject({ spin: 'none', rows: 2 });
  expect(locked(ultra('O', DOUBLE_SLOT), 'sink cw drop').spin).toBe('none');
  expect(locked(practice('classic', 'T', DOUBLE_SLOT), SPIN_IN)).toMatchObject({ spin: 'none', points: 430 });
});

test('with a corner open beside its point it is a mini, and the wall counts as corners', () => {
  const mini = locked(ultra('T', ['.#########']), 'left*3 sink cw drop');
  expect(mini).toMatchObject({ spin: 'mini', rows: 1, points: 200 });
});

test('the fifth offset makes it full, even with a corner open beside its point', () => {
  const triple = ['##........', '#.........', '#.########', '#..#######', '#.########'];
  expect(locked(ultra('T', triple), 'sink left*2 cw drop')).toMatchObject({ spin: 'full', rows: 3, points: 1600 });
  const open = triple.with(4, '#..#######');
  expect(locked(ultra('T', open), 'sink left*2 cw drop')).toMatchObject({ spin: 'full', rows: 2, points: 1200 });
});

test.each([
  ['none', false, [0, 100, 300, 500, 800]],
  ['mini', false, [100, 200, 400]],
  ['full', false, [400, 800, 1200, 1600]],
  ['none', true, [0, 900, 1500, 2300, 2800]],
])('the points for spin %s, emptying the well %s', (spin, perfect, points) => {
  expect(points.map((_, rows) => modernPoints({ rows, spin, perfect, backToBack: false, combo: 1 }))).toEqual(points);
});

test('back to back lasts over locks that clear nothing, and joins spins to quads', () => {
  const run = ultra('TOI', [...DOUBLE_SLOT, ...QUAD]);
  expect(locked(run, SPIN_IN).points).toBe(1200);
  locked(run, 'left*4 drop');
  expect(locked(run, 'cw drop')).toMatchObject({ backToBack: true, points: 1200 });
});

test('a plain clear ends the chain', () => {
  const run = ultra('III', ['#.........', ...QUAD, '#########.', ...QUAD]);
  locked(run, 'cw drop');
  expect(run.view().backToBack).toBe(true);
  expect(locked(run, 'cw right*4 drop')).toMatchObject({ rows: 1, points: 150 });
  expect(locked(run, 'cw drop')).toMatchObject({ rows: 4, backToBack: false, points: 900 });
});

test('a combo grows by 50 times the level, and ends with a lock that clears nothing', () => {
  const run = practice('marathon', 'OOOOO', ['#.........', ...repeated('####..####', 8)]);
  run.state.lines = 10;
  run.state.level = 2;
  expect(['drop', 'drop', 'drop', 'right*4 drop', 'drop'].map((script) => locked(run, script).points)).toEqual([
    600, 700, 800, 0, 600,
  ]);
  expect(run.view().tally).toMatchObject({ doubles: 4, bestCombo: 3 });
});

test('down earns 1 a row and drop 2, at any level', () => {
  const run = practice('marathon', 'O');
  run.state.level = 9;
  expect(press(run, 'down*4 drop').status().score).toBe(4 + 2 * 15);
});

test('a back-to-back quad that empties the well, second in a combo, is 1200 + 3200 + 50', () => {
  const run = ultra('II', [...QUAD, ...QUAD]);
  expect([locked(run, 'cw drop').points, locked(run, 'cw drop').points]).toEqual([800, 4450]);
  expect(run.view().tally).toMatchObject({ quads: 2, backToBacks: 1, perfectClears: 1 });
});
