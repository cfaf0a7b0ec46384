import { expect, test } from 'vitest';
import * as baseline from '../../../../bench/baselines/dash.mjs';
import { levelFile } from '../../../formats/level-file.ts';
import { solveLevel } from '../../../library/any-game.ts';
import { defeatsGreed } from '../rules/greedy.ts';
import { CAMPAIGN, LESSONS, lessonFor } from './campaign.ts';

const levels = CAMPAIGN.flatMap((chapter) => chapter.levels);

test('there are 30 different levels', () => {
  expect(new Set(levels.map(({ id }) => id)).size).toBe(30);
  expect(new Set(levels.map(({ level }) => JSON.stringify(level))).size).toBe(30);
});

test.each(levels)('$id is won in its par of $par, and in no fewer moves', ({ id, level, par }) => {
  expect(solveLevel(levelFile('dash', id, level))).toMatchObject({ solved: true, moves: par });
  expect(baseline.shortestLength(level.tiles, level.energy ?? 1000, level.target)).toBe(par);
});

test('each idea comes alone, with a lesson, and in order', () => {
  const needs = [
    ({ energy }) => energy !== null,
    (level) => solveLevel(levelFile('dash', '', level)).replay.inputs.some(([, move]) => move === '0'),
    ({ target }) => target > 0,
    ({ tiles }) => tiles.includes('*'),
  ];
  const firsts = needs.map((has) => levels.find(({ level }) => has(level)));
  expect(firsts).toEqual(CAMPAIGN.slice(1, 5).map((chapter) => chapter.levels[0]));
  for (const { level } of firsts) expect(lessonFor(level)).toBeDefined();
  expect(levels.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(LESSONS)));
});

test('greed misses par on the last levels', () => {
  for (const { level, par } of levels.slice(-3)) expect(defeatsGreed(level, par)).toBe(true);
});
