import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packLink } from '../src/formats/link.ts';
import { packRun, unpackRun } from '../src/formats/run-link.ts';
import { advise, newRun, RecadeError, review } from '../src/index.ts';
import { loadRecorder, playByCoach } from '../src/library/any-game.ts';
import { everyLogic } from '../src/library/logic.ts';
import { costliest } from '../src/runs/review.ts';
import { recade } from './cli.ts';

const WITHOUT_DECISIONS = ['roam', 'harvest'];
const judged = everyLogic.flatMap(({ game }) =>
  game.modes.filter((mode) => !WITHOUT_DECISIONS.includes(mode)).map((mode) => [game.id, mode]),
);

test.each(judged)('%s %s: a run played by the coach has no loss', (game, mode) => {
  const run = newRun(game, { mode }, 'flawless');
  playByCoach(run, 40);
  const { decisions } = review(run.replay());
  expect(decisions.length).toBeGreaterThan(0);
  expect(decisions.filter(({ loss }) => loss !== 0)).toEqual([]);
});

describe('one blunder in coached play is the costliest decision', () => {
  test.each([
    [
      'dash',
      { mode: 'level', level: { tiles: '_'.repeat(19), energy: null } },
      2,
      () => ['1'],
      /1 extra move\. Better: Hop 3/,
    ],
    ['dash', { mode: 'level', level: { tiles: '____^_____', energy: null } }, 1, () => ['1'], /lands on a spike/],
    ['zap', { mode: 'baby-q' }, 15, () => ['go 9 9'], /costs more than the ship has\. Rest/],
    ['zap', { mode: 'baby-zap' }, 14, ({ mines }) => [`go ${mines[0].at.join(' ')}`], /lands on a mine|costs more/],
    [
      'bubbles',
      { mode: 'level', level: { rows: ['bb......rr..'], queue: 'brbr' } },
      0,
      () => ['fire 1 8'],
      /^This bursts nothing\. Better: .*burst 3 blue/i,
    ],
    ['blocks', { mode: 'sprint', queue: 'IIOS' }, 0, () => ['cw', 'drop'], /^This \w.*; .*the [IO] (on|in) the/],
    ['blocks', { mode: 'classic', queue: 'IIZ' }, 2, () => ['cw', 'drop'], /^This covers \d holes?; the Z/],
  ])('%s %j', (game, config, turns, blunder, reason) => {
    const run = newRun(game, config, 'blunder');
    playByCoach(run, turns);
    const [input, better] = [run.replay().inputs.length, advise(run.view()).inputs];
    for (const made of blunder(run.view())) expect(run.apply(made)).toBeUndefined();
    run.tick(game === 'bubbles' ? 120 : 15);
    playByCoach(run, 12);
    expect(costliest(review(run.replay()).decisions)).toEqual([
      {
        input,
        tick: run.replay().inputs[input][0],
        loss: expect.any(Number),
        better,
        reason: expect.stringMatching(reason),
      },
    ]);
  });
});

describe('a shot fired while another is in flight', () => {
  function reviewOf(rows, queue, shots) {
    const run = newRun('bubbles', { mode: 'level', level: { rows, queue } }, 'hasty');
    for (const shot of shots) {
      expect(run.apply(shot)).toBeUndefined();
      run.tick(8);
    }
    run.tick(120);
    return review(run.replay()).decisions;
  }

  test('gets no advice if the earlier one wins', () => {
    expect(reviewOf(['.....rr.....'], 'rr', ['fire 0 1', 'fire 1 1'])[1]).toEqual({
      input: 1,
      tick: expect.any(Number),
      loss: 0,
      better: [],
      reason: 'An earlier shot, still in flight, clears the board.',
    });
  });

  test('is judged on the board that the earlier one leaves', () => {
    const [rows, queue] = [['bb...rr.....'], 'rrbb'];
    const patient = newRun('bubbles', { mode: 'level', level: { rows, queue } }, 'hasty');
    patient.apply('fire 0 1');
    patient.tick(120);
    expect(reviewOf(rows, queue, ['fire 0 1', 'fire 1 3'])[1].better).toEqual(advise(patient.view()).inputs);
  });
});

test.each([
  ['a piece', { mode: 'marathon' }, Array(15).fill('drop'), /^This tops out and loses the game; /],
  [
    'a hold',
    { mode: 'marathon', queue: 'IOOO', rows: Array(19).fill('...I......') },
    ['hold', 'left', 'left', 'drop', 'hold'],
    /^This hold .* loses the game; /,
  ],
])('%s that loses Blocks is the costliest decision, and is said to lose', (_, config, inputs, reason) => {
  const run = newRun('blocks', config, 'top');
  for (const input of inputs) run.apply(input);
  expect(run.status().outcome).toBe('lost');
  const { decisions } = review(run.replay());
  expect(costliest(decisions)[0]).toBe(decisions.at(-1));
  expect(decisions.at(-1).reason).toMatch(reason);
  expect(decisions.filter((decision) => /loses/.test(decision.reason))).toHaveLength(1);
});

test('a piece that locks by itself is a decision too', () => {
  const run = newRun('blocks', { mode: 'classic' }, 'idle');
  run.tick(4000);
  const { decisions } = review(run.replay());
  expect(decisions).toHaveLength(run.view().pieces);
  expect(new Set(decisions.map(({ tick }) => tick)).size).toBe(decisions.length);
});

test.each([
  ['zap', { mode: 'baby-zap' }, 'rest'],
  ['blocks', { mode: 'marathon', queue: 'TIOLJS' }, 'drop'],
])('%s: equal views with different futures get the same advice and verdict', (game, config, input) => {
  const runs = ['one', 'other'].map((seed) => newRun(game, config, seed));
  const [views, advice] = [runs.map((run) => run.view()), runs.map((run) => advise(run.view()))];
  for (const run of runs) run.apply(input);
  const verdicts = runs.map((run) => review(run.replay()));
  for (const run of runs) playByCoach(run, 3);
  expect([views[0], advice[0], verdicts[0]]).toEqual([views[1], advice[1], verdicts[1]]);
  expect(runs[0].view()).not.toEqual(runs[1].view());
});

test('recade review prints the costliest decisions, or all as JSON', () => {
  const run = newRun('zap', {}, 'a');
  for (const input of ['rest', 'go 9 9']) run.apply(input);
  const text = JSON.stringify(run.replay());
  expect(recade(['review', '-'], text).stdout).toMatch(
    /^1 of 2 decisions.*\n1\. Decision 2\. .*costs more.*\n +Better inputs: rest\n$/,
  );
  expect(recade(['review', '--json', '-'], text).json).toEqual(review(text));
  expect(recade(['review', '-'], text.slice(0, 50))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut off'),
  });
});

test('a Sprint fits in a link and comes out whole, and a cut-off or forged link is a RecadeError', () => {
  const run = newRun('blocks', { mode: 'sprint' }, 'link');
  playByCoach(run);
  const code = packRun(run.replay());
  expect(code.length).toBeLessThan(1500);
  expect(loadRecorder(unpackRun(code)).replay()).toEqual(run.replay());
  expect(() => unpackRun(code.slice(0, -9))).toThrow(/cut off/);
  const forged = fc.record(
    { gaps: fc.jsonValue(), inputs: fc.jsonValue(), version: fc.constant(1) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(forged, (value) => void expect(() => loadRecorder(unpackRun(packLink(value)))).toThrow(RecadeError)),
    { seed: 1 },
  );
});
