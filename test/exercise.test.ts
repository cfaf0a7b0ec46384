// The Dash exercise: marking answers, and writing cases.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { numberOfPlays } from '../src/dash.ts';
import { drawCases } from '../src/games/dash/exercise/cases.ts';
import { markSheet } from '../src/games/dash/exercise/marking.ts';
import { parOf } from '../src/games/dash/rules/shortest.ts';
import { recade, scratchFolder } from './cli.ts';
import { JAVAC, JUNIT, JUNIT_CLASSES } from './java/programs.ts';

const folder = scratchFolder(afterAll);
const FLAT = '_'.repeat(34);
const HUGE = numberOfPlays(FLAT, 3, 0);

describe('marking', () => {
  test.each([
    ['play,__^__,9,,121', true, /Reaches the last tile/],
    [',__^__,9,,2', false, /spike/],
    ['Play,__^__,9,2,FALSE', true, /^The play fails/],
    ['play,__^__,9,2,yes', false, /^The play fails/],
    ['SHORTEST,_____,9,,13', true, /2 moves/],
    ['shortest,_____,9,,22', true, /2 moves/],
    ['shortest,_____,9,,112', false, /3 moves, but a shortest has 2/],
    ['shortest,_____,9,,Unplayable', false, /can be won, in 2 moves/],
    ['shortest,_^^^_,9,,UNPLAYABLE', true, /cannot be won/],
    ['shortest,_^^^_,9,,13', false, /the answer is "unplayable"/],
    ['shortest,_^^_,1,,3', false, /zeros before it/],
    ['shortest,_____,9,,', false, /no answer/],
    ['Count,____,9,,4', true, /has 4 successful plays\.$/],
    ['count,____,9,,4.0', true, /has 4/],
    ['count,____,9,,5', false, /4 successful plays, not 5/],
    ['count,_^^^_,9,,0', true, /has 0/],
    [`count,${FLAT},3,,${HUGE}`, true, /successful plays\.$/],
    [`count,${FLAT},3,,"${HUGE.toLocaleString('en')}"`, true, /successful plays\.$/],
    [`count,${FLAT},3,,${HUGE + 1n}`, false, /, not /],
    [`count,${FLAT},3,,2.44E+16`, undefined, /spreadsheet has rounded the count to "2.44E\+16"/],
    [`count,${FLAT},3,,${String(HUGE).slice(0, 15).padEnd(String(HUGE).length, '0')}`, undefined, /has rounded/],
    ['count,____,,,4', undefined, /needs an energy/],
    ['longest,____,9,,3', undefined, /play, shortest or count, not "longest"/],
  ])('%s', (row, success, reason) => {
    const [mark] = markSheet(`TASK,Level,Energy,Play,ANSWER\n${row}\ncount,_,0,,1\n`).marks;
    expect(mark).toMatchObject({
      success: success ?? false,
      valid: success !== undefined,
      reason: expect.stringMatching(reason),
    });
  });

  test("a sheet of plays keeps a task and an answer of the teacher's own", () => {
    const { columns, marks } = markSheet('Task,level,play,Answer\nQ1,__^__,2,no\nQ2,__^__,13,no\n');
    expect([columns.slice(0, 4), marks]).toMatchObject([
      ['Task', 'level', 'play', 'Answer'],
      [{ success: false, valid: true }, { success: true }],
    ]);
    expect(() => markSheet('level,guess\n_,1')).toThrow(/column named "play" or "answer"/);
  });

  test('totals add up by a column, whatever the case or Unicode form of its cells', () => {
    const sheet =
      'Pupil;task;level;energy;answer\nZoë;count;____;9;4\n=1+1;count;____;9;3\nzoe\u0308;shortest;____;9;3\nZOË;count;____;9;4E+20\n';
    const totals = (...more) => recade(['dash', 'batch', '-', '--totals', ...more], sheet);
    expect(totals('pupil')).toMatchObject({
      status: 2,
      stdout: `Pupil,rows,successes,failures,unchecked\nZoë,3,2,0,1\n"'=1+1",1,0,1,0\n`,
    });
    expect(totals('class').stderr).toContain('no column named "class"');
  });
});

