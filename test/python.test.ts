import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { verify } from '../src/index.ts';
import { scratchFolder } from './cli.ts';
import { PYTHON } from './python.ts';

const folder = scratchFolder(afterAll);
const installed = join(folder.path, 'installed');

async function python(words, options = { cwd: folder.path, env: { ...process.env, PYTHONPATH: installed } }) {
  const { stdout } = await promisify(execFile)(PYTHON.path, words, options).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

const verdictOn = (name) => verify(readFileSync(join(folder.path, name)));

function examplesIn(page) {
  const examples = [...readFileSync(page, 'utf8').matchAll(/^```python\n(.*?)^```$/gms)].map(([, text]) => text);
  return examples.filter((text) => text.includes('recade_gym'));
}

test.skipIf(!PYTHON.path)("the Python package's own tests pass", async () => {
  expect(await python(['-m', 'pytest', '--quiet'], { cwd: 'python' })).toMatch(/\n\d+ passed in /);
});

describe.skipIf(!PYTHON.path)('installed by pip, away from the checkout', () => {
  beforeAll(async () => {
    cpSync('python', join(folder.path, 'source'), { recursive: true });
    const offline = ['--no-index', '--no-deps', '--no-build-isolation'];
    await python(['-m', 'pip', 'install', ...offline, '--target', installed, './source']);
  });

  test("the bots' page leads to a replay", async () => {
    const [example] = examplesIn('docs/bots.md');
    await python(['-c', example]);
    expect(verdictOn('first.recade.json')).toMatchObject({ valid: true, outcome: 'lost' });
  });

  test.each(examplesIn('docs/gymnasium.md'))(
    "the reference's example %# prints what its comments say",
    async (text) => {
      const shown = [...text.matchAll(/print\(.* {2}# (.*)/g)].map(([, line]) => `${line}\n`).join('');
      expect(await python(['-c', text])).toBe(shown);
    },
  );

  test('the example learns, and saves a game', async () => {
    const output = await python([resolve('python/examples/learn_blocks.py'), '--generations', '4', '--pieces', '200']);
    const [first, ...later] = [...output.matchAll(/^Generation \d+: ([\d.]+) rows/gm)].map(([, rows]) => Number(rows));
    expect(later.at(-1)).toBeGreaterThan(5 * first);
    expect(Number(/It cleared (\d+) rows/.exec(output)[1])).toBeGreaterThan(50);
    expect(verdictOn('learned.recade.json')).toMatchObject({ valid: true });
  });
});
