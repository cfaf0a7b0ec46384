import { afterAll, expect, test } from 'vitest';
import { newMatch, newRun, review } from '../src/index.ts';
import { playByCoach } from '../src/library/any-game.ts';
import { recade, scratchFolder } from './cli.ts';

const folder = scratchFolder(afterAll);
const run = newRun('zap', { mode: 'baby-q' }, 'cli');
playByCoach(run);
const text = JSON.stringify(run.replay());
const good = folder.write('good.json', text);
const edited = folder.write(
  'edited.json',
  JSON.stringify({ ...run.replay(), claim: { outcome: 'won', score: 99_999 } }),
);

test('a valid replay prints its score and exits 0', () => {
  const { status, stdout } = recade(['verify', good]);
  expect([status, stdout]).toEqual([0, `${good}: valid, won, score ${run.status().score}. ${run.status().reason}\n`]);
});

test('one bad replay among several exits 1, and all are reported', () => {
  const { status, json } = recade(['verify', '--json', edited, '-'], Buffer.from(`\ufeff${text}`, 'utf16le'));
  expect(status).toBe(1);
  expect(json).toEqual([
    { file: edited, valid: false, code: 'mismatch', reason: expect.stringContaining('claims the score 99999') },
    { file: '-', valid: true, ...run.status() },
  ]);
});

test('a match is verified too, and each of its seats can be reviewed', () => {
  const match = newMatch('blocks', { seats: 3 }, 'cli');
  const unfinished = folder.write('unfinished.json', JSON.stringify(match.replay()));
  for (const seat of [0, 2]) while (match.apply(seat, 'drop') !== 'finished') match.tick();
  const whole = folder.write('match.json', JSON.stringify(match.replay()));
  const forged = folder.write('forged.json', JSON.stringify({ ...match.replay(), places: [1, 2, 3] }));
  expect(recade(['verify', unfinished, whole, forged])).toMatchObject({
    status: 1,
    stdout: `${unfinished}: valid, unfinished match of 3 seats.
${whole}: valid, match won by seat 1. Places: 3, 1, 2.
${forged}: not valid (mismatch). The match claims the places 1, 2, 3, but its inputs give 3, 1, 2.\n`,
  });
  expect(recade(['verify', '--json', whole]).json).toEqual([{ file: whole, valid: true, ...match.status() }]);

  for (const words of [[], ['--seat', '3']]) {
    const refusal = { status: 2, stderr: expect.stringContaining('--seat 2 for "Player 3"') };
    expect(recade(['review', whole, ...words])).toMatchObject(refusal);
  }
  expect(recade(['review', whole, '--seat', '2', '--json']).json).toEqual(review(match.replay().seats[2].replay));
  expect(recade(['review', good, '--seat', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('for a match'),
  });
});

test('an oversized file is refused by name', () => {
  const { status, stdout } = recade(['verify', folder.write('big.json', Buffer.alloc(33 * 2 ** 20, ' '))]);
  expect([status, stdout]).toEqual([1, expect.stringContaining('32 MiB')]);
});

test('a file that cannot be read is bad input', () => {
  const { status, stdout } = recade(['verify', `${folder.path}/none.json`, folder.path, good]);
  expect([status, stdout]).toEqual([2, expect.stringMatching(/no such file.*\n.*a folder.*\n.*valid, won/)]);
});

test("a file's text cannot steer the terminal", () => {
  const file = folder.write('red\u001b[31m.json', JSON.stringify({ ...run.replay(), game: '\u009b2J\u202e' }));
  const { stdout } = recade(['verify', file]);
  expect(stdout).toContain('red\\u001b[31m');
  expect(stdout.trimEnd()).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('a misused command exits 2 with one message and no stack trace', () => {
  expect(recade(['verify'])).toMatchObject({ status: 2, stderr: "error: missing required argument 'file'\n" });
  expect(recade(['verfy'])).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean verify?') });
});

test('every command has help with an example, and --json', () => {
  const leaves = (path) => {
    const { status, stdout } = recade([...path, '--help']);
    expect(status).toBe(0);
    const names = [...(stdout.split('Commands:')[1] ?? '').split('Example:')[0].matchAll(/^ {2}([a-z][a-z-]*)/gm)].map(
      ([, name]) => name,
    );
    return names.length === 0
      ? [stdout]
      : names.filter((name) => name !== 'help').flatMap((name) => leaves([...path, name]));
  };
  const helps = leaves([]);
  expect(helps.length).toBeGreaterThan(1);
  for (const help of helps) expect(help).toMatch(/--json.*Example:\n.*recade /s);
});
