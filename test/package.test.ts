// The package as a stranger gets it: installed into an empty folder, from a tarball and from git.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './cli.ts';
import { archivedPath } from './engines/archived.ts';
import { serve } from './serve.ts';

const folder = scratchFolder(afterAll);
const INSTALLING = { timeout: 600_000 };

const PROGRAM = `
import * as library from 'recade';
import { advise, loadRun, newRun, RecadeError, review, verify } from 'recade';
import type { Advice, Config, GameId, Replay, Review, Run, Status, Verification, View } from 'recade';
import { type Match, type MatchReplay, type MatchSettings, type MatchStatus, type MatchVerification, newMatch, verifyMatch } from 'recade';
import * as dash from 'recade/dash';

const game: GameId = 'zap';
const run: Run<Config<'zap'>, View<'zap'>> = newRun(game, { mode: 'baby-q' }, 'seed');
const advice: Advice = advise(run.view());
run.apply(advice.inputs[0]);
const replay: Replay = run.replay();
const status: Status = loadRun(replay).status();
const verdict: Verification = verify(replay);
const { decisions }: Review = review(replay);
const plays: bigint = dash.numberOfPlays('____', 20, 0);
// @ts-expect-error Each game's view has a type of its own.
run.view().avatar;
// @ts-expect-error So has its config.
() => newRun('zap', { mode: 'sprint' });

const settings: MatchSettings<'blocks'> = { seats: 3, config: { queue: 'T' } };
const match: Match<View<'blocks'>> = newMatch('blocks', settings, 'seed');
const matchStatus: MatchStatus = match.status();
const matchReplay: MatchReplay = match.replay();
const matchVerdict: MatchVerification = verifyMatch(matchReplay);
const ofMatch = [match.view(2).piece.kind, matchStatus.seats.length, matchVerdict.valid];

const isOurs = new dash.UnplayableLevelException() instanceof RecadeError;
const results = [run.view().moves, status.outcome, verdict.valid, decisions.length, Number(plays), isOurs];
console.log(JSON.stringify({ results, ofMatch, library: Object.keys(library), dash: Object.keys(dash) }));
`;

async function output(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

async function installAndUse(name, source) {
  const home = join(folder.path, name);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  await output(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  const command = join(home, 'node_modules/.bin/recade');

  const server = await serve([], command);
  onTestFinished(() => server.stop());
  const page = await (await fetch(server.url)).text();
  for (const path of [/src="([^"]+\.js)"/.exec(page)[1], 'sw.js', 'api/v1/health'])
    expect((await fetch(new URL(path, server.url))).status).toBe(200);

  const body = JSON.stringify({ rounds: [{ kind: 'race', game: 'beat', seconds: 2 }], startWith: 1 });
  const { link } = await (await fetch(`${server.url}api/v1/rooms`, { method: 'POST', body })).json();
  expect(JSON.parse(await output(home, command, 'join', link, '--json'))).toMatchObject([{ place: 1 }]);

  const replay = archivedPath('replays/blocks.sprint.1.json');
  expect(JSON.parse(await output(home, command, 'verify', '--json', replay))).toMatchObject([
    { valid: true, value: 2581 },
  ]);

  writeFileSync(join(home, 'program.ts'), PROGRAM);
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipDefaultLibCheck'];
  await output(home, resolve('node_modules/.bin/tsc'), ...options, 'program.ts');
  expect(JSON.parse(await output(home, process.execPath, 'program.js'))).toEqual({
    results: [1, 'playing', true, 1, 4, true],
    ofMatch: ['T', 3, true],
    library: ['RecadeError', 'advise', 'loadRun', 'newMatch', 'newRun', 'review', 'verify', 'verifyMatch'],
    dash: ['UnplayableLevelException', 'isSuccessfulPlay', 'numberOfPlays', 'shortestPlay', 'successfulPlays'],
  });
}

test('the tarball passes publint, installs and works', INSTALLING, async () => {
  // The other tests are running on dist/, so it must not be rebuilt now.
  const packed = await output('.', 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder.path);
  const file = join(folder.path, packed.trim().split('\n').at(-1));
  const tarball = new Uint8Array(readFileSync(file)).buffer;
  expect((await publint({ pack: { tarball }, level: 'warning' })).messages).toEqual([]);
  await installAndUse('from-tarball', file);
});

/** A repository of its own takes in what is not committed yet, and needs no history. */
async function commitAll(name) {
  const repository = join(folder.path, name);
  await output('.', 'git', 'init', '--quiet', '--bare', repository);
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...words) =>
    output(
      '.',
      'git',
      `--git-dir=${repository}`,
      '--work-tree=.',
      ...settings.flatMap((each) => ['-c', each]),
      ...words,
    );
  await git('add', '--all');
  await git('commit', '--quiet', '--no-verify', '--message', 'All');
  return pathToFileURL(repository).href;
}

test('a git address builds, installs and works', INSTALLING, async () => {
  await installAndUse('from-git', `git+${await commitAll('local.git')}`);
});

test('a git address installs globally', INSTALLING, async () => {
  const prefix = join(folder.path, 'global');
  const source = `git+${await commitAll('global.git')}`;
  await output(folder.path, 'npm', 'install', '--global', '--prefix', prefix, '--prefer-offline', '--no-audit', source);
  const server = await serve([], join(prefix, 'bin/recade'));
  onTestFinished(() => server.stop());
  expect((await fetch(`${server.url}api/v1/health`)).status).toBe(200);
});

test('a clone made with core.autocrlf has the same bytes', async () => {
  const clone = join(folder.path, 'clone');
  await output('.', 'git', 'clone', '--quiet', '--config', 'core.autocrlf=true', await commitAll('crlf.git'), clone);
  for (const path of ['.ci/run', 'docs/bots.md', 'src/index.ts', 'test/archive/replays/blocks.sprint.1.json'])
    expect(readFileSync(join(clone, path), 'utf8')).toBe(readFileSync(path, 'utf8'));
});
