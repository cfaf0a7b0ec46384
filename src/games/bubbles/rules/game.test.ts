import { describe, expect, test } from 'vitest';
import { eventsOf, levelRun, settle, shoot, trimmed } from '../../../../test/bubbles.ts';
import { Recorder } from '../../../runs/run.ts';
import { bubbles } from './game.ts';
import { boardOf, cellAt, gridOf } from './grid.ts';
import { completeLevel } from './level.ts';
import { snap } from './tracer.ts';

/** Seven wide, so a shot straight up meets this column head on. It ends in row `rows - 1`. */
const column = (rows) => Array.from({ length: rows }, (_, row) => (row % 2 ? '..#' : '...#'));

function dealt(level, count) {
  const run = levelRun({ ...level, line: null });
  let letters = '';
  for (; letters.length < count; run.tick(6)) {
    letters += run.view().queue[0];
    run.apply('fire 0 1');
  }
  return letters;
}

describe('the board', () => {
  test('odd rows are one shorter, and short rows are padded', () => {
    expect(completeLevel({ rows: ['bb', 'r'] })).toEqual({
      rows: ['bb..........', 'r..........'],
      width: 12,
      line: 12,
      shots: 1000,
      deal: 'board',
      queue: '',
    });
  });

  test.each([
    [{ width: 5 }, /width must be at least 6/],
    [{ width: 18 }, /width must be at most 17/],
    [{ line: 3 }, /line must be at least 4/],
    [{ line: 15 }, /line must be at most 14/],
    [{ shots: 1001 }, /shots must be at most 1000/],
    [{ rows: Array(15).fill('') }, /at most 14 items/],
    [{ rows: ['b', 'bbbbbbbbbbbb'] }, /rows\[1\] has 12 cells/],
    [{ rows: ['bx'] }, /rows\[0\] holds "x"/],
    [{ rows: column(5), line: 4 }, /rows\[4\] is past the line/],
    [{ queue: 'b@' }, /queue holds "@"/],
    [{ queue: 'b'.repeat(201) }, /at most 200 characters/],
  ])('%j is refused by name', (level, message) => {
    expect(() => levelRun({ rows: [], ...level })).toThrow(message);
  });

  test('cells have their centres, and neighbours are the cells 2 apart', () => {
    const { cells } = gridOf(12, 9);
    expect(cells[cellAt(12, 4, 5)]).toMatchObject({ x: 11, y: expect.closeTo(7.928, 3) });
    expect(cells[cellAt(12, 8, 11)]).toMatchObject({ x: 23, y: expect.closeTo(14.856, 3) });
    for (const { x, y, neighbours } of cells) {
      const near = [...cells.keys()].filter((at) => Math.abs(Math.hypot(cells[at].x - x, cells[at].y - y) - 2) < 1e-9);
      expect(neighbours).toEqual(near);
    }
  });

  test('every kind can be placed', () => {
    expect(levelRun({ rows: ['bgorpycw@~*#'] }).view().rows[0]).toBe('bgorpycw@~*#');
  });

  test("without a line the grid ends at row 8, or at the design's last row", () => {
    expect(levelRun({ rows: ['b'], line: null }).view().rows).toHaveLength(9);
    expect(levelRun({ rows: column(11), line: null }).view().rows).toHaveLength(11);
  });

  test('a random board is full, has four colours, and about one special in twenty', () => {
    const boards = Array.from({ length: 100 }, (_, seed) => Recorder.start(bubbles, { mode: 'random' }, `${seed}`));
    for (const run of boards)
      expect(trimmed(run.view().rows)).toMatch(/^([bgor@~*#]{12}\/[bgor@~*#]{11}\/){4}[^.]{12}$/);
    const specials = boards.flatMap(
      (run) =>
        run
          .view()
          .rows.join('')
          .match(/[@~*#]/g) ?? [],
    );
    expect(specials.length / 10_400).toBeCloseTo(0.05, 2);
    expect(new Set(specials).size).toBe(4);
  });
});

describe('ammunition', () => {
  test("four are dealt, the level's queue first, and firing moves them up at once", () => {
    const run = levelRun({ rows: ['b'], queue: 'rgoyp' });
    expect(run.view().queue).toBe('rgoy');
    run.apply('fire 0 1');
    expect(run.view()).toMatchObject({ queue: 'goyp', flying: [{ colour: 'r' }], fired: 1, shotsLeft: 999 });
  });

  test('the queue drains at the limit, and the game is lost once the last shot is at rest', () => {
    const run = levelRun({ rows: ['b'], shots: 5, queue: 'rgoyp' });
    expect([1, 2, 3, 4].map(() => shoot(run).view().queue)).toEqual(['goyp', 'oyp', 'yp', 'p']);
    run.apply('fire 0 1');
    run.tick(6);
    expect(run.apply('fire 0 1')).toBe('illegal');
    expect(settle(run).status()).toMatchObject({ outcome: 'lost', value: null, reason: 'There are no shots left.' });
  });

  test('colours come evenly from the board, or from the first four and the design', () => {
    const rows = ['p..#..y', ...column(9).slice(1)];
    const fromBoard = dealt({ rows, width: 7 }, 400);
    expect(new Set(fromBoard)).toEqual(new Set('py'));
    expect(Math.abs(fromBoard.replaceAll('y', '').length - 200)).toBeLessThan(30);
    expect(new Set(dealt({ rows, width: 7, deal: 'any' }, 100))).toEqual(new Set('bgorpy'));
    expect(new Set(dealt({ rows: column(9), width: 7 }, 100))).toEqual(new Set('bgor'));
  });

  test('a dealt bubble keeps its colour when that colour leaves the board', () => {
    const run = shoot(levelRun({ rows: ['r..bb..'], width: 7, queue: 'bbbbb' }));
    expect(run.view().queue).toBe('bbbb');
    run.apply('fire 0 1');
    expect(run.view().queue).toBe('bbbr');
  });
});

describe('aiming and flight', () => {
  test.each([
    ['fire 0 0', 'illegal'],
    ['fire 3 -1', 'illegal'],
    ['fire 10001 1', 'malformed'],
    ['fire 0.5 1', 'malformed'],
    ['fire 1', 'malformed'],
    ['fire -10000 10000', undefined],
  ])('%s gives %s', (input, refusal) => {
    expect(levelRun({ rows: [] }).apply(input)).toBe(refusal);
  });

  test('a flat aim is clamped to 85°, and one shot leaves in six ticks', () => {
    const run = levelRun({ rows: [] });
    run.apply('fire -10000 1');
    const [{ vx, vy }] = run.view().flying;
    expect((Math.atan2(vx, -vy) * 180) / Math.PI).toBeCloseTo(-85, 9);
    run.tick(5);
    expect(run.apply('fire 0 1')).toBe('illegal');
    run.tick();
    expect(run.apply('fire 0 1')).toBeUndefined();
  });

  test('a shot leaves the cannon at 31.25 a second, and a wall reflects it', () => {
    const run = levelRun({ rows: [] });
    run.apply('fire 4 3');
    expect(run.view().flying).toMatchObject([{ x: 12, y: 28.25, vx: expect.closeTo(25), vy: expect.closeTo(-18.75) }]);
    run.tick(36);
    expect(run.view().flying).toMatchObject([
      { x: expect.closeTo(19), y: expect.closeTo(17), vx: expect.closeTo(-25) },
    ]);
  });

  test('shots that overlap at the cannon pass through each other', () => {
    const run = levelRun({ rows: [], width: 6 });
    const events = eventsOf(run);
    run.apply('fire 100 1');
    run.tick(17);
    run.apply('fire 100 1');
    run.tick(10);
    expect(events.map(({ type }) => type)).toEqual(['fire', 'bounce', 'fire', 'bounce']);
  });

  test('two shots rebound, and one that is knocked to the floor vanishes', () => {
    const run = levelRun({ rows: [] });
    const events = eventsOf(run);
    run.apply('fire 100 1');
    run.tick(10);
    run.apply('fire 100 1');
    const { rows } = settle(run).view();
    expect(events.some(({ type }) => type === 'collide')).toBe(true);
    expect(events.filter(({ type }) => type === 'miss')).toMatchObject([{ at: { y: expect.closeTo(29) } }]);
    expect(rows.join('').replaceAll('.', '')).toHaveLength(1);
  });

  test('a shot that is still flying after 15 seconds falls', () => {
    const state = bubbles.start(bubbles.parseConfig({ level: { rows: [] } }), 'a');
    bubbles.apply(state, 'fire 0 1');
    const [shot] = state.flying;
    state.flying = [{ ...shot, leg: { ...shot.leg, vy: 0 }, contact: { with: 'floor', after: Infinity } }];
    for (let tick = 1; tick < 900; tick++) bubbles.tick(state);
    expect(state.flying).toHaveLength(1);
    bubbles.tick(state);
    expect(state.flying).toEqual([]);
  });

  test('a shot stops at the ceiling, a graze stops it too, and ties go up, then left', () => {
    expect(trimmed(shoot(levelRun({ rows: [], queue: 'r' })).view().rows)).toBe('.....r');
    expect(trimmed(shoot(levelRun({ rows: ['....b', '....b'], queue: 'r' })).view().rows)).toBe('....b/....br');
    expect(snap(boardOf({ rows: ['b'], width: 6 }, 3), { x: 2.5, y: 1 + Math.sqrt(3) / 2 })).toBe(1);
  });

  test('a cell must be near and must hold', () => {
    const board = boardOf({ rows: ['b'], width: 6 }, 3);
    expect(snap(board, { x: 8, y: 2.7 })).toBeNull();
    expect(snap(board, { x: 2, y: 2.7 })).toBe(6);
  });

  test('a shot with no cell falls, and triggers nothing', () => {
    const run = levelRun({ rows: [...column(8), '...@'], width: 7, line: null });
    const { rows } = run.view();
    expect(shoot(run).view()).toMatchObject({ rows, score: 0, flying: [] });
  });
});

describe('endings', () => {
  test('bubbles in mid-air fall and score at the start', () => {
    expect(levelRun({ rows: ['b', '', '..rr@'] }).view()).toMatchObject({ score: 3, queue: 'bbbb' });
  });

  test('a bubble that stays past the line loses, and nothing can be fired afterwards', () => {
    const run = shoot(levelRun({ rows: ['b..#', ...column(5).slice(1)], width: 7, line: 5 }));
    expect(run.status()).toMatchObject({ outcome: 'lost', reason: 'A bubble stayed past the red line.' });
    expect(run.apply('fire 0 1')).toBe('finished');
  });

  test('one that bursts there does not', () => {
    const run = shoot(levelRun({ rows: ['r..#', '..#', '...#', '..b', '...b'], width: 7, line: 5, queue: 'b' }));
    expect(run.status()).toMatchObject({ outcome: 'playing', score: 3 });
  });

  test('only indestructibles left is a win, even with the last shot, and is worth its shots', () => {
    const run = shoot(levelRun({ rows: ['#..bb'], width: 7, shots: 1 }));
    expect(run.status()).toMatchObject({ outcome: 'won', score: 3, value: 1, reason: 'Cleared in 1 shot.' });
  });

  test('a level with nothing to clear runs normally and cannot be won', () => {
    const run = levelRun({ rows: ['#', '', '...b'], queue: 'rrr' });
    for (const _ of 'rrr') shoot(run);
    expect(trimmed(run.view().rows)).toBe('#');
    expect(run.status()).toMatchObject({ outcome: 'playing', score: 4 });
  });
});
