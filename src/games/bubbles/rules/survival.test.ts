import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../core/message.ts';
import { Random } from '../../../core/random.ts';
import { bubblesCoach } from '../coach/coach.ts';
import { bubblesJudge } from '../coach/judge.ts';
import { bubbles } from './game.ts';
import { boardOf } from './grid.ts';
import { pressureLimit } from './pressure.ts';
import { aimAt } from './reach.ts';
import { tallyOf, tallyShot } from './survival.ts';
import { drawSurvivalRow } from './survival-rows.ts';
import { inputFor, trace } from './tracer.ts';

const fresh = (seed = 'a') => bubbles.start({ mode: 'survival' }, seed, 1);
const FULL = ['bgbgbgbgbgbg', 'opopopopopo', 'bgbgbgbgbgbg'];
/** A shot straight up lands under the middle of this column. */
const column = (kinds) => [...kinds].map((kind) => `.....${kind}`);

function staged(rows, queue, fields = {}) {
  const state = fresh();
  return { ...state, board: boardOf({ rows, width: 12 }, 13), magazine: { ...state.magazine, queue }, ...fields };
}

function shoot(state, input = 'fire 0 1') {
  const events = [];
  expect(bubbles.apply(state, input)).toBeUndefined();
  while (state.flying.length > 0 || (!state.ending && state.ticks < state.readyAt))
    bubbles.tick(state, (event) => events.push(event));
  return { ...bubbles.observe(state), events };
}

const removal = (burst, dropped) => ({ removed: burst + dropped, fallen: Array.from({ length: dropped }) });
const count = (rows) => rows.join('').replaceAll('.', '').length;

test('it opens with five rows of four colours, 12 wide, with the line at 12', () => {
  const view = bubbles.observe(fresh());
  expect(view).toMatchObject({ width: 12, line: 12, pressure: 0, pressureLimit: 8, rowIn: 8, streak: 0, score: 0 });
  expect(view.rows.slice(0, 5).join('')).toMatch(/^[bgor]{58}$/);
  expect(count(view.rows)).toBe(58);
});

test('one shot flies at a time, and a swap trades the first two bubbles', () => {
  const state = staged(FULL, 'rgbo');
  bubbles.apply(state, 'swap');
  expect(state.magazine.queue).toBe('grbo');
  bubbles.apply(state, 'fire 0 1');
  for (let tick = 0; tick < 10; tick++) bubbles.tick(state);
  expect(bubbles.apply(state, 'fire 0 1')).toBe('illegal');
  expect(bubbles.moves(bubbles.observe(state))).toEqual(['swap']);
});

test('the cannon fires by itself after 8 seconds', () => {
  const state = fresh();
  for (let tick = 1; tick < 480; tick++) bubbles.tick(state);
  expect(bubbles.observe(state)).toMatchObject({ fired: 0, fireIn: 1 });
  bubbles.tick(state);
  expect(state.fired).toBe(1);
});

describe('pressure and streaks', () => {
  test('the limit falls from 8 to 3, by one every 20 shots', () => {
    expect([1, 19, 20, 99, 100, 5000].map(pressureLimit)).toEqual([8, 8, 7, 4, 3, 3]);
  });

  test.each([
    [{ pressure: 2, streak: 3 }, removal(0, 0), { pressure: 3, streak: 0, points: 0, isRowDue: false }],
    [{ pressure: 2, streak: 0 }, removal(3, 1), { pressure: 3, streak: 1, points: 50 }],
    [{ pressure: 4, streak: 2 }, removal(4, 5), { pressure: 3, streak: 3, points: 420, relief: 2 }],
    [{ pressure: 1, streak: 5 }, removal(3, 20), { pressure: 0, streak: 5, points: 2150, relief: 2 }],
    [{ pressure: 7, streak: 0 }, removal(3, 0), { pressure: 0, isRowDue: true }],
    [{ pressure: 7, streak: 0 }, removal(3, 2), { pressure: 7, isRowDue: false }],
  ])('from %j', (before, landing, expected) => expect(tallyOf(before, landing, 1)).toMatchObject(expected));

  test('what is over the limit stays', () => {
    expect(tallyOf({ pressure: 7, streak: 0 }, removal(0, 0), 20)).toMatchObject({ pressure: 1, isRowDue: true });
  });

  test('a real shot scores by its streak, and a due row pushes the board down', () => {
    const view = shoot(staged([...FULL, ...column('rr')], 'rbbb', { streak: 1, pressure: 7 }));
    expect(view).toMatchObject({ score: 60, streak: 2, pressure: 0, newRows: 1, shifted: true });
    expect(view.rows.slice(1, 4)).toEqual(FULL);
  });

  test('rows also enter while fewer than 24 bubbles remain, so the board is never cleared', () => {
    const view = shoot(staged(column('rr'), 'rbbb'));
    expect(view).toMatchObject({ ending: null, newRows: 3, pressure: 1 });
    expect(count(view.rows)).toBe(34);
  });

  test('but those never push a bubble past the line', () => {
    const state = staged(column('bgbgbgbgbgbg'), 'rbbb');
    tallyShot(state, removal(3, 0));
    expect(state.newRows).toBe(0);
  });

  test.each([
    ['a shot', 'bgbgbgbgb', 0],
    ['a new row', 'bgbgbgbg', 7],
  ])('%s past the line ends the run, which keeps its score', (_, hanging, pressure) => {
    const state = staged([...FULL, ...column(hanging)], 'rbbb', { pressure, score: 90 });
    shoot(state);
    expect(bubbles.status(state)).toMatchObject({ outcome: 'lost', value: 90 });
  });
});

