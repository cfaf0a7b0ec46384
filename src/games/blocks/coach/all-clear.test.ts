import { expect, test } from 'vitest';
import { OPENER, plainSearch, queuesOf } from '../../../../test/plain-all-clear.ts';
import { Recorder } from '../../../runs/run.ts';
import { blocks } from '../rules/game.ts';
import { wellFrom } from '../rules/well.ts';
import { findAllClear } from './all-clear.ts';

const viewOf = (config) => Recorder.start(blocks, { mode: 'practice', ...config }, 'test').view();

test('agrees with a plain search on queues that follow the opener', () => {
  const canClear = plainSearch();
  const queues = queuesOf(4).filter((_, index) => index % 11 === 0);
  const found = queues.map((queue) => findAllClear(viewOf({ rows: OPENER, hold: 'I', queue }), 4) !== null);
  expect(found).toEqual(queues.map((queue) => canClear(wellFrom(OPENER), 4, queue, 'I')));
  expect(new Set(found).size).toBe(2);
});

test('looks past the preview into a chosen queue, and finds the shortest way', () => {
  expect(findAllClear(viewOf({ queue: 'OOOOOIIIIII' }))).toHaveLength(5);
  expect(findAllClear(viewOf({ queue: 'IIIIIIIIIII' }))).toHaveLength(10);
});

test('does not count on a hold that is spent', () => {
  const view = viewOf({ rows: ['######....'], queue: 'SSSSSS', hold: 'I' });
  expect(findAllClear(view, 1)).toMatchObject([{ hold: true, piece: { kind: 'I' } }]);
  expect(findAllClear({ ...view, canHold: false }, 1)).toBeNull();
});
