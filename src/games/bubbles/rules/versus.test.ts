import { describe, expect, test } from 'vitest';
import { eventsOf, settle, shoot, trimmed } from '../../../../test/bubbles.ts';
import { Random } from '../../../core/random.ts';
import { Recorder } from '../../../runs/run.ts';
import { bubbles } from './game.ts';
import { boardOf } from './grid.ts';
import { attackOf, versus } from './versus.ts';

const SECOND = 60;
const fresh = (seed = 'a') => Recorder.start(bubbles, { mode: 'versus' }, seed);

/** A seat with this board, and these bubbles in its cannon. */
function seat(rows, queue = 'y') {
  const run = fresh();
  run.state.board = boardOf({ rows, width: 8 }, 13);
  run.state.magazine = { ...run.state.magazine, queue: queue.padEnd(4, 'y') };
  return run;
}

const send = (run, pattern) => run.takeFromReferee({ type: 'garbage', amount: pattern.length / 2, heard: 0, pattern });
const count = (events, wanted) => events.filter(({ type }) => type === wanted).length;
/** It lands in the top row's last cell, if the right of the board is empty. */
const shootAside = (run) => shoot(run, 7, 27);

describe('the board and the deal', () => {
  test('it is 8 wide with the line at 12, and opens with 5 rows of 6 colours and no specials', () => {
    for (const seed of 'abcdefgh') {
      const { width, line, rows } = fresh(seed).view();
      expect([width, line, trimmed(rows).replace(/[a-z]/g, 'o')]).toEqual([
        8,
        12,
        'oooooooo/ooooooo/oooooooo/ooooooo/oooooooo',
      ]);
      expect([...new Set(rows.join(''))].sort().join('')).toBe('.bgorpy'.split('').sort().join(''));
    }
  });

  test('all seats are dealt the same bubbles and new rows, whatever their boards hold', () => {
    const runs = [fresh(), fresh()];
    runs[1].state.board = boardOf({ rows: ['b'], width: 8 }, 13);
    for (let shot = 0; shot < 12; shot++) {
      const [one, other] = runs.map((run) => shoot(run, (shot % 5) - 2, 6).view().queue);
      expect(one).toBe(other);
    }
    expect(runs.map((run) => run.view().shifted)).toEqual([true, true]);
    expect(runs[0].view().rows[0]).toBe(runs[1].view().rows[0]);
  });

  test('one shot flies at a time', () => {
    const run = fresh();
    run.apply('fire 3 1');
    run.tick(10);
    expect([run.view().reload, run.apply('fire 0 1'), run.moves()]).toEqual([0, 'illegal', ['swap']]);
    expect(settle(run).apply('fire 0 1')).toBeUndefined();
  });

  test('swap trades the loaded bubble for the next, in this mode alone', () => {
    const run = seat(['b'], 'rgbo');
    run.apply('swap');
    expect(run.view().queue).toBe('grbo');
    expect(Recorder.start(bubbles, { mode: 'random' }, 'a').apply('swap')).toBe('malformed');
  });
});

describe('attack', () => {
  test('it is the bubbles removed, less 3', () => {
    expect([0, 3, 4, 12].map((removed) => attackOf(removed, false))).toEqual([0, 0, 1, 9]);
  });

  test('burst and fallen bubbles count, and so does the shot', () => {
    const run = shootAside(seat(['b...rrr.', '....g..', '....o...'], 'r'));
    expect([trimmed(run.view().rows), run.ledger().outgoing]).toEqual(['b', [3]]);
  });

  test('an emptied board sends 7 more, gains two rows, and plays on', () => {
    const run = shootAside(seat(['....rrr.'], 'r'));
    expect([run.ledger().outgoing, run.outcome]).toEqual([[8], 'playing']);
    expect(trimmed(run.view().rows)).toMatch(/^[a-z]{8}\/[a-z]{7}$/);
  });
});

