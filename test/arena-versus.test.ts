import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { advise, verifyMatch } from '../src/index.ts';
import { logicOf } from '../src/library/any-game.ts';
import { garbageSeedFrom, LocalMatch } from '../src/matches/match.ts';
import { playOut } from '../src/matches/play.ts';
import { Referee } from '../src/matches/referee.ts';
import { always, bots, READY } from './bots.ts';
import { recade, scratchFolder } from './cli.ts';

const folder = scratchFolder(afterAll);
const GAMES = ['blocks', 'bubbles'];
const IDLE = always({ wait: 600 });
let played = 0;

/** A busy machine may take longer than the default timeout to start a bot. */
function arena(game, commands, ...more) {
  const replays = join(folder.path, String(played++));
  const words = ['--mode', 'versus', '--games', '1', '--timeout', '60', '--replays', replays, ...more];
  const result = recade(['arena', game, ...bots(...commands), ...words]);
  expect(result.status, result.stderr).toBe(0);
  const matches = readdirSync(replays).map((name) => JSON.parse(readFileSync(join(replays, name), 'utf8')));
  for (const match of matches) expect(verifyMatch(match)).toMatchObject({ valid: true, outcome: 'ended' });
  return Object.assign(result, { matches });
}

test.each(GAMES)('in %s every pair plays each seed, changing seats, and the example bots last', (game) => {
  const commands = ['python3 examples/bot.py', 'node --import tsx examples/bot.ts', 'coach:2'];
  const { json, matches } = arena(game, commands, '--games', '2', '--json');
  expect(json).toMatchObject(
    commands.map((bot) => ({ bot, games: 4, forfeits: 0, attackPerPiece: expect.any(Number) })),
  );
  expect(matches.map(({ seed, seats }) => `${seed} ${seats.map(({ name }) => name)}`).sort()).toEqual([
    'arena-1 patient,coach:2',
    'arena-1 patient,restless',
    'arena-1 restless,coach:2',
    'arena-2 coach:2,patient',
    'arena-2 coach:2,restless',
    'arena-2 restless,patient',
  ]);
  const seats = matches.flatMap((match) => match.seats);
  expect(seats.filter(({ replay }) => replay.assists.join() !== 'auto')).toEqual([]);
  for (const { name, wins } of json)
    expect(seats.filter((seat) => seat.name === name && seat.replay.claim.outcome === 'won')).toHaveLength(wins);
});

test.each(GAMES)('in %s the coach plays as it does in the library', (id) => {
  const levels = [7, 1];
  const { json, matches } = arena(id, ['coach:7', 'coach:1'], '--json');
  const setup = { game: logicOf(id).game, settings: {}, seed: 'arena-1', garbageSeed: garbageSeedFrom('arena-1') };
  const match = new LocalMatch(new Referee(setup));
  playOut(
    match,
    levels.map((level) => (view) => advise(view, { level })),
  );
  expect(matches[0].seats.map(({ level }) => level)).toEqual(levels);
  expect(matches[0].log).toEqual(match.replay().log);
  const { attack, pieces, fired } = match.view(0);
  expect(json[0].attackPerPiece).toBe(attack / (pieces ?? fired));
});

test("the manual's match runs", () => {
  const [, command] = /```sh\n([^`]+--mode versus[^`]+)\n```/.exec(readFileSync('docs/bots.md', 'utf8'));
  for (const name of ['dist', 'examples']) symlinkSync(resolve(name), join(folder.path, name));
  const table = execSync(`${command} --timeout 60`, { cwd: folder.path, encoding: 'utf8' });
  expect(table).toMatch(/coach:5 +2 +2 +0 +[\d.]+\npatient +2 +0 +0 +0\.00/);
});

test.each([
  ['blocks', 'drop', 20],
  ['bubbles', 'fire 0 1', 40],
])('in %s a program that would %s at once is held to one in %i ticks', (game, input, pace) => {
  const { matches } = arena(game, [always({ inputs: [input, input] }), IDLE]);
  const ticks = matches[0].seats[0].replay.inputs.flatMap(([tick, made]) => (made === input ? tick : []));
  const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]);
  expect(Math.min(...gaps)).toBe(pace);
});

test("a program gets its seat's view and status, is told of a second piece in one turn, and sees no seed", () => {
  const log = join(folder.path, 'heard');
  arena('blocks', [IDLE, `tee ${log} | (${always({ inputs: ['drop', 'left'] })})`], '--seed', 'secret');
  const text = readFileSync(log, 'utf8');
  const [hello, first, second] = text.split('\n', 3).map((line) => JSON.parse(line));
  expect(hello).toEqual({ type: 'hello', protocol: 1, game: 'blocks', rules: 1, mode: 'versus' });
  expect(first).toMatchObject({ view: { seat: 1, incoming: [], opponents: [{ seat: 0 }] }, status: { sent: 0 } });
  expect(second).toMatchObject({ view: { ticks: 20 }, refused: { input: 'left', refusal: 'illegal' } });
  expect(text).not.toMatch(new RegExp(`secret|${garbageSeedFrom('secret-1')}`));
});

test.each([
  ['dies', `${READY}; echo 'ValueError: oops' >&2; exit 3`, 'exited with code 3: ValueError: oops'],
  ['talks nonsense', 'read line; echo hello there', 'printed "hello there"'],
  ['claims a win', always({ inputs: ['win'] }), 'made no progress for 100 turns: its last input was malformed'],
])('a program that %s loses its matches with the reason, and the table goes on', (_, command, reason) => {
  const { stdout, stderr, matches } = arena('blocks', [command, IDLE], '--games', '2');
  expect(stdout).toMatch(/^Bot +Games +Wins +Forfeits +Attack per piece\n.* 2 +0 +2 +0\.00\n.* 2 +2 +0 +0\.00\n$/);
  expect(stderr).toContain(`forfeited 2 games. The bot ${reason}`);
  expect(matches.map(({ places }) => places).sort()).toEqual([
    [1, 2],
    [2, 1],
  ]);
});

test('a program that hangs loses to the coach', () => {
  const { json } = arena('blocks', ['sleep 600', 'coach:1'], '--timeout', '0.2', '--json');
  expect(json).toMatchObject([
    { wins: 0, runs: [{ forfeit: expect.stringContaining('longer than 0.2 s') }] },
    { wins: 1 },
  ]);
});

test('when both forfeit at once, neither wins', () => {
  expect(arena('bubbles', ['exit 1', 'exit 2'], '--json').json).toMatchObject([
    { wins: 0, forfeits: 1 },
    { wins: 0, forfeits: 1 },
  ]);
});

test.each([
  [['blocks', '--mode', 'versus', ...bots('coach:3')], 'needs two bots'],
  [['blocks', '--mode', 'versus', ...bots('coach:3', 'coach:11')], 'coach:1 to coach:10, not "coach:11"'],
  [['blocks', ...bots('coach:3')], 'only with --mode versus'],
  [['zap', '--mode', 'versus'], 'zap has no mode named "versus"'],
])('%j is bad input', (words, message) => {
  expect(recade(['arena', ...words])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
