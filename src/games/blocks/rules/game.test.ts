import { describe, expect, test } from 'vitest';
import { locked, practice, press, repeated, stack } from '../../../../test/blocks.ts';
import { blocks } from './game.ts';
import { lowestRow } from './pieces.ts';

const bottom = (run) => lowestRow(run.view().piece);
const after = (run, ticks) => {
  run.tick(ticks);
  return run;
};

/** The first pieces of a seed, each read from a well that is emptied after it. */
function dealt(mode, count, queue = '') {
  const state = blocks.start({ mode, rows: [], queue }, 'deal');
  const empty = state.well;
  return Array.from({ length: count }, () => {
    const { kind } = state.piece;
    blocks.apply(state, 'drop');
    blocks.tick(state);
    state.well = empty;
    return kind;
  }).join('');
}

describe('every mode', () => {
  test('the well is 10 by 40, counted from the bottom left', () => {
    const run = press(practice('classic', 'J'), 'left*3');
    expect(run.view().ghost.toSorted().join(' ')).toBe('0,0 0,1 1,0 2,0');
    expect(run.apply('left')).toBe('illegal');
    expect(press(run, 'right*7').apply('right')).toBe('illegal');
    const { rows } = press(run, 'drop').view();
    expect([rows.length, ...rows.slice(-2)]).toEqual([40, '.......J..', '.......JJJ']);
  });

  test('an unknown input is malformed, and the moves are exactly the legal ones', () => {
    expect(practice('ultra').apply('up')).toBe('malformed');
    expect(practice('ultra').moves()).toEqual(['left', 'right', 'down', 'cw', 'ccw', 'flip', 'hold', 'drop']);
    expect(press(practice('classic', 'O'), 'left*4 sink').moves()).toEqual(['right', 'cw', 'ccw', 'drop']);
  });

  test('a tick takes 64 inputs, and refusals do not count', () => {
    const run = practice('classic', 'T');
    run.apply('hold');
    expect(press(run, 'cw*64').apply('drop')).toBe('illegal');
    expect(run.moves()).toEqual([]);
    expect(after(run, 1).apply('drop')).toBeUndefined();
  });

  test('full rows vanish, those above fall, and the next piece enters in the same tick', () => {
    const run = press(practice('classic', 'IT', ['#####.####', 'S####.###.', '#####.####']), 'cw drop');
    expect(stack(run)).toEqual(['.....I....', 'S####I###.']);
    expect(run.view()).toMatchObject({ ticks: 0, lines: 2, pieces: 1, piece: { kind: 'T' } });
  });

  test('a new piece that overlaps the stack loses, also one out of hold', () => {
    const run = press(practice('classic', 'OO', repeated('....#.....', 19)), 'drop');
    expect(run.status()).toMatchObject({ outcome: 'lost', value: 10, reason: expect.stringContaining('no room') });
    expect(run.apply('left')).toBe('finished');
    expect(press(practice('sprint', 'OI', repeated('...#......', 21)), 'hold').status()).toMatchObject({
      outcome: 'lost',
      value: null,
    });
  });

  test('a piece that locks wholly above the visible rows loses, and one partly above does not', () => {
    const tower = (height) => press(practice('ultra', 'OO', repeated('#.........', height)), 'hold');
    const lockOn = (run) => {
      run.state.piece = { kind: 'O', rotation: 0, x: 0, y: 25 };
      return press(run, 'drop');
    };
    expect(lockOn(tower(20)).view().ending).toBe('above');
    expect(lockOn(tower(19)).view().ending).toBeNull();
  });

  test("a given queue comes before the mode's own pieces", () => {
    for (const mode of ['classic', 'marathon']) expect(dealt(mode, 17, 'ZZZ')).toBe(`ZZZ${dealt(mode, 14)}`);
  });

  test.each([
    [{ rows: ['###'] }, 'config.rows[0] must be ten cells'],
    [{ rows: ['.........x'] }, 'config.rows[0] must be ten cells'],
    [{ rows: ['##########'] }, 'config.rows[0] is full'],
    [{ rows: repeated('#.........', 41) }, 'config.rows must have at most 40 items'],
    [{ queue: 'TX' }, 'config.queue must be of the letters'],
  ])('a bad practice position is named: %#', (config, message) => {
    expect(() => blocks.parseConfig(config)).toThrow(message);
  });
});

describe('classic', () => {
  test('shows 22 rows and two pieces, and has no hold or half turn', () => {
    const run = practice('classic', 'TSZ');
    expect(run.view()).toMatchObject({ visibleRows: 22, queue: 'SZ', canHold: false });
    expect([bottom(run), run.apply('hold'), run.apply('flip')]).toEqual([20, 'illegal', 'illegal']);
  });

  test('draws pieces evenly and independently', () => {
    const pieces = dealt('classic', 7000);
    for (const kind of 'IOTSZJL') expect(Math.abs(pieces.split(kind).length - 1001)).toBeLessThan(120);
    expect(Math.abs(pieces.match(/(.)(?=\1)/g).length - 1000)).toBeLessThan(120);
  });

  test('falls a row every 60 ticks from its entry, whatever down does', () => {
    const run = press(after(practice('classic', 'OO'), 25), 'left*4 drop');
    expect(bottom(after(run, 59))).toBe(20);
    expect(bottom(after(press(run, 'down'), 1))).toBe(18);
    expect(after(press(after(run, 30), 'sink left'), 29).view()).toMatchObject({ pieces: 1, lockIn: 1 });
    expect(after(run, 1).view().pieces).toBe(2);
  });

  test('scores 10 a resting cell and 100 times the square of the rows, and nothing else', () => {
    expect(press(practice('classic', 'I'), 'down*3 drop').status().score).toBe(40);
    expect(press(practice('classic', 'S'), 'drop').status().score).toBe(20);
    expect(press(practice('classic', 'S', ['.....#....']), 'drop').status().score).toBe(30);
    for (const rows of [1, 2, 3, 4]) {
      const run = press(practice('classic', 'I', repeated('#####.####', rows)), 'cw drop');
      expect(run.status().score).toBe(10 + 100 * rows * rows);
    }
  });
});