describe('malus', () => {
  test('it ripens after 24 ticks, and comes only after a landing', () => {
    const run = seat(['b']);
    send(run, '0g');
    expect(run.view().incoming).toEqual([{ amount: 1, ripeIn: 24 }]);
    run.tick(100);
    expect(trimmed(run.view().rows)).toBe('b');
    expect(trimmed(shootAside(run).view().rows)).toBe('b......y/g');
  });

  test('one that is not ripe at the landing waits', () => {
    const run = seat(['b']);
    run.apply('fire 7 27');
    while (run.view().flying[0].y > 4) run.tick();
    send(run, '0g');
    expect(settle(run).ledger()).toMatchObject({ entered: 0, waiting: [{ amount: 1 }] });
  });

  test("up to 7 come at once, and hang under their column's lowest bubble without bursting", () => {
    const run = seat(['gg']);
    send(run, '0g0g1g2r2r2r2r3o3b');
    run.tick(24);
    expect(trimmed(shootAside(run).view().rows)).toBe('ggr....y/ggr/g.r/..r');
    expect(trimmed(shootAside(run).view().rows)).toMatch(/^ggro.*\/ggrb/);
  });

  test('one that would cross the line takes the next column with room', () => {
    const run = seat(new Array(12).fill('b'));
    send(run, '0g');
    run.tick(24);
    expect(shootAside(run).view().rows[0]).toBe('bg.....y');
  });

  test('with no room it waits, and never loses the game', () => {
    const run = seat([...new Array(10).fill('bgbgbgb'), 'gbgbgbg']);
    send(run, '0r'.repeat(20));
    run.tick(24);
    expect([shoot(run).outcome, run.ledger().entered, run.view().incoming]).toEqual([
      'playing',
      6,
      [{ amount: 14, ripeIn: 0 }],
    ]);
  });

  test('columns and colours are drawn, and no others are taken', () => {
    const pairs = versus.drawPattern(900, Random.fromSeed('malus')).match(/../g);
    expect([pairs.length, new Set(pairs).size]).toEqual([900, 7 * 6]);
    expect(['7g', '0c', 'g0'].map((pattern) => send(fresh(), pattern))).toEqual(new Array(3).fill('malformed'));
  });
});

describe('new rows', () => {
  test.each([
    [0, 12],
    [60, 8],
    [120, 4],
    [150, 2],
    [180, 1],
  ])('from %i seconds one comes after every %i shots', (seconds, shots) => {
    const run = seat(['b']);
    run.state.ticks = seconds * SECOND;
    const events = eventsOf(run);
    for (let shot = 0; shot < 2 * shots; shot++) {
      expect([run.view().rowIn, count(events, 'row')]).toEqual([shots - (shot % shots), Math.floor(shot / shots)]);
      shoot(run, (shot % 7) - 3, 10);
    }
    expect(count(events, 'row')).toBe(2);
  });

  test('it is pushed in at the top, and every bubble moves straight down', () => {
    const run = seat(['bg', 'r']);
    run.state.fired = 11;
    expect(trimmed(shootAside(run).view().rows)).toMatch(/^[a-z]{7}\/bg\.{5}y\/r$/);
  });

  test.each([
    [11, null],
    [12, 'line'],
  ])('above a column of %i it gives the ending %s', (height, ending) => {
    const run = seat(new Array(height).fill('b'));
    run.state.fired = 11;
    expect(shootAside(run).view().ending).toBe(ending);
  });

  test('the slowest shots cannot put off the end for ten minutes', () => {
    const run = fresh();
    while (run.playing && run.ticks < 600 * SECOND) shoot(run, 10_000, 1);
    expect(run.outcome).toBe('lost');
  });
});

test('a player who holds fire is warned after 300 ticks, and after 450 the cannon fires straight up', () => {
  const run = fresh();
  const events = eventsOf(run);
  const after = (ticks) => {
    run.tick(ticks);
    return [count(events, 'hurry'), count(events, 'fire')];
  };
  expect([after(299), after(1)]).toEqual([
    [0, 0],
    [1, 0],
  ]);
  run.apply('swap');
  expect([after(149), after(1)]).toEqual([
    [1, 0],
    [1, 1],
  ]);
  expect(run.view()).toMatchObject({ flying: [{ vx: 0 }], fireIn: 450 });
});
