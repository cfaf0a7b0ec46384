import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pepse } from './game.ts';

/** A run on land of our own: `top` gives a column's height in blocks, and `fruit` its rows. */
function staged({ mode = 'roam', top = (_) => 0, fruit = (_) => [] } = {}) {
  const state = pepse.start(pepse.parseConfig({ mode, world: { hillHeight: 0 } }), 'staged');
  state.world.column = (column) => ({
    column,
    ground: top(column),
    top: top(column),
    leaves: [],
    fruit: fruit(column),
  });
  const events = [];
  /** Takes inputs, and numbers of ticks to let pass. */
  const play = (...steps) => {
    for (const step of steps) {
      if (typeof step === 'string') expect(pepse.apply(state, step)).toBeUndefined();
      else for (let tick = 0; tick < step; tick++) pepse.tick(state, (event) => events.push(event));
    }
    return pepse.observe(state).avatar;
  };
  return { state, play, events, view: () => pepse.observe(state) };
}

const ticksUntil = (play, done) => {
  let ticks = 1;
  while (!done(play(1))) expect(ticks++).toBeLessThan(1000);
  return ticks;
};

describe('moving', () => {
  test('it walks at 300 a second for free, and faces that way', () => {
    const { play } = staged();
    expect(play('+right', 60)).toMatchObject({ x: 315, y: 0, vx: 300, energy: 100, facing: 1 });
    expect(play('+left', 6)).toMatchObject({ x: 285, facing: -1 });
    expect(play('-left', '-right', 6)).toMatchObject({ x: 285, vx: 0, facing: -1 });
  });

  test('a jump leaves at 300 a second for free, against a gravity of 500', () => {
    const { play } = staged();
    expect(play('+jump', 1)).toMatchObject({ y: 5, vy: 300 });
    expect(play(36)).toMatchObject({ y: 92.5, vy: 0, energy: 100 });
    expect(play(100)).toMatchObject({ y: 0, grounded: true });
  });

  test('a fall is at most 600 a second', () => {
    const { play } = staged({ top: (column) => (column > 0 ? -100 : 0) });
    expect(play('+right', 120).vy).toBe(-600);
  });

  test('a tap shorter than a tick counts', () => {
    expect(staged().play('+jump', '-jump', 1).y).toBe(5);
    expect(staged().play('+fly', '-fly', 1)).toMatchObject({ y: 5, energy: 99.5 });
    expect(staged().play('+left', '-left', 9).x).toBe(10);
  });

  test.each([
    [6, true],
    [7, false],
  ])('a jump pressed %i ticks before landing or after an edge counts: %s', (slack, counts) => {
    const first = staged();
    first.play('+jump');
    const airTime = ticksUntil(first.play, ({ grounded }) => grounded);
    expect(staged().play('+jump', '-jump', airTime - slack, '+jump', slack + 1).vy === 300).toBe(counts);

    const { play } = staged({ top: (column) => (column > 0 ? -20 : 0) });
    play('+right');
    ticksUntil(play, ({ grounded }) => !grounded);
    expect(play(slack, '+jump', 1).vy === 300).toBe(counts);
  });

  test('there is no second jump in the air', () => {
    expect(staged().play('+jump', '-jump', 2, '+jump', 1).vy).toBeLessThan(300);
  });

  test('a step of one block is walked up, and one of two is a wall', () => {
    const { play } = staged({ top: (column) => (column > 5 ? 3 : column > 2 ? 1 : 0) });
    expect(play('+right', 20)).toMatchObject({ x: 115, y: 30, grounded: true });
    expect(play(60)).toMatchObject({ x: 165, y: 30, vx: 0 });
  });

  test('flight rises at 300 a second, is steered, and costs half a point a tick, which a surface gives back', () => {
    const { play, events } = staged();
    expect(play('+fly', '+left', 60)).toMatchObject({ x: -285, y: 300, energy: 70, flying: true });
    expect(play(140)).toMatchObject({ y: 1000, energy: 0 });
    expect(play(1).vy).toBeLessThan(300);
    play('-fly');
    ticksUntil(play, ({ grounded }) => grounded);
    expect(play(19).energy).toBe(10);
    expect(play(500).energy).toBe(100);
    expect(events.map(({ type }) => type)).toEqual(['take-off', 'exhausted', 'land']);
  });

  test('a trunk is solid and can be stood on, while leaves are not', () => {
    const state = pepse.start(pepse.parseConfig({ world: { hillHeight: 0 } }), 'trunk');
    const { column, trunk } = pepse.observe(state).columns.find((each) => each.column > 0 && each.trunk > 0);
    const until = (done, ...inputs) => {
      for (const input of inputs) pepse.apply(state, input);
      ticksUntil(() => pepse.tick(state) ?? pepse.observe(state).avatar, done);
      return pepse.observe(state).avatar;
    };
    expect(until(({ vx }) => vx === 0, '+right').x).toBe(column * 30 - 15);
    until(({ vx }) => vx > 0, '+fly');
    expect(until(({ grounded }) => grounded, '-fly', '-right').y).toBe(trunk * 30);
  });

  test('other inputs are malformed', () => {
    const { state } = staged();
    for (const input of ['left', '+up', '+', ' +left']) expect(pepse.apply(state, input)).toBe('malformed');
  });

  test('no inputs put the avatar inside anything solid, near or far', () => {
    const steps = fc.array(fc.tuple(fc.nat(3), fc.nat(25)), { minLength: 40, maxLength: 80 });
    const starts = fc.constantFrom(0, -77, 2_000_000_000, -2_000_000_000);
    const worlds = fc.constantFrom({}, { hillHeight: 200, treeDensity: 200 });
    fc.assert(
      fc.property(fc.string(), starts, worlds, steps, (seed, start, world, script) => {
        const state = pepse.start(pepse.parseConfig({ start, world }), seed);
        return script.every(([pick, wait]) => {
          pepse.apply(state, pepse.moves(pepse.observe(state))[pick]);
          return Array.from({ length: wait }).every(() => {
            pepse.tick(state);
            const { avatar, columns } = pepse.observe(state);
            const under = columns.filter(({ column }) => Math.abs(column * 30 + 15 - avatar.x) < 30);
            return under.length > 0 && under.every(({ ground, trunk }) => avatar.y >= (ground + trunk) * 30);
          });
        });
      }),
      { seed: 1 },
    );
  });
});

