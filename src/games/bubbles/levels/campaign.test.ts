import { expect, test } from 'vitest';
import { levelRun } from '../../../../test/bubbles.ts';
import { inEnglish } from '../../../core/message.ts';
import { levelFile } from '../../../formats/level-file.ts';
import { playByCoach, solveLevel, verify } from '../../../library/any-game.ts';
import { starLimits, starsFor } from './built-in.ts';
import { CAMPAIGN } from './campaign.ts';
import { FREE_PLAY } from './free-play.ts';

const puzzles = CAMPAIGN.flatMap(({ levels }) => levels);
const specialsOf = (levels) => new Set(levels.flatMap(({ level }) => level.rows.join('').match(/[@~*#]/g) ?? []));

test('thirty levels bring in one special at a time', () => {
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(30);
  expect(CAMPAIGN.map(({ levels }) => specialsOf(levels))).toEqual(
    ['', '@', '~', '*', '#', '@~*#'].map((kinds) => new Set(kinds)),
  );
});

test.each(puzzles)('$id is cleared in par, and has room for every star', ({ id, level, seed, par }) => {
  expect(verify(solveLevel(levelFile('bubbles', id, level, seed)).replay)).toMatchObject({
    outcome: 'won',
    value: par,
  });
  expect(level.shots).toBeGreaterThan(starLimits(par).two);
  expect(levelRun(level, seed).status().score).toBe(0);
});

test.each(CAMPAIGN)('the coach clears the last level of $title.id within its limit', ({ levels }) => {
  const { level, seed } = levels.at(-1);
  const run = levelRun(level, seed);
  playByCoach(run);
  expect(run.status().outcome).toBe('won');
});

test('stars go by par', () => {
  expect([8, 11, 12, 18, 19].map((shots) => starsFor(shots, 8))).toEqual([3, 3, 2, 2, 1]);
});

test('the free-play levels deal anything, with no fixed seed, and `test` shows every special', () => {
  expect(FREE_PLAY.map(({ name }) => inEnglish(name))).toEqual(['Heart', 'Broken_Heart', 'test']);
  for (const { level, seed } of FREE_PLAY) {
    expect([level.shots, level.deal, seed, levelRun(level).status().score]).toEqual([1000, 'any', undefined, 0]);
  }
  expect(specialsOf(FREE_PLAY.slice(2)).size).toBe(4);
});
