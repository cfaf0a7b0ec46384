import { expect, test } from 'vitest';
import { parseConfig } from '../../rules/config.ts';
import { World } from '../../rules/world.ts';
import { daylightAt, orbit } from './daylight.ts';
import { leafAt } from './leaf-life.ts';
import { paintBands, paintHeavens, RAIN_TICKS } from './sky.ts';
import { gaitOf, poseOf } from './traveller.ts';

const worldOf = () => new World(parseConfig({}), 'art');

test('a day starts at noon, and its light eases to a half at midnight and back', () => {
  expect([0, 0.25, 0.5, 0.75, 1].map((days) => daylightAt(days).light.toFixed(2)).join()).toBe(
    '1.00,0.75,0.50,0.75,1.00',
  );
  expect(daylightAt(0.02).light).toBeGreaterThan(0.99);
  expect([daylightAt(0).night, daylightAt(0.5).night]).toEqual([0, 1]);
});

test("the sun circles the screen's centre on an ellipse", () => {
  const [noon, dusk] = [orbit(0, 1280, 720), orbit(0.25, 1280, 720)];
  expect(noon.x).toBe(640);
  expect(noon.y).toBeLessThan(200);
  for (let phase = 0; phase < 1; phase += 0.05) {
    const { x, y } = orbit(phase, 1280, 720);
    expect(Math.hypot((x - 640) / (dusk.x - 640), (y - 360) / (noon.y - 360))).toBeCloseTo(1);
  }
});

test('clouds drift, a jump shakes rain from them, and stars come out at night', () => {
  const callsTo = (method, { ticks = 0, days = 0, sinceJump = RAIN_TICKS }) => {
    const calls = [];
    const record =
      (name) =>
      (...given) => {
        if (name === method) calls.push(given);
        return { addColorStop() {} };
      };
    const brush = new Proxy({}, { get: (_, name) => record(name) });
    const shot = {
      brush,
      world: worldOf(),
      width: 1280,
      height: 720,
      left: 0,
      top: 500,
      zoom: 1,
      ticks,
      parallax: true,
      horizon: 400,
      climate: { regions: { from: 'meadow', to: 'meadow', share: 0 } },
    };
    paintHeavens({ ...shot, daylight: daylightAt(days) }, { paintHalo() {} }, sinceJump);
    return calls;
  };
  expect(callsTo('roundRect', { ticks: 60 })[0][0]).toBeCloseTo(callsTo('roundRect', {})[0][0] - 11);
  expect(callsTo('lineTo', {})).toEqual([]);
  expect(callsTo('lineTo', { sinceJump: 30 }).length).toBeGreaterThan(20);
  expect(callsTo('fillRect', { days: 0.5 }).length).toBeGreaterThan(callsTo('fillRect', {}).length + 100);
});

test('bands of colour meet on whole device pixels, wherever their picture starts', () => {
  const [zoom, offset, edges] = [1.39, 0.4, []];
  const brush = { getTransform: () => ({ f: offset }), fillRect: (_x, y, _width, height) => edges.push(y, y + height) };
  paintBands({ brush, width: 560, height: 1212, zoom }, -2, 100, () => '#000000');
  expect(edges.length).toBeGreaterThan(20);
  for (const edge of edges) expect(edge * zoom + offset).toBeCloseTo(Math.round(edge * zoom + offset));
});

/** One whole life of a leaf, in tenths of a second, from when it is back in its place. */
function lifeOf(world, column, row) {
  const states = Array.from({ length: 1900 }, (_, tenth) => leafAt(world, column, row, tenth / 10));
  const births = states.flatMap(({ stage }, at) => (stage === 'hanging' && states[at - 1]?.stage === 'gone' ? at : []));
  const life = states.slice(births[0], births[1]);
  return { life, during: (wanted) => life.filter(({ stage }) => stage === wanted), reborn: states[births[1]] };
}

test.each([5, -40, 2_000_000_000])('a leaf in column %i hangs, falls, rests, fades and returns', (column) => {
  const world = worldOf();
  for (let height = 6; height < 18; height++) {
    const { ground } = world.column(column);
    const { life, during, reborn } = lifeOf(world, column, ground + height);
    const [hanging, falling, down, gone] = ['hanging', 'falling', 'down', 'gone'].map(during);
    expect(life).toEqual([...hanging, ...falling, ...down, ...gone]);
    expect(Math.abs(hanging.length - 275)).toBeLessThanOrEqual(246);
    expect(Math.abs(gone.length - 120)).toBeLessThanOrEqual(71);
    expect(down).toHaveLength(50);
    const swings = falling.map(({ x }) => x - hanging[0].x);
    expect(Math.min(Math.max(...swings), -Math.min(...swings))).toBeGreaterThan(10);
    expect(down[0].y).toBeCloseTo(ground * 30 + 3);
    expect({ ...down[49], opacity: 0 }).toEqual({ ...down[0], opacity: 0 });
    expect(down[25].opacity).toBeCloseTo(0.5, 1);
    expect([reborn.x, reborn.y]).toEqual([hanging[0].x, hanging[0].y]);
  }
});

test('a leaf tilts 15° each way in 2 seconds and flexes a tenth in 1, out of step with its neighbours', () => {
  const world = worldOf();
  const hanging = lifeOf(world, 3, 20).during('hanging');
  expect(Math.max(...hanging.map(({ tilt }) => tilt))).toBeCloseTo(15, 0);
  expect(Math.max(...hanging.map(({ flex }) => flex))).toBeCloseTo(0.1);
  expect(hanging[20].tilt).toBeCloseTo(-hanging[0].tilt);
  expect(hanging[10].flex).toBeCloseTo(0.1 - hanging[0].flex);
  expect(new Set([20, 21, 22].map((row) => Math.round(leafAt(world, 3, row, 0).tilt))).size).toBe(3);
});

test('standing, walking, jumping and flying each have their own pose', () => {
  const avatars = [
    { grounded: true, flying: false, vx: 0, vy: 0 },
    { grounded: true, flying: false, vx: -300, vy: 0 },
    { grounded: false, flying: false, vx: 0, vy: 300 },
    { grounded: false, flying: true, vx: 0, vy: 300 },
  ];
  expect(avatars.map(gaitOf)).toEqual(['standing', 'walking', 'jumping', 'flying']);
  expect(new Set(avatars.map((avatar) => JSON.stringify(poseOf(gaitOf(avatar), 1, avatar)))).size).toBe(4);
});