describe('new rows', () => {
  const drawn = (number) => {
    const random = Random.fromSeed('rows');
    return Array.from({ length: 500 }, () => drawSurvivalRow(random, 12, number).join(''));
  };
  const shareOfTwins = (rows) => rows.join(' ').match(/(\w)(?=\1)/g).length / (11 * rows.length);

  test('have a fifth colour from the sixth on', () => {
    expect([5, 6].map((number) => [...new Set(drawn(number).join('').match(/\w/g))].sort().join(''))).toEqual([
      'bgor',
      'bgopr',
    ]);
  });

  test('copy a neighbour 15% of the time until then', () => {
    expect(shareOfTwins(drawn(4))).toBeCloseTo(0.15 + 0.85 / 4, 1);
    expect(shareOfTwins(drawn(6))).toBeCloseTo(1 / 5, 1);
  });

  test('hold one special in every fifth', () => {
    expect(new Set(drawn(10).map((row) => row.replace(/\w/g, '')))).toEqual(new Set('@~*'));
    expect(drawn(8).join('')).toMatch(/^\w+$/);
  });

  test('are the same however one plays', () => {
    const [left, right] = ['fire -1 2', 'fire 2 1'].map((input) => {
      const state = fresh();
      while (state.newRows < 2) shoot(Object.assign(state, { pressure: 7 }), input);
      return bubbles.observe(state).rows[0];
    });
    expect(left).toBe(right);
  });
});

test('the guide equals the landing after any number of new rows', () => {
  const rowCounts = new Set();
  const degrees = fc.array(fc.integer({ min: -340, max: 340 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(fc.string(), degrees, (seed, quarters) => {
      const state = { ...fresh(seed), fired: 100, readyAt: 0 };
      for (let shot = 0; shot < 80 && !state.ending; shot++) {
        const view = bubbles.observe(state);
        for (const aim of quarters.map((quarter) => aimAt(quarter / 4))) {
          const landing = shoot(bubbles.clone(state), inputFor(aim)).events.find(({ type }) => type === 'land');
          expect(landing?.shot.cell ?? null).toBe(trace(boardOf(view), aim).cell);
        }
        rowCounts.add(view.newRows);
        const { inputs } = bubblesCoach.advise(view, 9);
        if (inputs.length > 1) bubbles.apply(state, inputs[0]);
        shoot(state, inputs.at(-1));
      }
    }),
    { numRuns: 12, seed: 1 },
  );
  expect(rowCounts.size).toBeGreaterThan(15);
});

describe('the coach', () => {
  const view = bubbles.observe(staged([...FULL, ...column('rrbgop')], 'yrbb', { streak: 2, pressure: 5 }));

  test('swaps for a drop, and says what it does to the pressure', () => {
    const { inputs, message } = bubblesCoach.advise({ ...view, queue: 'cr' });
    expect(inputs[0]).toBe('swap');
    expect(inEnglish(message)).toMatch(/^Swap first\..* 3 red and drop 4 more\. That takes 2 off the pressure\.$/);
  });

  test('blames a shot that ends a streak', () => {
    const { loss, message } = bubblesJudge.judge({ view, inputs: ['fire 0 1'], events: [] });
    expect(loss).toBeGreaterThan(0);
    expect(inEnglish(message)).toMatch(/^This bursts nothing, and ends a streak of ×2\. Better: /);
  });
});
