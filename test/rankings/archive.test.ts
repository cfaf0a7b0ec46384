// A server's data as a release left it must open whole for good. `1.json` is what that server answered.
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recade } from '../cli.ts';
import { archivedPath, archivedText } from '../engines/archived.ts';
import { serve } from '../serve.ts';
import { clientAt } from './client.ts';
import { databaseKinds } from './databases.ts';

const VERSIONS = readdirSync(archivedPath('server')).flatMap((file) => /^(\d+)\.json$/.exec(file)?.[1] ?? []);

async function load({ data, database }, version) {
  if (data) {
    mkdirSync(data);
    copyFileSync(archivedPath(`server/${version}.sqlite`), join(data, 'recade.sqlite'));
    return;
  }
  const client = new pg.Client(database);
  await client.connect();
  await client.query(archivedText(`server/${version}.postgres.sql`)).finally(() => client.end());
}

async function expectWhole(flags, version) {
  const {
    players,
    runs,
    pages,
    ownPages = [],
    rankFile,
    lastEntry,
  } = JSON.parse(archivedText(`server/${version}.json`));
  const server = await serve(flags);
  onTestFinished(() => server.stop());
  const api = clientAt(server.url);
  const get = async (path, token) => (await api.call('GET', path, { token })).body;
  for (const [path, page] of Object.entries(pages)) expect(await get(path)).toMatchObject(page);
  for (const { path, token, page } of ownPages) expect(await get(path, token)).toMatchObject(page);
  for (const { id, name, token } of players) expect(await get('players/me', token)).toMatchObject({ id, name });
  for (const run of runs) {
    const { id, token, value, replay } = run;
    expect(await get(`runs/${id}`, token)).toMatchObject(replay);
    expect(await api.submit(run, run, replay)).toMatchObject({ status: 200, body: { id, value } });
  }
  expect(recade(['rank', 'import', 'blocks.classic.1', '-', '--json', ...flags], rankFile).json.imported).toBe(0);
  expect((await api.enter(players[0], 'zap.baby-zap')).body.id).toBe(lastEntry + 1);
}

describe.each(databaseKinds().all)('$name', ({ fresh }) => {
  test.each(VERSIONS)('a database of version %s opens whole', async (version) => {
    const { location, flags } = await fresh();
    await load(location, version);
    await expectWhole(flags, version);
  });

  test.each(VERSIONS)('a backup of version %s restores whole', async (version) => {
    const { flags } = await fresh();
    expect(recade(['restore', archivedPath(`server/${version}.backup`), ...flags]).status).toBe(0);
    await expectWhole(flags, version);
  });
});
