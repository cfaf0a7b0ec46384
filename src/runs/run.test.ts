import { expect, test } from 'vitest';
import { MOST_INPUTS, MOST_TICKS } from '../formats/limits.ts';
import { advise, newRun, verify } from '../index.ts';
import { Recorder } from './run.ts';

/** A game that never ends by itself. It borrows a mode, since a run asks the manifest for its rules version. */
const endless = {
  id: 'pepse',
  parseConfig: () => ({ mode: 'roam' }),
  start: () => ({ ticks: 0 }),
  apply: () => undefined,
  tick: (state) => state.ticks++,
  status: ({ ticks }) => ({ outcome: 'playing', score: 7, value: null, ticks, message: null }),
  valueAtLimit: () => 7,
};

test('a run ends after 24 hours of game time', () => {
  const run = Recorder.start(endless, {}, 'a');
  run.tick(MOST_TICKS + 100);
  expect(run.status()).toMatchObject({
    outcome: 'ended',
    value: 7,
    ticks: 5_184_000,
    reason: expect.stringMatching(/24 hours/),
  });
  expect(run.apply('any')).toBe('finished');
});

test('a run that ends at the limit of inputs still verifies', () => {
  const run = newRun('blocks', { mode: 'classic' }, 'busy');
  for (let made = 0; run.status().outcome === 'playing'; made++) {
    run.apply('cw');
    if (made % 60 === 59) run.tick();
  }
  expect(run.status()).toMatchObject({ outcome: 'ended', reason: expect.stringMatching(/250,000 inputs/) });
  expect(run.replay().inputs).toHaveLength(MOST_INPUTS);
  expect(verify(JSON.stringify(run.replay()))).toEqual({ valid: true, ...run.status() });
});

test('time stops at the end of a game, and does not pass in a turn-based one', () => {
  const blocks = newRun('blocks', { mode: 'classic' }, 'a');
  blocks.tick(1e9);
  expect(blocks.status().outcome).toBe('lost');
  expect(blocks.status().ticks).toBeLessThan(20_000);
  expect(blocks.moves()).toEqual([]);
  const zap = newRun('zap');
  zap.tick(60);
  expect(zap.status().ticks).toBe(0);
});

test('the seed 0 and the empty seed are seeds like any other, and no seed is a fresh one', () => {
  const fell = (seed) => {
    const run = newRun('zap', {}, seed);
    run.apply('rest');
    return run.view().fell;
  };
  expect(fell('0')).toEqual(fell('0'));
  expect(fell('')).toEqual(fell(''));
  expect(fell('0')).not.toEqual(fell(''));
  expect(newRun('zap').replay().seed).not.toBe(newRun('zap').replay().seed);
  expect(newRun('zap', {}, '🙂'.repeat(200)).replay().seed).toHaveLength(400);
});

test('changing a replay does not change its run', () => {
  const run = newRun('zap', {}, 'a');
  run.apply('rest');
  const replay = run.replay();
  replay.inputs[0][1] = 'go 9 9';
  replay.config.mode = 'gauntlet';
  expect(run.replay()).toMatchObject({ inputs: [[0, 'rest']], config: { mode: 'baby-q' } });
});

test.each([
  [() => newRun('chess'), /no game named "chess"/],
  [() => newRun('zap', { mode: 'baby-x' }), /config.mode must be "baby-q" or/],
  [() => newRun('zap', { feul: 'spend' }), /unknown field, "feul"/],
  [() => newRun('zap', null), /config must be an object, not null/],
  [() => newRun('zap', {}, 7), /seed must be text, not 7/],
  [() => newRun('zap').tick(-1), /whole number from 0, not -1/],
  [() => newRun('zap').tick(0.5), /whole number from 0, not 0.5/],
  [() => advise(undefined), /view is missing/],
  [() => advise({ game: 'zap', rules: 1, mode: 'baby-q' }), /not a whole view/],
])('a bad argument is named: %s', (call, cause) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'RecadeError', code: 'bad-argument', message: expect.stringMatching(cause) }),
  );
});

test('an input that is not text is malformed', () => {
  expect([undefined, 3, ['rest']].map((input) => newRun('zap').apply(input))).toEqual([
    'malformed',
    'malformed',
    'malformed',
  ]);
});