describe('cases', () => {
  test('they are fair to any right solution, and cover what solutions get wrong', () => {
    const cases = drawCases(600, 'fair');
    for (const { level, count, shortest, plays } of cases) {
      expect(level).toMatch(/^_(?!.*\*...\*).*_$/);
      expect(BigInt(count)).toBeLessThan(2n ** 31n);
      expect([count === '0', plays.some(({ success }) => success)]).toEqual([shortest === null, shortest !== null]);
    }
    const first = cases.slice(0, 6);
    expect(first.filter(({ shortest }) => shortest === null)).toHaveLength(2);
    expect(first[1].level).toContain('*');
    expect(first[2].shortest).toBeGreaterThan(parOf({ tiles: first[2].level, energy: null, target: 0 }));
    expect(first[4].target).toBeGreaterThan(0);
  });

  test('a seed repeats them, and their CSV is marked all right', () => {
    const cases = (...more) => recade(['dash', 'cases', '--count', '12', ...more]);
    expect(cases('--seed', '0', '--json').json).toEqual(drawCases(12, '0'));
    expect(cases().stdout).not.toBe(cases().stdout);
    expect(recade(['dash', 'batch', '-'], cases('--seed', '0').stdout).status).toBe(0);
  });

  const right = readFileSync(new URL('./java/GeometryDash.java', import.meta.url), 'utf8');
  test.skipIf(!JAVAC.path || !JUNIT.path).each([
    ['right', right, 0],
    ['blind-to-teleports', right.replace('next += 4', 'next += 0'), 1],
    ['blind-to-the-target', right.replace(' && state.energy >= target', ''), 1],
  ])('the JUnit class judges a %s solution', (name, source, status) => {
    mkdirSync(join(folder.path, name));
    const files = [
      folder.write(`${name}/GeometryDash.java`, source),
      folder.write(`${name}/Cases.java`, recade(['dash', 'cases', '--junit', '--seed', 'java']).stdout),
      'test/java/UnplayableLevelException.java',
    ];
    const classes = ['-cp', [join(folder.path, name), ...JUNIT_CLASSES].join(delimiter)];
    execFileSync('javac', [...classes, '-d', join(folder.path, name), ...files]);
    const launch = [
      'org.junit.platform.console.ConsoleLauncher',
      '-c',
      'geometrydash.GeometryDashTest',
      '--details=summary',
    ];
    const run = spawnSync('java', [...classes, ...launch], { encoding: 'utf8' });
    expect([run.status, run.stdout]).toEqual([status, expect.stringMatching(/\b96 tests started/)]);
  });
});

test("the arena runs a folder's programs on the same seeds, and a broken one is named and started once", () => {
  const bots = join(folder.path, "class's bots");
  mkdirSync(join(bots, 'Bo'), { recursive: true });
  const write = (name, text) => folder.write(`class's bots/${name}`, text);
  const example = readFileSync('examples/bot.py', 'utf8');
  write('Ann Lee.py', example);
  write('Bo/bot.py', example);
  write('Bo/helper.py', '');
  write(
    'hangs.mjs',
    `import fs from 'node:fs'; fs.appendFileSync(${JSON.stringify(join(folder.path, 'starts'))}, 'x'); setInterval(() => {}, 1e3);`,
  );
  write('typo.py', 'print(');
  write('README.txt', 'Hand in one file.');
  const { json, stderr } = recade(['arena', 'zap', '--bots', bots, '--games', '4', '--timeout', '10', '--json']);
  expect(json.map(({ name, games, forfeits }) => [name, games, forfeits])).toEqual([
    ['Ann Lee.py', 4, 0],
    ['Bo', 4, 0],
    ['hangs.mjs', 4, 4],
    ['typo.py', 4, 4],
  ]);
  expect(json[0].runs).toEqual(json[1].runs);
  expect(stderr).toMatch(/left out: README.txt.*hangs.mjs forfeited 4 games.*typo.py forfeited 4 games.*SyntaxError/s);
  expect(readFileSync(join(folder.path, 'starts'), 'utf8')).toBe('x');
});
