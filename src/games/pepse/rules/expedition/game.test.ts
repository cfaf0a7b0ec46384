import { expect, test } from 'vitest';
import { isOverDownslope, rideBy } from '../../../../../test/pepse.ts';
import { newRun } from '../../../../index.ts';
import { pepse as manifest } from '../../manifest.ts';
import { pepse } from '../game.ts';

const expedition = (config = {}) => newRun('pepse', { mode: 'expedition', ...config }, 'rules');

test('the card opens Expedition, while the library still roams and bots still harvest', () => {
  expect([manifest.modes[0].id, newRun('pepse', {}).view().mode, manifest.botMode]).toEqual([
    'expedition',
    'roam',
    'harvest',
  ]);
});

test('its view has every field that a walk has', () => {
  const [walk, view] = [newRun('pepse').view(), expedition().view()];
  expect(Object.keys(view)).toEqual(expect.arrayContaining(Object.keys(walk)));
  expect(Object.keys(view.avatar).sort()).toEqual(Object.keys(walk.avatar).sort());
});

test('diving is its only input, and no input of a walk', () => {
  const run = expedition();
  expect([run.moves(), run.apply('+jump'), newRun('pepse').apply('+dive')]).toEqual([
    ['+dive'],
    'malformed',
    'malformed',
  ]);
  expect([run.apply('+dive'), run.apply('+dive'), run.moves()]).toEqual([undefined, undefined, ['-dive']]);
});

test('a tap shorter than a tick dives for one', () => {
  const [tapped, held, idle] = [expedition(), expedition(), expedition()];
  for (const run of [tapped, held]) run.apply('+dive');
  held.tick();
  for (const run of [tapped, held]) run.apply('-dive');
  for (const run of [tapped, held, idle]) run.tick(5 - run.status().ticks);
  expect(tapped.view()).toEqual(held.view());
  expect(tapped.view().avatar).not.toEqual(idle.view().avatar);
});

test('the night follows at 300 and 2 more each second, and is never over 3,000 behind', () => {
  const state = pepse.start(pepse.parseConfig({ mode: 'expedition' }), 'rules', 1);
  Object.assign(state, { ticks: 6000 - 1, night: -1000 });
  pepse.tick(state);
  expect((state.night + 1000) * 60).toBeCloseTo(500);
  state.rider.x += 9000;
  pepse.tick(state);
  expect(state.rider.x - state.night).toBeCloseTo(3000);
});

test.each([0, -2_000_000_123])(
  'from column %i, the night ends the run, and the score is the columns crossed',
  (start) => {
    const run = expedition({ start });
    rideBy(run, isOverDownslope);
    const { avatar, night } = run.view();
    const score = Math.floor(avatar.x / 30) - start;
    expect(score).toBeGreaterThan(400);
    expect(night - avatar.x).toBeGreaterThanOrEqual(0);
    expect(night - avatar.x).toBeLessThan(20);
    expect(run.status()).toMatchObject({
      outcome: 'ended',
      score,
      value: score,
      reason: 'The night has caught up with you.',
    });
    expect(run.apply('+dive')).toBe('finished');
  },
);

test('a split is taken every 400 columns, and picked fruit leaves the view', () => {
  const run = expedition();
  const [passed, seen] = [[], { fruit: [], harvested: 0 }];
  rideBy(run, (view) => {
    if (view.score >= 400 * (passed.length + 1)) passed.push(view.ticks);
    const near = (fruit) => fruit.filter(({ x }) => Math.abs(x - view.avatar.x) < 200).length;
    expect(near(seen.fruit) - near(view.fruit)).toBe(
      view.ticks === 0 ? -near(view.fruit) || 0 : view.harvested - seen.harvested,
    );
    Object.assign(seen, view);
    return isOverDownslope(view);
  });
  expect(Math.min(passed.length, seen.harvested)).toBeGreaterThan(1);
  expect(run.view().splits).toEqual(passed);
});
