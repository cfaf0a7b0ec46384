import { expect, test } from 'vitest';
import { runRight } from '../../../../test/pepse.ts';
import { newRun } from '../../../index.ts';
import { playByCoach } from '../../../library/any-game.ts';
import { pepseCoach } from './coach.ts';

test('it plays a harvest to its end, with more than twice the score of running right', () => {
  const [coached, runner] = [0, 1].map(() => newRun('pepse', { mode: 'harvest', world: { dayLength: 10 } }, 'coach'));
  playByCoach(coached);
  runRight(runner, 5400);
  expect(coached.status().outcome).toBe('ended');
  expect(coached.status().score).toBeGreaterThan(2 * runner.status().score);
}, 30_000);

test.each([{}, { hillHeight: 200, treeDensity: 200, treeHeight: 130 }, { treeDensity: 0 }])(
  'it strolls on without getting stuck, in %o',
  (world) => {
    const run = newRun('pepse', { world, start: -2_000_000_000 }, 'stroll');
    for (let leg = 0; leg < 2; leg++) {
      const from = run.view().avatar.x;
      playByCoach(run, 40);
      expect(run.view().avatar.x - from).toBeGreaterThan(400);
    }
  },
  30_000,
);

test('it does not dither before a trunk', () => {
  const run = newRun('pepse', { mode: 'harvest' }, 'tour');
  playByCoach(run, 30);
  expect(run.view().avatar.x).toBeGreaterThan(600);
});

test('it points to a fruit in view, and to none where there are no trees', () => {
  const view = newRun('pepse', { mode: 'harvest' }, 'coach').view();
  expect(view.fruit).toContainEqual(pepseCoach.advise(view).target);
  expect(pepseCoach.advise(newRun('pepse', { world: { treeDensity: 0 } }, 'a').view()).target).toBeNull();
});
