import { describe, expect, test } from 'vitest';
import { frozenLevel, levelRun } from '../../../../test/bubbles.ts';
import { inEnglish } from '../../../core/message.ts';
import { Random } from '../../../core/random.ts';
import { levelFile, packLevel } from '../../../formats/level-file.ts';
import { openLevels, playByCoach, solveLevel, verify } from '../../../library/any-game.ts';
import { Recorder } from '../../../runs/run.ts';
import { bubbles } from '../rules/game.ts';
import { completeLevel } from '../rules/level.ts';
import { bubblesCoach } from './coach.ts';
import { rateShots } from './rate.ts';

const solve = (level) => solveLevel(levelFile('bubbles', 'a', completeLevel(level)));
const open = (text) => openLevels(Buffer.from(text));

describe('the coach', () => {
  test('wins a random board', () => {
    const run = Recorder.start(bubbles, { mode: 'random' }, '0');
    playByCoach(run);
    expect(run.status().outcome).toBe('won');
  });

  test('sees nothing of the deal beyond four bubbles', () => {
    const [one, other] = ['bgorbb', 'bgorgg'].map((queue) => levelRun({ rows: ['bgor'], queue }).view());
    expect(one).toEqual(other);
  });

  test.each([
    [{ rows: ['.....bb'] }, 'Clear the board.'],
    [{ rows: ['y....bb.pwc', '.....r'], queue: 'bwww' }, /burst 3 blue and drop 1 more\.$/i],
    [{ rows: ['rgrgrg~grgrg', '......p'], queue: 'byyy' }, /clear the board/i],
  ])('says what a shot is for: %j', (level, reason) => {
    expect(inEnglish(bubblesCoach.advise(levelRun(level).view()).message)).toMatch(reason);
  });

  test('waits for shots in flight', () => {
    const run = levelRun({ rows: ['bg'] });
    run.apply('fire 0 1');
    expect(bubblesCoach.advise(run.view())).toMatchObject({ inputs: [], aim: null });
  });

  test('rates a winning shot above a wasted one', () => {
    const [winning, wasted] = rateShots(levelRun({ rows: ['.....bb'] }).view(), [
      { dx: 0, dy: 1 },
      { dx: 1, dy: 3 },
    ]);
    expect(winning).toBeLessThan(wasted);
  });
});

describe('the solver', () => {
  test('gives a replay that verifies', () => {
    const { moves, replay } = solve({ rows: ['bb..gg', 'r'], queue: 'gb' });
    expect(moves).toBe(2);
    expect(verify(replay)).toMatchObject({ valid: true, outcome: 'won', value: 2 });
  });

  test('never says impossible', () => {
    expect(solve({ rows: ['b..g'], shots: 2 })).toMatchObject({ solved: false, reason: 'No solution found.' });
    expect(solve({ rows: ['b#', '#'], width: 6, shots: 8 }).reason).toBe('No solution found.');
    expect(solve({ rows: ['#'] }).reason).toMatch(/free play/);
  });
});

describe('a Frozen Bubble set', () => {
  const level = frozenLevel('0 1 2 3 4 5 6 7');

  test('is read with any white space', () => {
    const levels = open(`\ufeff\n${level}\n \n\n${level.replaceAll(' ', '\t')}`.replaceAll('\n', '\r\n'));
    expect(levels.map(({ name, level }) => [name, level.width, level.rows[0]])).toEqual([
      ['Level 1', 8, 'cwbgypro'],
      ['Level 2', 8, 'cwbgypro'],
    ]);
  });

  test('may leave out the empty rows of a level', () => {
    expect(open(level.split('\n').slice(0, 3).join('\n'))).toEqual(open(level));
  });

  test.each([
    [frozenLevel('0 1 2 3 4 5 6 8'), /^Line 1 .* holds "8"/],
    [frozenLevel('0 1 2'), /^Line 1 .* has 3 cells, and needs 8/],
    [`${level}\n${level}`, /^Line 11 .* should be blank/],
  ])('names the line at fault: %#', (text, message) => {
    expect(() => open(text)).toThrow(message);
  });
});

test('a link to the largest level stays under 2,000 characters', () => {
  const random = Random.fromSeed('largest');
  const draw = (length, from) => Array.from({ length }, () => random.pick(from)).join('');
  const rows = Array.from({ length: 14 }, (_, row) => draw(17 - (row % 2), 'bgorpycw@~*#.'));
  const level = completeLevel({ rows, width: 17, line: 14, queue: draw(200, 'bgorpycw') });
  expect(
    packLevel(levelFile('bubbles', draw(60, '泡沫李雷海星'), level, draw(200, 'abcdefgh12345'))).length,
  ).toBeLessThan(1800);
});
