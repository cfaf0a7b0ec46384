import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { wordFilter } from '../../src/server/services/word-filter.ts';
import { NAMES } from '../../src/server/storage/backup-tables.ts';
import { addPlayer } from '../../src/server/storage/players.ts';
import { recade } from '../cli.ts';
import { clientAt } from '../rankings/client.ts';
import { databaseKinds } from '../rankings/databases.ts';
import { serve } from '../serve.ts';
import { community, dashLevel, keyIn, packTask, play } from './client.ts';
import { inProcess } from './server.ts';

const HOUR = 3_600_000;
const open = inProcess();
const { all, folder, sqlite } = databaseKinds();

describe.each(all)('$name', ({ fresh }) => {
  async function start(options) {
    const server = await open(await fresh(), options);
    const acts = async () =>
      (await server.api.get('host/log', server.host)).lines
        .map(({ via, act, subject }) => `${via}: ${act} ${subject}`)
        .reverse()
        .slice(1);
    return { ...server, acts };
  }

  test('a link works once and for an hour, and a session expires or can be ended', async () => {
    const { api, clock, hostLink, host, flags } = await start();
    const status = async (who) => (await api.as(who, 'GET', 'host/log')).status;
    const [link, late] = [await hostLink(), await hostLink()];
    expect(await status({ token: keyIn(link) })).toBe(401);
    const both = await Promise.all([api.signIn(link), api.signIn(link)]);
    expect(both.map(({ code }) => code).sort()).toEqual(['link-expired', undefined]);
    const second = both.find(({ token }) => token);
    expect((await api.as(undefined, 'POST', 'host/sessions', { key: second.token })).status).toBe(410);
    await api.as(second, 'DELETE', 'host/sessions/this');
    clock.time += HOUR;
    expect([await status(second), await status(host), (await api.signIn(late)).code]).toEqual([
      401,
      200,
      'link-expired',
    ]);
    clock.time += 11 * HOUR;
    expect(await status(host)).toBe(401);
    clock.time = Date.now();
    const [third, unused] = [await api.signIn(await hostLink()), await hostLink()];
    const fresher = recade(['host-link', '--end-sessions', '--json', ...flags]).json.link;
    expect([await status(third), (await api.signIn(unused)).code, await status(await api.signIn(fresher))]).toEqual([
      401,
      'link-expired',
      200,
    ]);
  });

  test('the host searches, renames, bans and removes players, and each act is logged', async () => {
    const { api, host, flags, acts } = await start();
    const [ann, bob] = [await api.join('Ann'), await api.join('Bob')];
    const [own, other] = [await api.publish(ann, dashLevel(1)), await api.publish(bob, dashLevel(2))];
    await api.handIn(ann, other, play(dashLevel(2), '33'));
    await api.as(ann, 'PUT', `gallery/${other}/like`);
    const entry = (await api.enter(ann)).body.id;
    const change = (body) => api.as(host, 'PATCH', `host/players/${ann.id}`, body);
    const found = async (query) => (await api.get(`host/players?${query}`, host)).players.map(({ name }) => name);

    await change({ name: 'Anne' });
    expect(await api.get('players/me', ann)).toEqual({ id: ann.id, name: 'Anne', nameLocked: true });
    expect([await api.get(`players/${ann.id}`), await api.get(`runs/${entry}/player`)]).toEqual([
      { name: 'Anne' },
      { name: 'Anne' },
    ]);
    expect([await found(''), await found('q=NNE'), await found(`q=${bob.id}`)]).toEqual([
      ['Bob', 'Anne'],
      ['Anne'],
      ['Bob'],
    ]);

    await change({ banned: true });
    expect(await api.as(ann, 'POST', 'tickets', { board: 'blocks.classic' })).toMatchObject({
      status: 403,
      body: { code: 'banned' },
    });
    expect([(await api.join('ANNE')).code, await found('only=banned')]).toEqual(['name-taken', ['Anne']]);
    expect(recade(['player', 'ban', 'Anne', '--lift', ...flags]).status).toBe(0);
    await change({ nameLocked: false });
    expect((await api.as(ann, 'PATCH', 'players/me', { name: 'Ann' })).status).toBe(200);

    await api.as(host, 'DELETE', `host/players/${ann.id}`);
    expect(await api.as(ann, 'GET', 'players/me')).toMatchObject({
      status: 401,
      body: { code: 'unknown-player', removed: true },
    });
    expect((await api.get('players/me', { token: 'nobody' })).removed).toBeUndefined();
    expect((await api.get('levels')).levels).toMatchObject([{ id: other, plays: 0, clears: 0, likes: 0 }]);
    expect([(await api.as(bob, 'GET', `gallery/${own}`)).status, (await api.board('blocks.classic')).total]).toEqual([
      404, 0,
    ]);
    expect(await acts()).toEqual([
      'console: rename Ann',
      'console: ban Anne',
      'command line: unban Anne',
      'console: unlock-name Anne',
      'console: remove Ann',
    ]);
  });

  test('the host imports and deletes entries, hides levels, answers reports and closes rooms', async () => {
    const { api, host, flags, acts } = await start();
    const [ann, bob] = [await api.join('Ann'), await api.join('Bob')];
    const imported = await api.as(host, 'POST', 'host/boards/blocks.classic/imports', '3\nZed 9\nYan 5\n');
    expect(imported.body).toMatchObject({ rows: 2, imported: 2, warnings: [expect.any(String)] });
    await api.as(host, 'DELETE', `host/entries/${(await api.board('blocks.classic')).entries[0].id}`);
    recade(['rank', 'delete', 'blocks.classic', '1', ...flags]);

    const ids = [await api.publish(ann, dashLevel(1)), await api.publish(ann, dashLevel(2))];
    for (const id of ids) await api.as(bob, 'PUT', `gallery/${id}/report`, { reason: 'title' });
    const reported = async () => (await api.get('host/gallery?only=reported', host)).publications;
    expect(await reported()).toMatchObject([{ reports: [{ name: 'Bob', reason: 'title' }] }, { id: ids[0] }]);
    for (const [index, id] of ids.entries()) await api.as(host, 'PATCH', `host/gallery/${id}`, { hidden: index === 0 });
    expect([await reported(), (await api.get('levels')).levels]).toMatchObject([[], [{ id: ids[1] }]]);
    expect(await api.get(`gallery/${ids[0]}`, bob)).toMatchObject({ state: 'hidden', name: '', level: null });
    expect((await api.offer(ann, dashLevel(1))).body.state).toBe('hidden');

    const { code } = (await api.as(ann, 'POST', 'rooms')).body;
    expect(await api.get('host/overview', host)).toMatchObject({
      players: 2,
      levels: 2,
      rooms: [{ code, phase: 'lobby' }],
    });
    await api.as(host, 'DELETE', `host/rooms/${code}`);
    expect([(await api.get(`rooms/${code}`)).phase, (await api.get('host/overview', host)).rooms]).toEqual([
      'closed',
      [],
    ]);
    expect(await acts()).toEqual([
      'console: import-entries blocks.classic.1',
      'console: delete-entry Zed',
      'command line: delete-entry Yan',
      'console: hide Level 1',
      'console: dismiss-reports Level 2',
      `console: close-room ${code}`,
    ]);
  });

  test("obscene names are refused, with the host's additions and exceptions, and earlier ones stay flagged", async () => {
    const { api, host, database } = await start();
    const old = await database.write((transaction) => addPlayer(transaction, 'Fuckface', 1));
    const [dick, ann] = [await api.join('Dick'), await api.join('Poo Bär')];
    expect(dick).toMatchObject({ code: 'offensive', detail: expect.stringContaining('Please choose another') });
    expect((await api.as(ann, 'PATCH', 'players/me', { name: 'b1tch' })).body.code).toBe('offensive');
    await api.as(host, 'PATCH', 'host/settings', { blockedWords: ['POO'], allowedWords: ['dick', 'Pooja'] });
    const codes = [];
    for (const name of ['Dick', 'Pooja', 'dickhead', 'xpoox']) codes.push((await api.join(name)).code);
    expect(codes).toEqual([undefined, undefined, 'offensive', 'offensive']);
    expect((await api.get('host/players?only=flagged', host)).players).toMatchObject([
      { name: 'Poo Bär' },
      { name: 'Fuckface' },
    ]);
    expect((await api.get('players/me', old)).name).toBe('Fuckface');
    const seat = { protocol: 1, key: 'k'.repeat(16), role: 'player', name: 'xpoox' };
    expect((await api.as(undefined, 'POST', 'rooms/BDHJK/seats', seat)).body.code).toBe('offensive');
  });

  test('with an invite code, only those who have it join or open rooms', async () => {
    const { api } = await start({ invite: 'Open Sesame' });
    const joinWith = (invite) => api.as(undefined, 'POST', 'players', { name: 'Ann', invite });
    for (const invite of [undefined, 'sesame'])
      expect(await joinWith(invite)).toMatchObject({ status: 403, body: { code: 'not-invited' } });
    const ann = (await joinWith(' open sesame')).body;
    expect([(await api.as(undefined, 'POST', 'rooms')).status, (await api.as(ann, 'POST', 'rooms')).status]).toEqual([
      403, 201,
    ]);
    expect(await api.get('health')).toMatchObject({ inviteOnly: true });
  });

  test("the console's backup holds every table, and restores whole into the other database", async () => {
    const { api, app, host, database, flags } = await start();
    expect(recade(['arena', 'dash', '--games', '2', '--publish', 'とげ', ...flags]).status).toBe(0);
    const [ann, bob, cy] = [await api.join('Ann'), await api.join('Bob'), await api.join('Cy')];
    const id = await api.publish(ann, dashLevel(1, 'とげ'));
    await api.handIn(bob, id, play(dashLevel(1), '33'));
    for (const what of ['like', 'report']) await api.as(bob, 'PUT', `gallery/${id}/${what}`);
    await api.enter(bob, 'blocks.marathon');
    await api.as(host, 'POST', 'host/boards/blocks.ultra/imports', 'Zed 9');
    const lesson = await api.openClass(bob, ['Pia']);
    const pia = await lesson.enter('Pia');
    await lesson.handIn(pia, await lesson.set(packTask(1)), 0, play(dashLevel(1), '33'));
    await api.as(pia, 'PUT', `${lesson.at}/locker`, { results: [] });
    await api.as(bob, 'DELETE', `${lesson.at}/devices`);
    await api.as(host, 'PATCH', 'host/settings', { rooms: 'named' });
    await api.as(host, 'PATCH', `host/players/${ann.id}`, { permits: ['rooms'], banned: true });
    await api.as(host, 'DELETE', `host/players/${cy.id}`);
    const response = await app.request('/host/backup', { headers: { Authorization: `Bearer ${host.token}` } });
    const file = join(folder.path, 'console.backup');
    writeFileSync(file, Buffer.from(await response.arrayBuffer()));

    const place = await all.at(fresh === sqlite.fresh ? -1 : 0).fresh();
    expect(recade(['restore', file, ...place.flags]).status).toBe(0);
    const restored = await open(place);
    const rowsOf = async (from, table) => {
      const rows = await from.read(({ sql }) => sql.selectFrom(table).selectAll().execute());
      return rows.map((row) => JSON.stringify(row)).sort();
    };
    for (const table of [...NAMES, 'suffixes']) {
      const rows = await rowsOf(database, table);
      expect(rows.length, table).toBeGreaterThan(0);
      // Opening it has logged a sign-in.
      const added = table === 'host_log' ? [expect.stringContaining('sign-in')] : [];
      expect(await rowsOf(restored.database, table), table).toEqual([...rows, ...added]);
    }
    const tables = await database.read(({ sql }) => sql.introspection.getTables());
    expect(
      tables
        .map(({ name }) => name)
        .filter((name) => !NAMES.includes(name))
        .sort(),
    ).toEqual(['host_secrets', 'ledger', 'nodes', 'room_replays', 'rooms', 'server_facts', 'suffixes']);
  });
});

