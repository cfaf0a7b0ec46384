// Text files as people have them, through the command line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { afterAll, expect, test } from 'vitest';
import { newRun } from '../src/index.ts';
import { recade, scratchFolder } from './cli.ts';

const folder = scratchFolder(afterAll);
const input = (name) => join(import.meta.dirname, 'inputs', name);
const korean = createMultibyteEncoder('euc-kr');
let databases = 0;

function imported(file, ...options) {
  const data = ['--data', join(folder.path, `data-${++databases}`)];
  const { status, stderr } = recade(['rank', 'import', 'blocks.classic', file, ...options, ...data]);
  return { status, stderr, text: recade(['rank', 'export', 'blocks.classic', ...data]).stdout };
}

test.each([
  ['euc-kr', readFileSync(input('rank-cp949.txt')), '3\n김하늘 1200\n이바다 900\n똠방 300\n'],
  ['CP932', Buffer.from('8e52936320350a', 'hex'), '1\n山田 5\n'],
  ['gbk', Buffer.from('c0eec0d720350a', 'hex'), '1\n李雷 5\n'],
  ['windows-1251', Buffer.from('c0edff20350a', 'hex'), '1\nАня 5\n'],
  ['windows-1251', Buffer.from('\ufeffАня 5\n'), '1\nАня 5\n'],
])('a rank file is read with --encoding %s', (encoding, bytes, text) => {
  const result = imported(folder.write('rank.txt', bytes), '--encoding', encoding);
  expect(result).toMatchObject({ status: 0, text, stderr: expect.not.stringContaining('Unicode') });
});

test.each([
  ['klingon', /no encoding named "klingon"/],
  ['utf-8', /not text in utf-8/],
])('--encoding %s imports nothing from a Korean file', (encoding, cause) => {
  const result = imported(input('rank-cp949.txt'), '--encoding', encoding);
  expect(result).toEqual({ status: 2, stderr: expect.stringMatching(cause), text: '0\n' });
});

test('Windows-1252 needs no option, but gets a warning that names it', () => {
  expect(imported(folder.write('western.txt', Buffer.from('Zoë 5\n', 'latin1')))).toEqual({
    status: 0,
    stderr: expect.stringContaining('--encoding'),
    text: '1\nZoë 5\n',
  });
});

const run = newRun('zap', { mode: 'baby-zap' }, '하늘');
run.apply(run.moves()[0]);
const level = { format: 'recade-level', version: 1, game: 'dash', name: '하늘', level: { tiles: '___', energy: 5 } };

test.each([
  ['verify -', JSON.stringify(run.replay())],
  ['review -', JSON.stringify(run.replay())],
  ['solve -', JSON.stringify(level)],
  ['dash batch -', 'pupil,level,play\n하늘,__^^__,131\n'],
  ['dash check - 131', '__^^__\u3000'],
  ['dash shortest - --energy 5', '__^^__\u3000'],
  ['dash count - --energy 5', '__^^__\u3000'],
  ['research --sequence -', 'IOT\u3000SZ'],
])('%s reads a named encoding as it reads UTF-8, and warns of an unnamed one', (command, text) => {
  const outcome = (bytes, ...options) => {
    const { status, stdout, stderr } = recade([...command.split(' '), ...options], bytes);
    return { status, stdout: stdout.replace(/[\d,]+ pieces a second/, ''), warns: stderr.includes('--encoding') };
  };
  const clean = outcome(text);
  expect(clean).toMatchObject({ status: 0, warns: false });
  expect(outcome(korean(text), '--encoding', 'euc-kr')).toEqual(clean);
  expect(outcome(korean(text)).warns).toBe(true);
});

test('a rank file of scores alone keeps its best', () => {
  expect(imported(input('rank-scores-no-count.txt')).text).toBe('3\nanonymous 500\nanonymous 300\nanonymous 100\n');
});

test('a tab in a cell stays a tab for a file or a program', () => {
  expect(recade(['dash', 'batch', input('answers-tab.csv')]).stdout).toContain(',"a\tb",true,');
});

test('a play may be typed in full-width digits', () => {
  expect(recade(['dash', 'batch', '-', '--json'], 'level,play\n__^^__,１３１\n').json).toMatchObject([
    { success: true },
  ]);
});

test('the missing rows of a Frozen Bubble level are empty', () => {
  expect(recade(['solve', '--json', input('frozen-nine-rows.txt')])).toMatchObject({
    status: 0,
    json: [{ solved: true }, { solved: true }],
  });
});

test('a damaged Frozen Bubble level is named with its line, and costs no other', () => {
  expect(recade(['solve', input('frozen-one-bad-level.txt')])).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^Level 1: solved.*\nLevel 2: damaged\. Line 12 .*"8"/),
  });
});

test.each([
  ['solve -', `1 1 2 2 3 3 4 4${'\n'.repeat(30e6)}`, /4,000,000 lines/],
  ['solve -', '1 1 2 2 3 3 4 4\n\n'.repeat(10_001), /10,000 levels/],
  ['rank import blocks.classic -', '\n'.repeat(30e6), /4,000,000 lines/],
  ['dash batch -', `level,play${'\n'.repeat(30e6)}`, /4,000,000 lines/],
  ['dash batch -', `level,play\n${','.repeat(30e6)}`, /10,000,000 cells/],
  ['dash batch -', `level,play${',a'.repeat(1e5)}\n${'_\n'.repeat(1e5)}`, /10,000,000 cells/],
])('%s refuses what would not fit in memory: %#', (command, text, limit) => {
  expect(recade(command.split(' '), text)).toMatchObject({ status: 2, stderr: expect.stringMatching(limit) });
});
