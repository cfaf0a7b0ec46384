// Runs the examples that the README and the manual print.

import { exec } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openLevelFile } from '../src/formats/level-file.ts';
import { verify } from '../src/index.ts';
import { everyLogic } from '../src/library/logic.ts';
import { openDatabase } from '../src/server/storage/storage.ts';
import { CLI } from './cli.ts';
import { archivedPath } from './engines/archived.ts';
import { postgresFolder } from './postgres.ts';
import { databaseKinds } from './rankings/databases.ts';
import { serve } from './serve.ts';

const GAMES = everyLogic.map(({ game }) => game);
const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const { folder, postgres } = databaseKinds();

const blocks = PAGES.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)(?: title=(\S+))?\n(.*?)^```$/gms)].map(
    ([, language, title, text]) => ({ page, language, title, text, opening: text.split('\n')[0] }),
  ),
);
const written = (wanted) => blocks.filter(({ language }) => language === wanted);

// The examples run in a folder that has the package, a replay, a database, and the files that the manual prints.
for (const { title, text } of blocks) if (title) folder.write(title, text);
copyFileSync(archivedPath('replays/zap.baby-q.1.json'), join(folder.path, 'run.recade.json'));
mkdirSync(join(folder.path, 'node_modules'));
await (await openDatabase({ data: join(folder.path, 'data') })).close();
symlinkSync(resolve('.'), join(folder.path, 'node_modules/recade'));

function shell(command) {
  const env = { ...process.env, RECADE_DATA: 'data', RECADE_DATABASE: '' };
  return new Promise((done) =>
    exec(command, { cwd: folder.path, env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

const inOneSpelling = (line) =>
  line
    .replace(/ +#.*/, '')
    .replace(/^npm start( --)?/, 'recade serve')
    .replace(/^(\S*node \S*dist\/cli\.js|npx recade)/, 'recade')
    .replace(/^RECADE_DATABASE=(\S+) (.*)/, '$2 --database $1');

const runRecade = (command) => shell(command.replace(/^recade/, `"${process.execPath}" "${CLI}"`));

/** Whatever an example names, it gets a free port of the loopback address and a throw-away database. */
async function runLine(line) {
  let command = inOneSpelling(line)
    .replace('0.0.0.0', '127.0.0.1')
    .replace('/var/lib/recade', join(folder.path, 'service'));
  if (command.includes('postgres://')) {
    if (!postgresFolder) return;
    command = command.replace(/postgres:\/\/\S+/, (await postgres.fresh()).location.database);
  }
  const [program, verb, ...words] = command.split(' ');
  if (program === 'npm') expect(Object.keys(scripts)).toContain(verb === 'run' ? words[0] : verb);
  else if (verb === 'serve') {
    const server = await serve([...words, '--port', '0']);
    const { status } = await fetch(`${server.url}api/v1/health`).finally(() => server.stop());
    expect(status).toBe(200);
  } else {
    expect(program).toBe('recade');
    // In full, the research example takes minutes.
    expect(await runRecade(verb === 'research' ? `${command} --max-pieces 500` : command)).toMatchObject({ status: 0 });
  }
}

// The tests of the arena and of Python run the bots' page, and check its results.
const commandBlocks = written('sh').filter(({ page }) => page !== 'docs/bots.md');

test.each(commandBlocks)('$page: $opening', async ({ text }) => {
  const lines = text.replaceAll('\\\n', '').trim().split('\n');
  for (const line of lines) if (!/^(sudo|git clone|cd) /.test(line)) await runLine(line);
});

test.each(written('ini'))('$page: the service starts', ({ text }) => runLine(/^ExecStart=(.*)/m.exec(text)[1]));

test.each(written('console'))('$page: $opening prints what is shown', async ({ text }) => {
  for (const step of text.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = step.split('\n');
    expect((await runRecade(inOneSpelling(command))).stdout).toBe(shown.join('\n'));
  }
});

test.each(written('js'))('$page: $opening prints what its comments say', async ({ text }) => {
  const shown = [...text.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
  const file = folder.write('example.mjs', text);
  expect(await shell(`"${process.execPath}" "${file}"`)).toMatchObject({ status: 0, stdout: shown });
});

test.each(written('json'))('$page: the file opens', ({ text }) => {
  const { format, level } = JSON.parse(text);
  if (format === 'recade-level') expect(openLevelFile(text, GAMES).level).toMatchObject(level);
  else expect(verify(text)).toMatchObject({ valid: true });
});

test('no example is in a language that nothing here runs', () => {
  const unrun = blocks.filter(
    ({ language, title }) => !title && !['sh', 'ini', 'console', 'js', 'json', 'csv', 'text'].includes(language),
  );
  expect(unrun.map(({ page, language }) => `${page} ${language}`)).toEqual([
    'docs/bots.md python',
    'docs/bots.md python',
    'docs/gymnasium.md python',
    'docs/hosting.md nginx',
  ]);
});

test.each(PAGES)('the links of %s lead to a file and a heading', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  for (const [, file, anchor] of readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = file ? join(dirname(page), file) : page;
    expect(existsSync(target), target).toBe(true);
    if (!anchor) continue;
    const headings = [...readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm)];
    expect(
      headings.map(([, heading]) => anchorOf(heading)),
      target,
    ).toContain(anchor);
  }
});
