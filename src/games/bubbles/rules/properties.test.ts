import fc from 'fast-check';
import { expect, test } from 'vitest';
import { targetsByTracing } from '../../../../bench/baselines/bubbles.ts';
import { eventsOf, levelRun, shoot } from '../../../../test/bubbles.ts';
import { rebound } from './flight.ts';
import { boardOf } from './grid.ts';
import { targetsOn } from './reach.ts';
import { trace } from './tracer.ts';

const letters = (length) => fc.string({ unit: fc.constantFrom(...'bbggrro@~*#....'), maxLength: length, size: 'max' });
const levels = fc.constantFrom(6, 9, 12, 17).chain((width) =>
  fc.record({
    width: fc.constant(width),
    rows: fc.array(letters(width - 1), { maxLength: 9, size: 'max' }),
    line: fc.constantFrom(null, 14),
  }),
);
const aims = fc.record({ dx: fc.integer({ min: -300, max: 300 }), dy: fc.integer({ min: 1, max: 200 }) });
const volleys = fc.array(fc.record({ aim: aims, wait: fc.integer({ min: 6, max: 20 }) }), {
  minLength: 20,
  maxLength: 30,
});
const check = (property, numRuns) => fc.assert(property, { numRuns, seed: 1 });

const placed = (view) => {
  const { grid, kinds } = boardOf(view);
  return grid.cells.filter((_, cell) => kinds[cell] !== '.');
};
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const energy = (shots) => shots.reduce((sum, { vx, vy }) => sum + vx * vx + vy * vy, 0);

function everyTick(level, volley, inspect) {
  const run = levelRun(level);
  for (const { aim, wait } of volley) {
    run.apply(`fire ${aim.dx} ${aim.dy}`);
    for (let tick = 0; tick < wait && run.playing; tick++) {
      const [before, events] = [run.view(), eventsOf(run)];
      run.tick();
      inspect(before, run.view(), events);
    }
  }
}

test('after any landing every bubble is held, no cell took two, and the score is the bubbles removed', () => {
  let landings = 0;
  const inspect = (before, after, events) => {
    const landed = events.filter(({ type }) => type === 'land');
    if (landed.length === 0) return;
    landings += landed.length;
    const cells = placed(after);
    const held = cells.filter(({ row }) => row === 0);
    for (const cell of held) held.push(...cells.filter((near) => !held.includes(near) && distance(cell, near) < 2.01));
    expect(held).toHaveLength(cells.length);
    expect(boardOf(before).kinds[landed[0].shot.cell]).toBe('.');
    expect(after.score - before.score).toBe(placed(before).length + landed.length - cells.length);
  };
  check(
    fc.property(levels, volleys, (level, volley) => everyTick(level, volley, inspect)),
    60,
  );
  expect(landings).toBeGreaterThan(300);
});

test('no shot tunnels into a bubble or a wall, and collisions keep energy and upward momentum', () => {
  let collisions = 0;
  const upward = ({ flying }) => flying.reduce((sum, { vy }) => sum + vy, 0);
  const inspect = (before, after, events) => {
    const cells = placed(after);
    const inside = (shot) =>
      Math.abs(shot.x - after.width) > after.width - 1 + 1e-9 || cells.some((cell) => distance(cell, shot) < 2 - 1e-9);
    expect(after.flying.filter(inside)).toEqual([]);
    if (before.flying.length !== after.flying.length || !events.some(({ type }) => type === 'collide')) return;
    collisions++;
    expect(energy(after.flying)).toBeCloseTo(energy(before.flying), 6);
    expect(upward(after)).toBeCloseTo(upward(before), 6);
  };
  check(
    fc.property(levels, volleys, (level, volley) => everyTick(level, volley, inspect)),
    40,
  );
  expect(collisions).toBeGreaterThan(100);
});

test('a rebound keeps momentum both ways', () => {
  const speed = fc.double({ min: -1, max: 1, noNaN: true });
  check(
    fc.property(speed, speed, speed, speed, speed, (turn, ax, ay, bx, by) => {
      const touching = { x: 2 * Math.cos(turn * 3), y: 2 * Math.sin(turn * 3), vx: bx, vy: by };
      const [one, other] = rebound({ x: 0, y: 0, vx: ax, vy: ay }, touching);
      expect([one.vx + other.vx, one.vy + other.vy]).toEqual([expect.closeTo(ax + bx, 9), expect.closeTo(ay + by, 9)]);
    }),
    200,
  );
});

test("the guide's cell is the landing cell", () => {
  check(
    fc.property(levels, aims, (level, aim) => {
      const run = levelRun(level);
      const [{ cell }, events] = [trace(boardOf(run.view()), aim), eventsOf(run)];
      shoot(run, aim.dx, aim.dy);
      expect(events.find(({ type }) => type === 'land')?.shot.cell ?? null).toBe(cell);
    }),
    300,
  );
});

test('the table of aims finds what tracing each one finds', () => {
  check(
    fc.property(levels, (level) => {
      const board = boardOf(levelRun(level).view());
      expect(targetsOn(board)).toEqual(targetsByTracing(board));
    }),
    40,
  );
});
