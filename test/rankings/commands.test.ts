import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/storage/storage.ts';
import { recade } from '../cli.ts';
import { freePort } from '../postgres.ts';
import { serve } from '../serve.ts';
import { clientAt, quickRun } from './client.ts';
import { databaseKinds } from './databases.ts';

const { all, sqlite, folder } = databaseKinds();
const BOARD = 'blocks.classic';
const CLEAN = '4\n=1+1 9000\n李雷 8000\nann 7000\nann 7000\n';

async function running(flags) {
  const server = await serve(flags);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...clientAt(server.url), server };
}

async function enter(api, name) {
  const player = await api.join(name);
  const ticket = await api.ticket(player, BOARD);
  await sleep(1000);
  const replay = quickRun(ticket);
  return { player, ticket, replay, ...(await api.submit(player, ticket, replay)).body };
}

describe.each(all)('$name', ({ fresh }) => {
  test('rank and player commands work while the server runs', async () => {
    const { flags } = await fresh();
    const api = await running(flags);
    const run = (...words) => recade([...words, ...flags], CLEAN);
    expect(run('rank', 'import', BOARD, '-').stdout).toBe('Imported 4 rows into blocks.classic.1.\n');
    expect(run('rank', 'export', BOARD).stdout).toBe(CLEAN);
    const { player, value } = await enter(api, 'Ann');
    expect(run('rank', 'list', BOARD, '--name', 'ANN', '--reverse', '--json').json).toEqual(
      await api.board(BOARD, 'name=ann&reverse=true'),
    );
    expect(run('rank', 'list', BOARD, '--from', '4').stdout).toMatch(
      /4 {2}ann +7000 .* imported\n +5 {2}Ann .* replay verified\n2 of 5 entries/,
    );
    expect(run('rank', 'export', BOARD, '--csv').stdout).toContain(`1,"'=1+1",9000,`);
    expect(run('rank', 'delete', BOARD, '6')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no rank 6'),
    });
    expect(run('rank', 'delete', BOARD, '1', '--json').json).toMatchObject({ name: '=1+1', value: 9000 });

    expect(run('player', 'rename', 'ann', 'Ann B').status).toBe(0);
    expect((await api.board(BOARD, 'from=4')).entries).toMatchObject([{ name: 'Ann B', value }]);
    expect((await api.call('PATCH', 'players/me', { token: player.token, body: { name: 'Ann' } })).status).toBe(403);
    await api.join('Ann B');
    expect(run('player', 'remove', 'Ann B')).toMatchObject({ status: 2, stderr: expect.stringContaining(player.id) });
    expect(run('player', 'remove', player.id, '--json').json.entries).toBe(1);
    expect([(await api.board(BOARD)).total, (await api.call('GET', 'players/me', player)).status]).toEqual([3, 401]);
  });

  test('a place that Recade has not used gives no backup, however often it is asked', async () => {
    const { flags } = await fresh();
    for (const _ of [1, 2]) {
      expect(recade(['backup', '-', ...flags])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('no database'),
      });
    }
  });

  test('two servers, each with a rank file, undo no renaming', async () => {
    const { flags } = await fresh();
    const files = ['a', 'b'].map((name) => folder.write(`${name}.txt`, ''));
    const apis = [
      await running([...flags, '--rank-file', files[0]]),
      await running([...flags, '--rank-file', files[1]]),
    ];
    const texts = () => files.map((file) => readFileSync(file, 'utf8'));
    const { value } = await enter(apis[0], 'Rude');
    await expect.poll(texts, { timeout: 30_000 }).toEqual(files.map(() => `1\nRude ${value}\n`));
    recade(['player', 'rename', 'Rude', 'Polite', ...flags]);
    for (const { server } of apis) await server.stop();
    expect(texts()).toEqual(files.map(() => `1\nPolite ${value}\n`));
  });

  test('a restore does not drop players unasked, even before their first entry', async () => {
    const { flags } = await fresh();
    const api = await running(flags);
    const file = join(folder.path, 'empty.backup');
    recade(['backup', file, ...flags]);
    const player = await api.join('Ann');
    const statusOfPlayer = async () => (await api.call('GET', 'players/me', player)).status;
    expect([recade(['restore', file, ...flags]).status, await statusOfPlayer()]).toEqual([2, 200]);
    expect([recade(['restore', file, '--replace', ...flags]).status, await statusOfPlayer()]).toEqual([0, 401]);
  });

  test('a backup of a running SQLite restores into it whole, and a damaged one changes nothing', async () => {
    const [from, to] = [await sqlite.fresh(), await fresh()];
    const [old, moved] = await Promise.all([running(from.flags), running(to.flags)]);
    recade(['rank', 'import', BOARD, '-', ...from.flags], CLEAN);
    const { player, ticket, replay, id } = await enter(old, 'Ann');
    const file = join(folder.path, 'all.backup');
    expect(recade(['backup', file, ...from.flags]).stdout).toContain('1 player, 5 entries and 1 replay');
    expect(recade(['restore', file, ...to.flags]).status).toBe(0);

    expect(recade(['restore', file, ...to.flags]).stderr).toContain('--replace');
    const cut = folder.write('cut.backup', readFileSync(file).subarray(0, -30));
    expect(recade(['restore', cut, '--replace', ...to.flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cut off'),
    });
    for (const query of ['', 'best=true'])
      expect(await moved.board(BOARD, query)).toEqual(await old.board(BOARD, query));
    expect((await moved.call('GET', `runs/${id}`)).body).toEqual(replay);
    expect((await moved.submit(player, ticket, replay)).status).toBe(200);
    expect((await enter(moved, 'Bob')).id).toBe(id + 1);
    recade(['restore', file, '--replace', ...to.flags]);
    expect((await enter(moved, 'Cy')).id).toBe(id + 2);
  });

  test('a database of a newer Recade is left alone', async () => {
    const { location } = await fresh();
    const database = await openDatabase(location);
    await database.write((transaction) =>
      sql`insert into kysely_migration values ('9999-future', '2100')`.execute(transaction.sql),
    );
    await database.close();
    await expect(openDatabase(location)).rejects.toMatchObject({ code: 'too-new' });
  });
});

