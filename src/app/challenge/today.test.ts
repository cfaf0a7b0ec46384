import { beforeEach, expect, test } from 'vitest';
import { wipeDevice } from '../../../test/device.ts';
import { addPlayer } from '../players/players.ts';
import { addFirstTries, firstTryOf, noteFirstTry, streakOf } from './today.ts';

beforeEach(wipeDevice);

test("a streak runs over a month's end, stands for a day, and belongs to one player and one daily", () => {
  for (const day of ['2030-02-26', '2030-02-28', '2030-03-01'])
    noteFirstTry('first', `blocks.sprint@${day}`, { value: 1 });
  const days = ['2030-03-01', '2030-03-02', '2030-03-03'];
  expect(days.map((day) => streakOf('blocks', 'sprint', day))).toEqual([2, 2, 0]);
  expect(streakOf('blocks', 'ultra', days[0])).toBe(0);
  addPlayer('Dana');
  expect(streakOf('blocks', 'sprint', days[0])).toBe(0);
});

test('a try from another device fills in a missing result, and replaces none', () => {
  const dailies = ['2030-01-01', '2030-01-02'].map((day) => `blocks.sprint@${day}`);
  noteFirstTry('first', dailies[0], { value: 7 });
  noteFirstTry('first', dailies[1], { value: null });
  addFirstTries(dailies.map((daily) => ({ player: 'first', daily, value: 9 })));
  expect(['2030-01-01', '2030-01-02'].map((day) => firstTryOf('blocks', 'sprint', day).value)).toEqual([7, 9]);
});
