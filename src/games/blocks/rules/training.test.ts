import { describe, expect, test } from 'vitest';
import { locked, practice, press, repeated, stack } from '../../../../test/blocks.ts';
import { verify } from '../../../index.ts';
import { playByCoach } from '../../../library/any-game.ts';
import { Recorder } from '../../../runs/run.ts';
import { blocks } from './game.ts';
import { garbageRows, wellFrom } from './well.ts';

const start = (config, seed = 'test') => Recorder.start(blocks, config, seed);
const garbage = (run) => stack(run).filter((row) => row.includes('#'));
const position = (run) => ({ ...run.view(), ticks: 0, inputsLeft: 0, practice: null });

function heard(run, script) {
  const events = [];
  run.listener = (event) => events.push(event);
  press(run, script);
  return events;
}

describe('dig', () => {
  test('has 18 rows unless 10 or 100 are chosen, and shows nine', () => {
    const views = [undefined, 10, '100'].map((rows) => start({ mode: 'dig', garbage: rows }).view());
    expect(views.map(({ garbageLeft }) => garbageLeft)).toEqual([18, 10, 100]);
    expect(garbage(start({ mode: 'dig' }))).toHaveLength(9);
    expect(() => start({ mode: 'dig', garbage: 11 })).toThrow('must be 10, 18 or 100');
    expect(() => start({ mode: 'sprint', garbage: 10 })).toThrow('config.garbage is not a setting of mode "sprint"');
    expect(() => start({ mode: 'dig', rows: ['#.........'] })).toThrow('cannot be set');
  });

  test('refills to nine after a piece that clears nothing, with no hole beneath the last', () => {
    const seen = new Set();
    for (const seed of 'a') {
      const run = start({ mode: 'dig', garbage: 100 }, seed);
      for (let piece = 0; piece < 90; piece++) {
        const before = run.view();
        const shown = garbage(run).length;
        playByCoach(run, 1);
        const left = shown - (before.garbageLeft - run.view().garbageLeft);
        const cleared = run.view().lines > before.lines;
        expect(garbage(run)).toHaveLength(cleared ? left + Number(left < 3) : 9);
        seen.add(cleared);
        const holes = garbage(run).map((row) => row.search(/[^#]/));
        expect(garbage(run).every((row) => row.replaceAll('#', '').length === 1)).toBe(true);
        expect(holes.filter((hole, at) => hole === holes[at - 1])).toEqual([]);
      }
    }
    expect(seen).toEqual(new Set([true, false]));
  });

  test.each([
    [4, 3],
    [3, 3],
    [1, 1],
  ])('a clear with %i rows showing leaves %i', (before, after) => {
    const state = blocks.start(blocks.parseConfig({ mode: 'dig', queue: 'I' }), 'test', 1);
    state.well = wellFrom(repeated('###....###', before));
    blocks.apply(state, 'drop');
    expect(garbageRows(state.well)).toBe(after);
  });

  test('is worth the ticks of a win, and nothing when lost', () => {
    const [won, lost] = [start({ mode: 'dig', garbage: 10 }), start({ mode: 'dig' })];
    playByCoach(won, 60);
    while (lost.playing) locked(lost, 'drop');
    expect(won.status()).toMatchObject({ outcome: 'won', value: won.ticks });
    expect(won.view()).toMatchObject({ garbageLeft: 0, garbageDug: 10 });
    expect(lost.status()).toMatchObject({ outcome: 'lost', value: null });
  });
});

test.each([
  ['sprint-20', 20],
  ['sprint', 40],
  ['sprint-100', 100],
])('%s ends at %i rows, with a split at every tenth', (mode, rows) => {
  const run = practice(mode, 'O'.repeat(250));
  const expected = [];
  for (let piece = 1; run.playing; piece++) {
    run.tick(10);
    press(run, ['left*4', 'left*2', 'cw', 'right*2', 'right*4'][piece % 5].concat(' drop'));
    if (piece % 25 === 0) expected.push(run.ticks);
  }
  expect(run.view()).toMatchObject({ lines: rows, splits: expected });
  expect(run.status()).toMatchObject({ outcome: 'won', value: rows * 25 });
});

describe('practice', () => {
  test('has gravity only when asked', () => {
    const [still, falling] = [false, true].map((gravity) => press(start({ mode: 'practice', gravity }), 'sink'));
    for (const run of [still, falling]) run.tick(600);
    expect([still.view().pieces, falling.view().pieces]).toEqual([0, 1]);
    expect(still.view().lockIn).toBeNull();
  });

  test('undoes and redoes whole pieces, back to the start, with the same pieces to come', () => {
    const run = start({ mode: 'practice', hold: 'T' });
    const positions = [position(run)];
    for (let piece = 0; piece < 120; piece++) {
      playByCoach(run, 1);
      positions.push(position(run));
    }
    const step = (input, to) => {
      run.tick();
      press(run, input);
      expect(position(run)).toEqual(positions[to]);
    };
    for (let to = 119; to >= 0; to--) step('undo', to);
    expect([run.apply('undo'), run.moves().includes('redo')]).toEqual(['illegal', true]);
    for (let to = 1; to <= 120; to++) step('redo', to);
    press(run, 'undo drop');
    expect(run.apply('redo')).toBe('illegal');
    expect(verify(run.replay())).toMatchObject({ valid: true });
  });

  test('a copy keeps its own history', () => {
    const run = press(start({ mode: 'practice' }), 'drop drop');
    press(run.clone(), 'undo undo left drop');
    expect(press(run, 'undo').view().pieces).toBe(1);
  });

  test('a piece that would top out comes again', () => {
    const run = start({ mode: 'practice', rows: repeated('.#########', 19), queue: 'OO' });
    const before = position(run);
    expect(heard(run, 'drop')).toEqual([{ type: 'retake', reason: 'top' }]);
    expect(position(run)).toEqual(before);
  });

  test('other modes know no undo', () => {
    expect(press(practice('sprint'), 'drop').apply('undo')).toBe('malformed');
  });
});

describe('a lesson', () => {
  const slot = { mode: 'practice', queue: 'T', rows: ['####......', '###...####', '####.#####'] };

  test('takes back a piece in the wrong place, and a T that did not spin', () => {
    const run = start({ ...slot, lesson: { shapes: ['...ttt..../....t.....'] } });
    expect(heard(run, 'drop').at(-1)).toEqual({ type: 'retake', reason: 'place' });
    expect(press(run, 'cw sink cw drop').outcome).toBe('won');
    const open = start({ ...slot, rows: slot.rows.slice(1), lesson: { shapes: ['...ttt..../....t.....'] } });
    expect(heard(open, 'flip drop').at(-1)).toEqual({ type: 'retake', reason: 'spin' });
  });

  test('is lost when its pieces are used up', () => {
    const run = start({ ...slot, lesson: { aim: 'dig', pieces: 1 } });
    expect(press(run, 'drop').status()).toMatchObject({ outcome: 'lost', reason: 'The lesson’s pieces are used up.' });
  });

  test.each([{}, { shapes: ['TT........'] }, { aim: 'dig', shapes: ['IIII......'] }])('%j is refused', (lesson) => {
    expect(() => start({ ...slot, lesson })).toThrow(/config\.lesson/);
  });
});
