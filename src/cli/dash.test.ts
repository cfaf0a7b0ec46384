import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { CLI, recade, scratchFolder } from '../../test/cli.ts';
import { verify } from '../index.ts';

const folder = scratchFolder(afterAll);

test('check names the failing move', () => {
  const { status, json } = recade(['dash', 'check', '__^^__', '131', '11', '--json']);
  expect(status).toBe(1);
  expect(json).toMatchObject([
    { play: '131', success: true },
    { play: '11', success: false, reason: 'Move 2 (1) lands on the spike at tile 2.' },
  ]);
});

test('shortest prints a play, or null with the obstacle', () => {
  expect(recade(['dash', 'shortest', '_^^_', '--energy', '1'])).toMatchObject({ status: 0, stdout: '003\n' });
  const blocked = recade(['dash', 'shortest', '_^^^_', '--energy', '1', '--json']);
  expect(blocked).toMatchObject({ status: 1, json: { play: null }, stderr: expect.stringContaining('beyond tile 0') });
});

test('count reads a wrapped level from standard input', () => {
  expect(recade(['dash', 'count', '-', '--energy', '20', '--json'], '\ufeff__\r\n__\r\n').json).toEqual({ count: '4' });
});

test.each([
  [['check', '_x_', '1'], /"x" at tile 1/],
  [['check', '___', '2', '--target', '1'], /needs a starting energy/],
  [['count', '___', '--energy', '1.5'], /whole number/],
  [['shortest', '___'], /--energy/],
])('%j is bad input', (args, message) => {
  expect(recade(['dash', ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

describe('batch', () => {
  const lines = [
    'Class 7b;;;;',
    'Student;LEVEL;Play;Energy;Reason',
    '=1+1;_^^_;003;1,0;late',
    ';;;;',
    'Алёна;_^^_;3,11E+12;1;',
    '李雷;_^^_;2;;',
  ];
  const file = folder.write('answers.csv', Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le'));

  test('marks each row, and reports a bad one without losing the rest', () => {
    const { status, json } = recade(['dash', 'batch', file, '--json']);
    expect(status).toBe(2);
    expect(json).toMatchObject([
      { Student: '=1+1', play: '003', Reason: 'late', success: true, par: 3, valid: true },
      { Student: 'Алёна', success: false, valid: false, reason: expect.stringMatching(/^Line 5 .* into the number/) },
      { Student: '李雷', success: false, par: 1, valid: true, reason: expect.stringContaining('spike at tile 2') },
    ]);
  });

  test('marks a new file as UTF-8 for spreadsheets, and adds to it without another mark', () => {
    const marked = join(folder.path, 'marked.csv');
    const output = openSync(marked, 'a');
    for (const _ of [1, 2]) spawnSync(process.execPath, [CLI, 'dash', 'batch', file], { stdio: ['ignore', output] });
    closeSync(output);
    const piped = recade(['dash', 'batch', file]).stdout;
    expect(readFileSync(marked, 'utf8')).toBe(`\ufeff${piped}${piped}`);
  });

  test('writes CSV without formulas', () => {
    const [header, first] = recade(['dash', 'batch', file]).stdout.split('\n');
    expect(header).toBe('Student,level,play,energy,Reason,success,reason,par,valid');
    expect(first).toMatch(/^"'=1\+1",_\^\^_,003,"1,0",late,true,/);
  });
});

describe('solve', () => {
  const levelText = (tiles) =>
    JSON.stringify({ format: 'recade-level', version: 1, game: 'dash', name: '../泡', level: { tiles, energy: 1 } });

  test('proves a level with a replay, and never overwrites an earlier one', () => {
    const replays = join(folder.path, 'replays');
    const solve = () => recade(['solve', '-', '--replays', replays, '--json'], levelText('_^^_')).json[0];
    const [first, second] = [solve(), solve()];
    expect(first).toMatchObject({ name: '../泡', solved: true, moves: 3, file: join(replays, 'dash-泡.replay.json') });
    expect(second.file).toBe(join(replays, 'dash-泡-2.replay.json'));
    expect(verify(first.replay)).toMatchObject({ valid: true, outcome: 'won', value: 3 });
    expect(JSON.parse(readFileSync(first.file, 'utf8'))).toEqual(first.replay);
  });

  test('says why a level cannot be won', () => {
    const { status, json } = recade(['solve', '-', '--json'], levelText('_^^^_'));
    expect(status).toBe(1);
    expect(json).toMatchObject([
      { solved: false, moves: null, replay: null, reason: expect.stringContaining('tile 0') },
    ]);
  });
});
