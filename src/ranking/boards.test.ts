import { expect, test } from 'vitest';
import { logicOf } from '../library/any-game.ts';
import { boardFor, findBoard } from './boards.ts';

test('a short name means the newest rules, and a daily keeps its date', () => {
  expect(findBoard('blocks.sprint')).toMatchObject({ name: 'blocks.sprint.1', best: 'lowest', day: null });
  expect(findBoard('zap.baby-zap.1@2028-02-29')).toMatchObject({
    shortName: 'zap.baby-zap@2028-02-29',
    best: 'highest',
  });
});

test.each([
  'zap.baby-q',
  'dash.random',
  'dash.random@2030-01-01',
  'blocks.sprint.2',
  'blocks.ultra@2030-01-01',
  'blocks.sprint@2030-02-30',
  'constructor',
  '',
])('%j is no board', (name) => expect(() => findBoard(name)).toThrow(expect.objectContaining({ code: 'not-found' })));

test('only default settings have a board', () => {
  const { game } = logicOf('zap');
  const boardOf = (config) => boardFor(game, game.parseConfig(config))?.name;
  expect([{ mode: 'baby-zap' }, { mode: 'baby-zap', fuel: 'spend' }, {}].map(boardOf)).toEqual([
    'zap.baby-zap.1',
    undefined,
    undefined,
  ]);
});