test('a bad row stops an import with its line, and nothing is imported', async () => {
  const { flags } = await sqlite.fresh();
  expect(recade(['rank', 'import', BOARD, '-', ...flags], '2\nAnn 5\n\nBob five\n')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Line 4'),
  });
  expect(recade(['rank', 'import', BOARD, '-', '--json', ...flags], '2\nAnn 5\n')).toMatchObject({
    stderr: expect.stringContaining('says 2'),
    json: { imported: 1 },
  });
});

test('names in any script stay text in the terminal and in a spreadsheet', async () => {
  const { flags } = await sqlite.fresh();
  const names = ['李雷', 'Алёна', 'محمد', '👩‍👩‍👧', '<b>x</b>', '=1+1'];
  const run = (verb, ...words) =>
    recade(['rank', verb, BOARD, ...words, ...flags], names.map((name) => `${name} 1\n`).join('')).stdout;
  const secondCells = (text, separator) =>
    text
      .split('\n')
      .slice(1, 7)
      .map((line) => line.trim().split(separator)[1]);
  run('import', '-');
  expect(secondCells(run('list'), / +/)).toEqual(names);
  expect(secondCells(run('export', '--csv'), ',')).toEqual(names.with(5, `"'=1+1"`));
});

test('Sprint is listed in times, and exported in ticks', async () => {
  const { flags } = await sqlite.fresh();
  const run = (verb, ...words) =>
    recade(['rank', verb, 'blocks.sprint', ...words, ...flags], 'Ann 3750\nBob 2581').stdout;
  run('import', '-');
  expect(run('list')).toMatch(/Name +Time .*\n +1 {2}Bob +0:43\.01 .*\n +2 {2}Ann +1:02\.50 /);
  expect(run('export')).toBe('2\nBob 2581\nAnn 3750\n');
});

test.each([
  ['is missing', join(folder.path, 'mistyped')],
  ['holds no database', folder.path],
])('a data folder that %s is named, gets no database, and gives no backup', (_, data) => {
  const file = folder.write('good.backup', 'good');
  for (const [status, ...words] of [
    [0, 'rank', 'list', BOARD],
    [0, 'rank', 'export', BOARD],
    [0, 'player', 'list'],
    [2, 'rank', 'delete', BOARD, '1'],
    [2, 'backup', file],
  ]) {
    expect(recade([...words, '--data', data])).toMatchObject({
      status,
      stderr: expect.stringContaining(`no database in ${data}`),
    });
  }
  expect([existsSync(join(data, 'recade.sqlite')), readFileSync(file, 'utf8')]).toEqual([false, 'good']);
});

