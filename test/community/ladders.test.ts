import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { verify, verifyMatch } from '../../src/index.ts';
import { publishLadder } from '../../src/server/services/ladders.ts';
import { always, bots } from '../bots.ts';
import { recade } from '../cli.ts';
import { databaseKinds } from '../rankings/databases.ts';
import { inProcess } from './server.ts';

const open = inProcess();
const { all, folder, sqlite } = databaseKinds();
const PATIENT = 'python3 examples/bot.py';
const ZAP = ['arena', 'zap', '--mode', 'baby-zap', '--games', '3', '--timeout', '60', '--json'];

describe.each(all)('$name', ({ fresh }) => {
  test("a ladder has the arena's figures and every replay, is replaced whole, and can be removed", async () => {
    const { api, flags, host } = await open(await fresh());
    const players = bots('printf "a\\0<b>\\n"', PATIENT, PATIENT);
    const { json, stderr } = recade([...ZAP, ...players, '--publish', 'Woche 1 ü', ...flags]);
    expect(stderr).toContain('Published the ladder Woche 1 ü: http://127.0.0.1:4600/#/ladder/Woche%201%20%C3%BC\n');

    const at = `ladders/${encodeURIComponent('WOCHE 1 Ü')}`;
    const { standings, ...summary } = await api.get(at);
    expect(summary).toMatchObject({ name: 'Woche 1 ü', game: 'zap', mode: 'baby-zap', rules: 1, bots: 3, games: 9 });
    expect(await api.get('ladders')).toEqual({ ladders: [summary] });
    const { meanValue, standardError } = json[1];
    const interval = { high: expect.closeTo(meanValue + 4.303 * standardError, 6) };
    expect(standings).toMatchObject([
      { rank: 1, name: 'patient', estimate: meanValue, interval },
      { rank: 1, name: 'patient (2)' },
      { rank: 3, forfeits: 3, estimate: null, interval: null },
    ]);
    for (const { replay, seed, value } of standings.flatMap(({ games }) => games)) {
      const file = await api.get(`${at}/replays/${replay}`);
      expect([file.seed, verify(file)]).toMatchObject([seed, { valid: true, value }]);
    }

    const again = recade([...ZAP, ...bots(PATIENT), '--seed', 'new', '--publish', 'woche 1 ü', ...flags]);
    expect(again.stderr).toContain('Replaced the ladder');
    expect(recade(['ladder', 'list', '--json', ...flags]).json).toMatchObject([{ name: 'woche 1 ü', bots: 1 }]);
    const statusOf = async (path) => (await api.as(undefined, 'GET', path)).status;
    const [old, current] = [standings, (await api.get(at)).standings].map(([{ games }]) => games[0].replay);
    expect([await statusOf(`${at}/replays/${old}`), await statusOf(`${at}/replays/${current}`)]).toEqual([404, 200]);
    for (const path of ['ladders/a%00', `${at}/replays/%00`]) expect(await statusOf(path)).toBe(404);

    expect((await api.as(host, 'DELETE', `host/${at}`)).status).toBe(204);
    expect([await statusOf(at), await statusOf(`${at}/replays/${current}`)]).toEqual([404, 404]);
    expect(recade(['ladder', 'remove', 'woche 1 ü', '--json', ...flags]).json.error.code).toBe('not-found');
    const { lines } = await api.get('host/log', host);
    expect(lines.map(({ act }) => act)).toEqual(['remove-ladder', 'publish-ladder', 'publish-ladder', 'sign-in']);
  });
});

test('a ladder of matches has shares of wins, and both sides of a match lead to it', async () => {
  const { api, flags } = await open(await sqlite.fresh());
  const players = bots(always({ inputs: ['drop'] }), 'coach:1');
  recade([
    'arena',
    'blocks',
    '--mode',
    'versus',
    '--games',
    '2',
    '--timeout',
    '60',
    ...players,
    '--publish',
    'duel',
    ...flags,
  ]);
  const { games, standings } = await api.get('ladders/duel');
  expect([games, ...standings.map(({ estimate }) => estimate)]).toEqual([2, 1, 0]);
  const [winner, loser] = standings;
  expect(loser.games).toMatchObject(winner.games.map(({ replay }) => ({ replay, won: false, opponent: winner.name })));
  expect(verifyMatch(await api.get(`ladders/duel/replays/${winner.games[1].replay}`)).places).toEqual([1, 2]);
  expect(recade(['restore', 'test/archive/server/1.backup', ...flags]).stderr).toContain('--replace');
  expect(recade(['ladder', 'remove', 'DUEL', ...flags]).stdout).toBe('Removed the ladder duel.\n');
});

test("the manual's ladder is published", async () => {
  const { api, flags } = await open(await sqlite.fresh());
  const [, words] = /^node dist\/cli.js (.* --publish .*)/m.exec(readFileSync('docs/bots.md', 'utf8'));
  recade([...words.split(' '), '--games', '2', '--timeout', '60', ...flags]);
  expect((await api.get('ladders/week-1')).standings).toMatchObject([
    { name: 'bot.py', wins: 2 },
    { name: 'bot.ts', forfeits: 0 },
  ]);
});

test('what cannot be published is refused before any bot starts', async () => {
  const { database, flags } = await open(await sqlite.fresh());
  const empty = { game: 'zap', mode: 'baby-q', rules: 1, games: 0, standings: [], replays: new Map() };
  await database.write(async (transaction) => {
    for (let number = 0; number < 100; number++)
      await publishLadder({ transaction, via: 'console', now: 0 }, { ...empty, name: `old ${number}` });
  });
  const mark = join(folder.path, 'started');
  const arena = (...words) => recade(['arena', 'zap', '--games', '1', ...bots(`touch ${mark}`), ...flags, ...words]);
  for (const [words, reason] of [
    [['--publish', 'a/b'], 'cannot be named'],
    [['--publish', 'old 1', '--games', '2001'], 'at most 2,000 games'],
    [['--publish', 'new'], 'limit of 100 ladders'],
    [[], 'Add --publish'],
  ])
    expect(arena(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(existsSync(mark)).toBe(false);
  expect([arena('--publish', 'old 1').status, existsSync(mark)]).toEqual([0, true]);
});
