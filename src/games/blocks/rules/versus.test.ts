import { describe, expect, test } from 'vitest';
import { locked, practice, press, repeated, stack } from '../../../../test/blocks.ts';
import { Random } from '../../../core/random.ts';
import { attackOf, MOST_RISING, solidRowsDue, versus } from './versus.ts';

const SECOND = 60;
const SOLID = '==========';
const QUAD = repeated('#####.####', 4);
const seat = (queue, rows) => practice('versus', queue, rows);
const send = (run, amount, hole) =>
  run.takeFromReferee({ type: 'garbage', amount, heard: run.ledger().outgoing.length, pattern: String(hole) });

/** A run whose clock stands one tick before this many seconds. */
function justBefore(seconds, queue, rows) {
  const run = seat(queue, rows);
  run.state.ticks = seconds * SECOND - 2;
  run.tick();
  return run;
}

test("movement, bags, previews, hold and T-spins are Marathon's", () => {
  const runs = ['versus', 'marathon'].map((mode) => practice(mode, 'T', ['####......', '###...####', '####.#####']));
  for (const run of runs) expect(locked(run, 'cw sink cw drop')).toMatchObject({ spin: 'full', rows: 2 });
  const random = Random.fromSeed('moves');
  while (runs[0].playing) {
    const [input, wait] = [random.pick(runs[0].moves()), random.below(20)];
    const [one, other] = runs.map((run) => {
      run.apply(input);
      run.tick(wait);
      const { mode: _, goal: __, attack: ___, ...shared } = run.view();
      return shared;
    });
    expect(one).toEqual(other);
  }
  expect(runs[0].view().pieces).toBeGreaterThan(7);
});

describe('attack', () => {
  const clear = { rows: 1, spin: 'none', backToBack: false, combo: 1, perfect: false };

  test.each([
    ['none', [0, 0, 1, 2, 4]],
    ['mini', [0, 0, 1]],
    ['full', [0, 2, 4, 6]],
  ])('with the spin %s, by rows cleared', (spin, sent) => {
    expect(sent.map((_, rows) => attackOf({ ...clear, spin, rows }))).toEqual(sent);
  });

  test('each clearing lock in a row adds more, up to 5 from the 13th', () => {
    const added = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5];
    expect(added.map((_, index) => attackOf({ ...clear, combo: index + 1 }))).toEqual(added);
  });

  test('back-to-back adds 1', () => {
    const run = seat('TOI', ['####......', '###...####', '####.#####', ...QUAD]);
    for (const script of ['cw sink cw drop', 'left*4 drop', 'cw drop']) locked(run, script);
    expect(run.ledger().outgoing).toEqual([4, 5]);
  });

  test('emptying the well sends 10 in all', () => {
    const run = seat('II', [...QUAD, ...QUAD]);
    for (const script of ['cw drop', 'cw drop']) locked(run, script);
    expect(run.ledger().outgoing).toEqual([4, 10]);
  });
});

describe('garbage', () => {
  test.each([
    [29, 0],
    [30, 2],
  ])('%i ticks after its input, %i rows rise', (ticks, rows) => {
    const run = seat('O');
    send(run, 2, 0);
    run.tick(ticks);
    expect(run.view().incoming).toEqual([{ amount: 2, ripeIn: 30 - ticks }]);
    expect(stack(press(run, 'drop')).slice(2)).toEqual(repeated('.#########', rows));
  });

  test('up to 8 rows rise at a lock, oldest first, and those of one attack share a hole', () => {
    const run = seat('OO');
    send(run, 5, 0);
    send(run, 6, 9);
    run.tick(30);
    expect(stack(press(run, 'drop')).slice(2)).toEqual([...repeated('.#########', 5), ...repeated('#########.', 3)]);
    expect(stack(press(run, 'drop')).slice(4)).toEqual([...repeated('.#########', 5), ...repeated('#########.', 6)]);
  });

  test('none rises at a lock that clears a row', () => {
    const run = seat('I', ['###....###', '#########.']);
    send(run, 2, 0);
    run.tick(30);
    expect(press(run, 'drop').view()).toMatchObject({ lines: 1, incoming: [{ amount: 2, ripeIn: 0 }] });
  });

  test('the hole is drawn evenly', () => {
    const [random, counts] = [Random.fromSeed('holes'), repeated(0, 10)];
    for (let draw = 0; draw < 10_000; draw++) counts[versus.drawPattern(4, random)]++;
    expect(counts.filter((count) => Math.abs(count - 1000) < 100)).toHaveLength(10);
  });

  test('a hole that is no column is refused', () => expect(send(seat(), 1, 10)).toBe('malformed'));

  test.each([
    [32, null],
    [33, 'buried'],
  ])('under a tower of %i, 8 rows give the ending %s', (height, ending) => {
    const run = seat('O', repeated('#.........', height));
    send(run, MOST_RISING, 5);
    run.tick(30);
    expect(press(run, 'drop').view().ending).toBe(ending);
  });
});

describe('pressure', () => {
  test.each([
    [60, 2],
    [90, 3],
    [120, 4],
  ])('at %i seconds gravity rises to level %i', (seconds, level) => {
    const run = justBefore(seconds);
    expect(run.view().level).toBe(level - 1);
    run.tick();
    expect(run.view().level).toBe(level);
  });

  test('rows cleared raise no level', () => {
    const run = seat('III', [...QUAD, ...QUAD, ...QUAD]);
    for (let count = 0; count < 3; count++) locked(run, 'cw drop');
    expect(run.view()).toMatchObject({ lines: 12, level: 1 });
  });

  test('from 120 seconds a solid row is due every 3', () => {
    const ticks = [120 * SECOND - 1, 120 * SECOND, 123 * SECOND - 1, 123 * SECOND];
    expect(ticks.map(solidRowsDue)).toEqual([0, 1, 1, 2]);
  });

  test('a solid row rises at the next lock, stays beneath garbage, and never clears', () => {
    const run = justBefore(120, 'OO');
    run.tick();
    expect(stack(run)).toEqual([]);
    expect(stack(press(run, 'drop')).slice(2)).toEqual([SOLID]);
    send(run, 1, 0);
    run.tick(30);
    expect(stack(press(run, 'drop')).slice(4)).toEqual(['.#########', SOLID]);
  });

  test('a round ends once solid rows would fill the well, even if no piece locks', () => {
    const run = justBefore(240);
    expect(run.playing).toBe(true);
    run.tick();
    expect(run.view().ending).toBe('buried');
  });
});
