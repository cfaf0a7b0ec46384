import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, if it is installed. */
export const postgresFolder = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
]
  .map((folder) => join(folder, 'initdb'))
  .filter(existsSync)
  .map((initdb) => dirname(realpathSync(initdb)))[0];

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Starts a throw-away PostgreSQL on this machine. `settings` are its own, such as `shared_buffers=1GB`. */
export async function startPostgres(settings = []) {
  const folder = mkdtempSync(join(tmpdir(), 'recade-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: 'ignore' };
  execFileSync(
    join(postgresFolder, 'initdb'),
    ['-D', 'data', '-U', 'recade', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  const port = await freePort();
  const urlOf = (name) => `postgres://recade@127.0.0.1:${port}/${name}`;

  async function query(text) {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(text).finally(() => client.end());
  }

  let halt = null;
  async function start() {
    const flags = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings].flatMap((setting) => [
      '-c',
      setting,
    ]);
    const server = spawn(join(postgresFolder, 'postgres'), ['-D', 'data', '-p', String(port), ...flags], options);
    const exited = once(server, 'exit');
    halt = () => {
      server.kill('SIGINT');
      return exited;
    };
    for (
      let tries = 0;
      !(await query('select 1').then(
        () => true,
        () => false,
      ));
      tries++
    ) {
      if (tries > 600 || server.exitCode !== null) throw new Error('PostgreSQL did not start.');
      await sleep(100);
    }
  }

  await start();
  let databases = 0;
  return {
    start,
    halt: () => halt(),
    query,
    /** `files` go into its data folder, by name. */
    async restartWith(files) {
      await halt();
      for (const [name, content] of Object.entries(files)) {
        const path = join(folder, 'data', name);
        writeFileSync(path, content, { mode: 0o600 });
        if (user.uid) chownSync(path, user.uid, user.gid);
      }
      await start();
    },
    async newDatabase() {
      const name = `test_${++databases}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