describe('fruit and modes', () => {
  const ladder = (column) => (column === 0 ? [4, 7, 10, 13, 16, 19] : []);

  test('fruit restores 10 energy, and in a roam regrows after 30 seconds and scores nothing', () => {
    const { play, view, state } = staged({ fruit: (column) => (column === 0 ? [10] : []) });
    play('+fly');
    const ticks = ticksUntil(play, () => view().fruit.length === 0);
    expect(view().avatar.energy).toBe(110 - ticks / 2);
    play('-fly', 1799);
    expect(view()).toMatchObject({ fruit: [], regrowing: [{ x: 15, y: 315, ticks: 1 }] });
    play(1);
    expect(view()).toMatchObject({ fruit: [{ x: 15, y: 315 }], regrowing: [] });
    play(20_000);
    expect(pepse.status(state)).toMatchObject({ outcome: 'playing', score: 0, value: null });
  });

  test('a harvest lasts three days, its fruit stays picked, and its value is its score', () => {
    const { play, view, state } = staged({ mode: 'harvest', fruit: ladder });
    play('+fly', 120, '-fly', 5279);
    expect(view().fruit).toEqual([]);
    expect(pepse.status(state)).toMatchObject({ outcome: 'playing', value: null });
    play(1);
    expect(pepse.status(state)).toMatchObject({ outcome: 'ended', ticks: 5400, score: 20, value: 20 });
    expect(pepse.apply(state, '+left')).toBe('finished');
  });

  test('only in a harvest does gliding cost, and a plain jump never', () => {
    expect(staged().play('+fly', 10, '-fly', 30).energy).toBe(95);
    expect(staged({ mode: 'harvest' }).play('+fly', 10, '-fly', 30).energy).toBe(80);
    expect(staged({ mode: 'harvest' }).play('+jump', 40).energy).toBe(100);
  });

  test('a chain scores 1, 2, 3, 4 and then 5 each, until landing', () => {
    const { play, events, view } = staged({
      mode: 'harvest',
      fruit: (column) => (column === 10 ? [0] : ladder(column)),
    });
    play('+fly', 120, '-fly', 300, '+right', 80);
    expect(events.flatMap(({ points }) => points ?? [])).toEqual([1, 2, 3, 4, 5, 5, 1]);
    expect(view()).toMatchObject({ chain: 0, longestChain: 6, harvested: 7, score: 21 });
  });
});