describe('modern', () => {
  test('shows 20 rows and five pieces, and a piece falls a row on entry if there is room', () => {
    expect(practice('sprint', 'TSZJLOI').view()).toMatchObject({ visibleRows: 20, queue: 'SZJLO' });
    expect(bottom(practice('sprint', 'T'))).toBe(19);
    expect(bottom(practice('sprint', 'T', repeated('....#.....', 20)))).toBe(20);
  });

  test('deals shuffled bags of all seven', () => {
    const bags = dealt('marathon', 140).match(/.{7}/g);
    for (const bag of bags) expect([...bag].sort().join('')).toBe('IJLOSTZ');
    expect(new Set(bags).size).toBeGreaterThan(15);
  });

  test('hold swaps once per lock, and the piece comes out afresh', () => {
    const run = press(practice('ultra', 'TSZ'), 'cw left down hold');
    expect(run.view()).toMatchObject({ hold: 'T', piece: { kind: 'S' }, canHold: false });
    expect(run.apply('hold')).toBe('illegal');
    press(after(press(run, 'drop'), 40), 'hold');
    expect(run.view()).toMatchObject({ hold: 'Z', piece: { kind: 'T', rotation: 0, x: 3, y: 18 }, fallIn: 60 });
  });

  test('a grounded piece locks after 30 ticks', () => {
    const run = press(practice('ultra', 'T'), 'sink');
    expect(after(run, 29).view().pieces).toBe(0);
    expect(after(run, 1).view().pieces).toBe(1);
    const fallen = practice('ultra', 'T');
    expect(after(fallen, 19 * 60 + 29).view()).toMatchObject({ pieces: 0, lockIn: 1 });
  });

  test('a shift or turn restarts the wait 15 times, and steering in the air is free', () => {
    const run = press(practice('ultra', 'O'), 'cw*20 sink');
    for (let restart = 0; restart < 15; restart++) press(after(run, 29), ['left', 'cw', 'right'][restart % 3]);
    expect(press(after(run, 29), 'left').view()).toMatchObject({ pieces: 0, lockIn: 1 });
    expect(after(run, 1).view().pieces).toBe(1);
  });

  test('a new lowest row restores the allowance, and an old one does not', () => {
    const ledge = press(practice('ultra', 'O', ['#####.....']), 'sink cw*15');
    expect(press(after(ledge, 20), 'right down').view()).toMatchObject({ restartsLeft: 15, lockIn: 30 });
    const hopping = press(practice('ultra', 'T'), 'sink flip flip sink');
    expect(hopping.view().restartsLeft).toBe(13);
  });

  test('a piece that is kicked up again and again earns for 60 rows, and the next one earns afresh', () => {
    const run = press(practice('ultra', 'TT'), 'sink');
    for (let hop = 0; hop < 200; hop++) press(after(press(run, 'cw ccw'), 1), 'sink');
    expect([run.view().pieces, run.status().score]).toEqual([0, 60]);
    expect(press(run, 'drop down').status().score).toBe(61);
  });

  test.each([1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7].map((ms, i) => [i + 1, ms]))(
    'at level %i a row takes %i ms',
    (level, milliseconds) => {
      const run = practice('marathon', 'O');
      run.state.level = level;
      while (bottom(run) > 0) {
        expect(bottom(after(run, 1))).toBe(Math.max(0, 19 - Math.floor((run.ticks * 1000) / (60 * milliseconds))));
      }
    },
  );

  const quadAt = (mode, lines) => {
    const run = after(practice(mode, 'I', ['#.........', ...repeated('#####.####', 4)]), 7);
    run.state.lines = lines;
    run.state.level = mode === 'marathon' ? 1 + Math.floor(lines / 10) : 1;
    return { points: locked(run, 'cw drop').points, ...run.view(), ...run.status() };
  };

  test('marathon gains a level every 10 rows, pays by the level before, and is won at 150', () => {
    expect(quadAt('marathon', 5)).toMatchObject({ level: 1 });
    expect(quadAt('marathon', 26)).toMatchObject({ level: 4, points: 2400 });
    expect(quadAt('marathon', 145)).toMatchObject({ outcome: 'playing', value: null });
    expect(quadAt('marathon', 146)).toMatchObject({ outcome: 'won', level: 15, value: 12_034 });
  });

  test('sprint stays at level 1, and is won at 40 rows with its time as the value', () => {
    expect(quadAt('sprint', 35)).toMatchObject({ level: 1, outcome: 'playing' });
    expect(quadAt('sprint', 36)).toMatchObject({ level: 1, outcome: 'won', value: 7 });
  });

  test('ultra stays at level 1 and ends after 7,200 ticks', () => {
    expect(quadAt('ultra', 200)).toMatchObject({ level: 1, outcome: 'playing' });
    const run = press(practice('ultra', 'I'.repeat(12)), 'drop');
    expect(after(run, 9000).status()).toMatchObject({ outcome: 'ended', ticks: 7200, value: 38 });
  });
});
