import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { copyRider, pickFruit, ride, riderAt, topSpeed } from './rider.ts';
import { heightOn, Track } from './track.ts';

/** So long that it is straight where it is ridden, round its middle at 0. */
function ramp(degrees, more = {}) {
  const [reach, rise] = [1e7, (1e7 * Math.tan((degrees * Math.PI) / 180)) / 1.5];
  const slope = {
    from: { x: -reach, y: -rise },
    to: { x: reach, y: rise },
    drag: 0.15,
    water: null,
    fruit: [],
    ...more,
  };
  return { slopeAt: () => slope };
}

const riderWith = (fields) => ({ ...riderAt(ramp(0), 0), ...fields });

function after(ticks, rider, course, diving) {
  for (let tick = 0; tick < ticks; tick++) ride(rider, course, diving);
  return rider;
}

/** Touches down in the next tick, at `heading` degrees and a speed of 500. */
function land({ slope, heading, water = null, ...fields }) {
  const [vx, vy] = [500 * Math.cos((heading * Math.PI) / 180), 500 * Math.sin((heading * Math.PI) / 180)];
  const rider = riderWith({ y: -30, vx, vy: vy + 2000 / 60, aloft: 20, energy: 50, chain: 2, ...fields });
  const landing = ride(rider, ramp(slope, { water }), true);
  return { landing, ...rider, speed: Math.hypot(rider.vx, rider.vy) };
}

test('a rider starts at 300 with 100 energy, and never goes below 150', () => {
  expect(riderAt(ramp(0), 0)).toMatchObject({ vx: 300, energy: 100, chain: 0 });
  expect(after(120, riderWith({}), ramp(30), true).vx).toBe(150);
});

test('gravity is 500, and 2,000 in a dive', () => {
  const lost = (diving) => 600 - after(12, riderWith({ y: 900, vy: 600 }), ramp(0), diving).vy;
  expect(lost(false)).toBeCloseTo(100);
  expect(lost(true)).toBeCloseTo(400);
});

test('the ground keeps only the speed along it', () => {
  const { vx, vy } = after(1, riderWith({ vx: 400, vy: -300 }), ramp(0), true);
  expect([vx, vy]).toEqual([399, 0]);
});

test('drag is 0.15 of the speed, and 2 in a pond', () => {
  expect(after(60, riderWith({ vx: 600 }), ramp(0), false).vx).toBeCloseTo(600 * Math.exp(-0.15), 0);
  expect(after(1, riderWith({ vx: 600 }), ramp(0, { water: 10 }), false).vx).toBeCloseTo(580);
});

test('a crest launches a quick rider, and not a slow one', () => {
  const track = new Track('crest', 100);
  const aloft = (vx) => after(10, { ...riderAt(track, 0), vx }, track, false).aloft;
  expect([aloft(150), aloft(700)]).toEqual([0, 10]);
});

describe('gliding', () => {
  const falling = (fields) => riderWith({ y: 5000, vy: -600, aloft: 30, ...fields });

  test('eases the fall back to 120 and adds 400 a second, for half an energy a tick', () => {
    const rider = after(54, falling({}), ramp(0), false);
    expect(rider).toMatchObject({ gliding: true, energy: 73 });
    expect(rider.vx).toBeCloseTo(660);
    expect(rider.vy).toBeCloseTo(-121.6, 1);
  });

  test('needs the button let go, a fall of over 120, and energy', () => {
    const glides = (fields, diving = false) => after(1, falling(fields), ramp(0), diving).gliding;
    expect([glides({}, true), glides({ vy: -120 }), glides({ energy: 0 }), glides({ vy: -121 })]).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test.each([0, 3, 5])('stops gaining at the top speed of a chain of %i', (chain) => {
    expect(after(180, falling({ chain }), ramp(0), false).vx).toBe(700 + 100 * chain);
  });
});

describe('a landing', () => {
  test('that is perfect keeps all speed, and adds 60, 10 energy and a link', () => {
    const landed = land({ slope: -20, heading: -49 });
    expect(landed).toMatchObject({ landing: 'perfect', energy: 60, chain: 3, aloft: 0 });
    expect(landed.speed).toBeCloseTo(560 * (1 - 0.15 / 60));
    expect(land({ slope: -20, heading: -30, chain: 5, energy: 95 })).toMatchObject({ chain: 5, energy: 100 });
  });

  test.each([
    ['fair', 2, { slope: -20, heading: -51 }],
    ['fair', 2, { slope: -20, heading: -64 }],
    ['hard', 0, { slope: -20, heading: -66 }],
    ['uphill', 0, { slope: 2, heading: -5 }],
    ['wet', 0, { slope: -20, heading: -25, water: 50 }],
    [undefined, 2, { slope: 20, heading: -40, aloft: 19 }],
  ])('that is %s leaves a chain of 2 at %i', (landing, chain, flight) => {
    expect(land(flight)).toMatchObject({ landing, chain, energy: 50 });
  });
});

test('a fruit gives 10 energy, once', () => {
  const [course, rider] = [ramp(0, { fruit: [{ x: 40, y: 30 }] }), riderWith({ energy: 50 })];
  expect(pickFruit({ ...rider, y: 60 }, course)).toBeUndefined();
  expect([pickFruit(rider, course), pickFruit(rider, course)]).toEqual([{ x: 40, y: 30 }, undefined]);
  expect(rider.energy).toBe(60);
});

test('at any speed and place, a rider never passes through the ground or sticks', () => {
  const start = fc.record({
    seed: fc.string(),
    hills: fc.integer({ min: 0, max: 200 }),
    x: fc.integer({ min: -6e10, max: 6e10 }),
    height: fc.nat(3000),
    vx: fc.integer({ min: 150, max: 20_000 }),
    vy: fc.integer({ min: -20_000, max: 3000 }),
    chain: fc.nat(5),
  });
  const presses = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 10, maxLength: 20 });
  const property = fc.property(start, presses, ({ seed, hills, x, height, ...motion }, lengths) => {
    const track = new Track(seed, hills);
    const rider = { ...riderAt(track, x), ...motion };
    rider.y += height;
    const faults = [];
    lengths.forEach((ticks, index) => {
      for (let tick = 0; tick < ticks; tick++) {
        const before = copyRider(rider);
        ride(rider, track, index % 2 === 0);
        const isAbove = rider.y >= heightOn(track.slopeAt(rider.x), rider.x);
        const isTooFast = rider.aloft === 0 && rider.vx > topSpeed(rider.chain);
        if (!isAbove || !(rider.x - before.x > 2.49) || isTooFast || rider.energy < 0)
          faults.push([before, copyRider(rider)]);
      }
    });
    expect(faults).toEqual([]);
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
});
