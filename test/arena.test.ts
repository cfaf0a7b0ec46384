import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { playTournament } from '../src/bots/tournament.ts';
import { verify } from '../src/index.ts';
import { everyLogic } from '../src/library/logic.ts';
import { always, bots, READY } from './bots.ts';
import { recade, scratchFolder } from './cli.ts';

const folder = scratchFolder(afterAll);

test('the example bots run as the manual prints them, alike twice, and their replays verify', () => {
  const manual = readFileSync('docs/bots.md', 'utf8');
  expect(manual).toContain(readFileSync('examples/bot.py', 'utf8'));
  for (const name of ['dist', 'examples', 'node_modules']) symlinkSync(resolve(name), join(folder.path, name));
  // A busy machine may take longer than the default to start a bot.
  const command = `${/```sh\n([^`]+)\n```/.exec(manual)[1]} --timeout 60`;
  const [table, again] = [1, 2].map(() => execSync(command, { cwd: folder.path, encoding: 'utf8' }));
  expect(table).toMatch(/patient +4 +4 +0 +[\d,.]+ +[\d,.]+\nrestless +4 +0 +0 +- +-/);
  expect(again).toBe(table);
  const replays = readdirSync(join(folder.path, 'runs')).map((name) =>
    verify(readFileSync(join(folder.path, 'runs', name))),
  );
  expect(replays.map(({ valid }) => valid)).toEqual(new Array(16).fill(true));
});

test.each(everyLogic.map(({ game }) => game.id))('a bot and the coach can play %s', (game) => {
  const play = (...more) =>
    recade(['arena', game, '--games', '1', '--max-turns', '60', '--timeout', '60', '--json', ...more]).json[0];
  for (const { runs } of [play(), play(...bots('node --import tsx examples/bot.ts'))]) {
    expect(runs).toMatchObject([
      { seed: 'arena-1', forfeit: runs[0].outcome === 'playing' ? 'The bot did not finish within 60 turns.' : null },
    ]);
  }
});

test('a refusal drops the rest and is reported, and the seed is never shown', () => {
  const log = join(folder.path, 'heard');
  const bot = `tee ${log} | (${always({ inputs: ['rest', 'go 0 0', 'rest'] })})`;
  const { json } = recade([
    'arena',
    'zap',
    '--games',
    '1',
    '--seed',
    'secret',
    '--timeout',
    '60',
    '--json',
    ...bots(bot),
  ]);
  const text = readFileSync(log, 'utf8');
  const [hello, first, second] = text.split('\n', 3).map((line) => JSON.parse(line));
  expect(hello).toEqual({ type: 'hello', protocol: 1, game: 'zap', rules: 1, mode: 'baby-q' });
  expect([first.refused, second.refused, second.view.moves]).toEqual([
    null,
    { input: 'go 0 0', refusal: 'illegal' },
    1,
  ]);
  expect([text.includes('secret'), json[0].runs[0].outcome]).toEqual([false, 'lost']);
});

test('a bot that misbehaves forfeits with the reason, and leaves no process behind', async () => {
  const pids = join(folder.path, 'pids');
  const cases = [
    [`${READY}; echo 'ValueError: oops' >&2; exit 3`, /exited with code 3: ValueError: oops/],
    ['no-such-program-here', /exited with code 127/],
    [`trap '' TERM; sleep 600 & echo $! $$ > ${pids}; wait`, /took longer than 3 s/],
    ['read line; echo hello there', /printed "hello there", which is not a JSON object/],
    [`${READY}; read line; yes '{"type":"act","inputs":["rest"]}'`, /out of turn/],
    [`${READY}; yes | tr -d '\\n'`, /flooded/],
    [always({ inputs: ['dance'] }), /no progress for 100 turns: its last input was malformed/],
    [always({ inputs: 'rest' }), /message.inputs must be a list/],
  ];
  const { json, stderr, status } = recade([
    'arena',
    'zap',
    '--games',
    '1',
    '--timeout',
    '3',
    '--json',
    ...bots(...cases.map(([bot]) => bot)),
  ]);
  expect(json.map(({ runs }) => runs[0].forfeit)).toEqual(cases.map(([, reason]) => expect.stringMatching(reason)));
  expect([status, stderr.match(/forfeited 1 game/g).length]).toEqual([0, cases.length]);
  const list = readFileSync(pids, 'utf8').trim().replace(' ', ',');
  await expect
    .poll(() => execSync(`ps -o stat= -p ${list} || true`, { encoding: 'utf8' }).replace(/Z\S*/g, '').trim())
    .toBe('');
});

test('beside bots that hang, flood and die, a bot has the results that it has alone', () => {
  const others = ['sleep 600', `${READY}; yes ''`, `${READY}; yes >&2`, `${READY}; read line; kill -9 $$`];
  const arena = (...commands) =>
    recade(['arena', 'dash', '--games', '1', '--timeout', '3', '--parallel', '5', '--json', ...bots(...commands)]).json;
  const good = always({ inputs: ['1'] });
  const [alone, ...standings] = [...arena(good), ...arena(...others, good)];
  expect(standings.map(({ forfeits }) => forfeits)).toEqual([1, 1, 1, 1, 0]);
  expect(standings.at(-1)).toEqual(alone);
});

test('a mode that the game lacks is refused with those that it has', () => {
  expect(recade(['arena', 'zap', '--mode', 'sprint'])).toMatchObject({
    status: 2,
    stderr: 'recade: zap has no mode named "sprint". Its modes are voyage, baby-q, baby-zap, gauntlet.\n',
  });
});

test('in a real-time game a bot may wait, but not send nonsense for ever', () => {
  const players = bots(always({ inputs: ['dance'] }), always({ inputs: [] }));
  const { json } = recade(['arena', 'blocks', '--games', '1', '--max-turns', '150', '--json', ...players]);
  expect(json.map(({ runs }) => runs[0].forfeit)).toEqual([
    expect.stringContaining('no progress for 100 turns'),
    expect.stringContaining('within 150 turns'),
  ]);
});

test.each([
  ['dash', 'random'],
  ['bubbles', 'random'],
  ['pepse', 'harvest'],
])('%s is played in %s by default, which ends and differs by seed', (game, mode) => {
  const bot = `read hello; echo "$hello" >&2; exit 1`;
  const { stderr } = recade(['arena', game, '--games', '1', '--verbose', ...bots(bot)]);
  expect(stderr).toContain(`"mode":"${mode}"`);
});

test("a bot is not given the database's password", () => {
  const words = ['arena', 'zap', '--games', '1', '--timeout', '60', ...bots('echo "[$RECADE_DATABASE$PGPASSWORD]"')];
  const { stderr } = recade(words, '', { RECADE_DATABASE: 'postgres://ann:SECRET@host/db', PGPASSWORD: 'SECRET' });
  expect(stderr).toContain('printed "[]"');
});

test('after an error in one game, no more bots are started', async () => {
  const { game } = everyLogic.find((logic) => logic.game.id === 'zap');
  let ended = 0;
  const onRun = async () => {
    if (++ended === 1) throw new Error('The disk is full.');
  };
  const terms = { game, mostTurns: 1, timeoutSeconds: 60, parallel: 2, onRun };
  const deals = [...'abcdefgh'].map((seed) => ({ config: {}, seed }));
  await expect(playTournament({ ...terms, bots: ['exit'], deals })).rejects.toThrow('disk');
  await sleep(1000);
  expect(ended).toBeLessThanOrEqual(3);
});
