import { expect, test } from 'vitest';
import { advise, newRun } from '../../../index.ts';
import { playByCoach } from '../../../library/any-game.ts';

const viewOf = (config, fields) => ({ ...newRun('zap', config, 'a').view(), mines: [], marked: [], ...fields });

test('it counts the rests until the gate is in reach, and then jumps', () => {
  expect(advise(viewOf({}, { energy: 960_00 }))).toMatchObject({
    inputs: ['rest'],
    reason: 'Rest: two more and the gate is in reach.',
  });
  expect(advise(viewOf({}, { energy: 1151_37 })).inputs).toEqual(['rest']);
  expect(advise(viewOf({}, { energy: 1151_38 }))).toMatchObject({
    inputs: ['go 9 9'],
    reason: 'Jump: the gate is in reach.',
  });
});

test('it steps out from under a marked cell', () => {
  const advice = advise(
    viewOf(
      { mode: 'gauntlet' },
      {
        marked: [
          [1, 1],
          [1, 2],
          [9, 9],
        ],
      },
    ),
  );
  expect(advice).toMatchObject({ inputs: ['go 2 1'], reason: expect.stringMatching(/about to fall on you/) });
});

test('its route keeps off mines', () => {
  const mines = [3, 5, 7, 9].map((step) => ({ at: [step, step], kind: 'K' }));
  const { route } = advise(viewOf({ mode: 'gauntlet' }, { energy: 300_00, mines }));
  expect(route.at(-1)).toEqual([11, 15]);
  for (const { at } of mines) expect(route).not.toContainEqual(at);
});

test('it says so when the gate is too far for the moves left', () => {
  expect(advise(viewOf({}, { moves: 90 })).reason).toBe('Rest, though the gate is 27 moves off: too far.');
});

test.each([
  [{ mode: 'baby-q' }, 20],
  [{ mode: 'baby-zap' }, 20],
  [{ mode: 'baby-zap', fuel: 'spend' }, 20],
  [{ mode: 'gauntlet' }, 15],
])('in %j it wins at least %i of 20 games', (config, least) => {
  const outcomes = Array.from({ length: 20 }, (_, seed) => {
    const run = newRun('zap', config, `test ${seed}`);
    playByCoach(run);
    return run.status().outcome;
  });
  expect(outcomes.filter((outcome) => outcome === 'won').length).toBeGreaterThanOrEqual(least);
});
