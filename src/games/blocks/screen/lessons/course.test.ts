import { expect, test } from 'vitest';
import { press } from '../../../../../test/blocks.ts';
import { advise, playByCoach } from '../../../../library/any-game.ts';
import { Recorder } from '../../../../runs/run.ts';
import { blocks } from '../../rules/game.ts';
import { configOf, LESSON_SEED } from './config.ts';
import { LESSONS } from './course.ts';

const startOf = (lesson, deal) => Recorder.start(blocks, configOf(lesson, deal), LESSON_SEED);

const FEATS = {
  quad: { quads: 1 },
  combo: { bestCombo: 3 },
  tss: { spins: 1, singles: 1 },
  tsd: { spins: 1, doubles: 1 },
  tst: { spins: 1, triples: 1 },
  'tst-roof': { spins: 1, triples: 1 },
  'back-to-back': { spins: 1, quads: 1, backToBacks: 1 },
  tki: { spins: 1, doubles: 1 },
  'dt-fire': { spins: 2, doubles: 1, triples: 1 },
  dt: { spins: 2, doubles: 1, triples: 1, backToBacks: 1 },
  'opener-finish': { perfectClears: 1 },
};

test.each(LESSONS)('$id is passed by following the hint, and not by dropping every piece', (lesson) => {
  const [run, idle] = [startOf(lesson), startOf(lesson)];
  playByCoach(run, 16);
  expect(run.outcome).toBe('won');
  expect(run.view().tally).toMatchObject(FEATS[lesson.id] ?? {});
  expect(run.inputs().filter(([, input]) => input === 'undo')).toEqual([]);
  for (let piece = 0; piece < 16; piece++) idle.apply('drop');
  expect(idle.outcome === 'won').toBe(lesson.id === 'row');
});

test('the opener deals different queues, each of which can finish it', () => {
  const runs = Array.from({ length: 12 }, (_, deal) => startOf(LESSONS.at(-1), deal));
  for (const run of runs) playByCoach(run, 4);
  expect(runs.filter(({ outcome }) => outcome !== 'won')).toEqual([]);
  expect(new Set(runs.map(({ config }) => config.queue)).size).toBe(12);
});

test('from a dead end the hint says to undo', () => {
  const run = startOf(LESSONS.find(({ id }) => id === 'all-clear'));
  run.apply('drop');
  playByCoach(run, 5);
  expect(run.inputAt(1)[1]).toBe('undo');
  expect(run.outcome).toBe('won');
});

test('the hint spells out the way', () => {
  const run = startOf(LESSONS.find(({ id }) => id === 'hold'));
  expect(advise(run.view()).reason).toBe('For the I: hold, turn right, right to the wall, drop.');
});

test.each([
  ['tss', 'cw sink cw drop'],
  ['tsd', 'ccw sink ccw drop'],
  ['turn', 'cw right*4 left drop'],
  ['dt-fire', 'cw left*4 sink ccw*2 sink ccw drop'],
])('the words of %s place its first piece', (id, script) => {
  expect(press(startOf(LESSONS.find((lesson) => lesson.id === id)), script).view().pieces).toBe(1);
});