test('the first start prints a link, and the session is nothing that a browser would send for another site', async () => {
  const { flags } = await sqlite.fresh();
  const first = await serve(flags);
  await first.stop();
  const server = await serve([...flags, '--base', '/arcade']);
  onTestFinished(() => server.stop());
  const { link } = recade(['host-link', '--json', ...flags]).json;
  expect([first.hostLink, server.hostLink, link]).toEqual([
    expect.stringContaining(`${first.url}#/host?key=`),
    undefined,
    expect.stringContaining(`${server.url}#/host?key=`),
  ]);
  const api = community(clientAt(server.url));
  const { headers, body } = await api.call('POST', 'host/sessions', { body: { key: keyIn(first.hostLink) } });
  const foreign = {
    Origin: 'http://elsewhere.test',
    Cookie: `token=${body.token}`,
    'Access-Control-Request-Method': 'GET',
  };
  const [plain, preflight] = [
    await api.call('GET', 'host/log', { headers: foreign }),
    await api.call('OPTIONS', 'host/log', { headers: foreign }),
  ];
  expect([headers.get('set-cookie'), plain.status, preflight.headers.get('access-control-allow-origin')]).toEqual([
    null,
    401,
    null,
  ]);
  expect(headers.get('content-security-policy')).toContain("frame-ancestors 'self'");
  expect((await api.as(body, 'GET', 'host/log')).status).toBe(200);
});

test('real names and plain numbers pass the filter, and disguises do not', () => {
  const isOffensive = wordFilter({ blockedWords: [], allowedWords: [] });
  const fine = [
    'Cassandra',
    'Dickens',
    'Dickinson',
    'Anusha K',
    'György',
    'Bích',
    'Hancock',
    'Yamashita',
    'Analise',
    'Level 455',
    'Гліб',
    'Sussex',
  ];
  const rude = ['fuck', 'FuCk_u', 'sh1t', 'Anusha shit', 'a$$hole', 'ｆｕｃｋ', 'xXfuckerXx', 'fu\u00adck', 'bítch'];
  expect([fine.filter(isOffensive), rude.filter((name) => !isOffensive(name))]).toEqual([[], []]);
});
