// What a host meets: addresses, certificates, reboots, a database that goes silent, and a log that nobody reads.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DatabaseUnavailable } from '../../src/server/storage/database.ts';
import { openDatabase } from '../../src/server/storage/storage.ts';
import { CLI, recade } from '../cli.ts';
import { freePort, postgresFolder, startPostgres } from '../postgres.ts';
import { serve } from '../serve.ts';
import { clientAt } from './client.ts';
import { databaseKinds } from './databases.ts';

const { sqlite, postgres, folder } = databaseKinds();

async function started(flags) {
  const server = await serve(flags);
  onTestFinished(() => server.stop('SIGKILL'));
  return clientAt(server.url);
}

/** A way to a database on which `silence` stops all traffic for good, until `resume` lets new connections through. */
async function cuttableLine(address) {
  const url = new URL(address);
  const port = Number(url.port);
  const sockets = [];
  let isSilent = false;
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    if (!isSilent) near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = relay.address().port;
  return {
    address: url.href,
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe().pause();
    },
    resume() {
      isSilent = false;
    },
  };
}

test('the server lives on when the readers of its output and its log go away', async () => {
  const port = await freePort();
  const words = [CLI, 'serve', '--port', String(port), '--log', 'debug', ...(await sqlite.fresh()).flags];
  const child = spawn(process.execPath, words);
  onTestFinished(() => child.kill('SIGKILL'));
  child.stdout.destroy();
  child.stderr.destroy();
  const api = clientAt(`http://127.0.0.1:${port}/`);
  await expect.poll(() => api.call('GET', 'health'), { timeout: 60_000 }).toMatchObject({ status: 200 });
  for (const name of ['Ann', 'Bob', 'Cy']) expect(await api.join(name)).toMatchObject({ name });
});

test('an address in the wrong place does not show its password', () => {
  const address = 'postgres://ann@school.org:SECRET@127.0.0.1:1/db';
  for (const words of [
    [address],
    ['player', 'list', `--databse=${address}`],
    ['player', 'list', '--data', address],
    ['player', 'list', '--database', address],
    ['serve', '--port', address],
  ]) {
    const { status, stdout, stderr } = recade([...words, '--json']);
    expect([status, stdout + stderr]).toEqual([2, expect.not.stringContaining('SECRET')]);
  }
});

test('--data outranks RECADE_DATABASE, with one warning', async () => {
  const { flags } = await sqlite.fresh();
  const env = { RECADE_DATABASE: 'postgres://ann:SECRET@127.0.0.1:1/db' };
  const { status, stderr } = recade(['rank', 'import', 'blocks.classic', '-', ...flags], 'Ann 5', env);
  expect([status, stderr.match(/RECADE_DATABASE|SECRET/g)]).toEqual([0, ['RECADE_DATABASE']]);
});

test("the manual's service leaves the choice of database to its variables, and is never given up", () => {
  const [, unit] = /^(\[Unit\].*?)```/ms.exec(readFileSync('docs/hosting.md', 'utf8'));
  expect(unit).not.toMatch(/--data/);
  for (const setting of ['EnvironmentFile=', 'StartLimitIntervalSec=0', 'RestartSec=']) expect(unit).toContain(setting);
});

test('a full disk is an outage of SQLite, which ends when there is room again', async () => {
  const database = await openDatabase((await sqlite.fresh()).location);
  onTestFinished(() => database.close());
  const allow = (pages) => database.write(({ sql: db }) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  const note = { board: 'a', key: 'b', text: 'c'.repeat(1e6) };
  const write = () => database.write((transaction) => transaction.insertMany('notes', [note]));
  await allow(1);
  await expect(write()).rejects.toBeInstanceOf(DatabaseUnavailable);
  await allow(1e6);
  await write();
  expect(await database.read(({ sql: db }) => db.selectFrom('notes').selectAll().execute())).toEqual([note]);
});

describe.runIf(postgresFolder)('PostgreSQL', () => {
  test('serve waits for one that is not up yet', async () => {
    const { flags } = await postgres.fresh();
    const database = await postgres.server();
    await database.halt();
    const [api] = await Promise.all([started(flags), sleep(3000).then(database.start)]);
    expect((await api.call('GET', 'health')).status).toBe(200);
  });

  test('one that goes silent gives 503 to all, and the server recovers unaided', async () => {
    const line = await cuttableLine((await postgres.fresh()).location.database);
    const api = await started(['--database', line.address]);
    const requests = () => [api.call('GET', 'health'), api.call('GET', 'boards'), api.call('POST', 'players')];
    const statuses = async () => (await Promise.all(requests())).map(({ status }) => status);
    expect(await statuses()).toEqual([200, 200, 201]);
    line.silence();
    expect(await statuses()).toEqual([503, 503, 503]);
    line.resume();
    await expect.poll(statuses, { timeout: 60_000 }).toEqual([200, 200, 201]);
  });

  test('sslmode and passwords work as in psql', async () => {
    const database = await startPostgres();
    onTestFinished(() => database.remove());
    const { host, pathname } = new URL(await database.newDatabase());
    await database.query(`create role "ann@school.org" superuser login password 'a#b/c'`);
    const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(folder.path, name));
    const outcome = (query) => {
      const address = `postgres://ann@school.org:a#b%2Fc@${host}${pathname}?${query}`;
      const { status, stderr } = recade(['player', 'list', '--database', address]);
      return status === 0 ? 'opens' : stderr;
    };
    expect(['sslmode=prefer', 'sslmode=require'].map(outcome)).toEqual(['opens', expect.stringContaining('SSL')]);

    const request = ['req', '-x509', '-nodes', '-newkey', 'rsa:2048', '-subj', '/CN=elsewhere'];
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    await database.restartWith({
      'server.key': readFileSync(key),
      'server.crt': readFileSync(certificate),
      'postgresql.auto.conf': 'ssl = on\n',
      'pg_hba.conf': 'host all recade 127.0.0.1/32 trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n',
    });
    const lenient = ['', 'sslmode=allow', 'sslmode=prefer', 'sslmode=require'];
    for (const query of [...lenient, `sslmode=verify-ca&sslrootcert=${certificate}`])
      expect([query, outcome(query)]).toEqual([query, 'opens']);
    for (const query of ['sslmode=verify-full', `sslmode=verify-full&sslrootcert=${certificate}`])
      expect(outcome(query)).toContain('sslrootcert=FILE');
    expect(outcome('sslmode=disable')).toContain('no encryption');
  });
});