test('a backup replaces an earlier one, but not a database, and not with an empty one', async () => {
  const [{ flags, location }, empty] = [await sqlite.fresh(), await sqlite.fresh()];
  const file = join(folder.path, 'nightly.backup');
  const backUp = (to, from) => recade(['backup', to, ...from]);
  recade(['rank', 'import', BOARD, '-', ...flags], CLEAN);
  recade(['rank', 'import', BOARD, '-', ...empty.flags], '0\n');
  expect([empty.flags, empty.flags, flags, flags].map((from) => backUp(file, from).status)).toEqual([0, 0, 0, 0]);
  const kept = readFileSync(file);
  expect(backUp(file, empty.flags)).toMatchObject({ status: 2, stderr: expect.stringContaining('is empty') });
  expect(backUp(join(location.data, 'recade.sqlite'), flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a backup'),
  });
  expect([readFileSync(file), recade(['rank', 'export', BOARD, ...flags]).stdout]).toEqual([kept, CLEAN]);
});

test('a rank file is read at the start and written after changes and at shutdown, and no row is ever doubled', async () => {
  const { flags } = await sqlite.fresh();
  const file = folder.write('rank.txt', CLEAN);
  const text = () => readFileSync(file, 'utf8');
  const start = () => running([...flags, '--rank-file', file]);
  let api = await start();
  const { value } = await enter(api, 'Bo B');
  await expect.poll(text, { timeout: 30_000 }).toBe(`${CLEAN.replace('4', '5')}Bo_B ${value}\n`);
  await api.server.stop('SIGKILL');

  recade(['player', 'rename', 'Bo B', 'Bo', ...flags]);
  api = await start();
  recade(['rank', 'delete', BOARD, '1', ...flags]);
  await api.server.stop();
  expect(text()).toBe(`4\n李雷 8000\nann 7000\nann 7000\nBo ${value}\n`);

  writeFileSync(file, `${text()}ann 7000\n`);
  api = await start();
  expect((await api.board(BOARD, 'name=ann')).total).toBe(3);
  expect((await api.board(BOARD)).total).toBe(5);
});

test('a row added to the rank file undoes no renaming, deletion or restore', async () => {
  const { flags } = await sqlite.fresh();
  const [file, backup] = [folder.write('moderated.txt', 'Spam 9000\n'), join(folder.path, 'moderated.backup')];
  const start = () => running([...flags, '--rank-file', file]);
  const namesAfterAdding = async (row) => {
    appendFileSync(file, row);
    await (await start()).server.stop();
    return readFileSync(file, 'utf8').match(/^[a-z]+/gim);
  };
  const api = await start();
  await enter(api, 'Rude');
  await api.server.stop();
  recade(['backup', backup, ...flags]);
  recade(['player', 'rename', 'Rude', 'Polite', ...flags]);
  recade(['rank', 'delete', BOARD, '1', ...flags]);
  expect(await namesAfterAdding('Cy 5\n')).toEqual(['Polite', 'Cy']);
  recade(['restore', backup, '--replace', ...flags]);
  expect(await namesAfterAdding('Di 4\n')).toEqual(['Spam', 'Rude', 'Di']);
});

test('a table is not taken for a rank file, and keeps its columns', async () => {
  const table = 'name,class,score\nAnn,4b,5\n';
  const file = folder.write('class.csv', table);
  expect(recade(['serve', '--port', '0', '--rank-file', file, ...(await sqlite.fresh()).flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('recade rank import'),
  });
  expect(readFileSync(file, 'utf8')).toBe(table);
});

test('a data folder that cannot be written, or a database that is not there, gives one line with the remedy', async () => {
  const blocked = join(folder.write('a-file', ''), 'data');
  expect(recade(['serve', '--port', '0', '--data', blocked])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^recade: .*cannot be written.*--data\.\n$/),
  });
  const { status, stderr } = recade([
    'rank',
    'list',
    BOARD,
    '--database',
    `postgres://me:secret@127.0.0.1:${await freePort()}/none`,
  ]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^recade: The database at postgres:\/\/me@127.*Check that it runs.*\n$/),
  ]);
});
