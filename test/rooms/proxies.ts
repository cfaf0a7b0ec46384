// What a host may put in front of the arcade.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from '../engines/shells.ts';
import { freePort } from '../postgres.ts';

const SYSTEM_NGINX = '/usr/sbin/nginx';
export const NGINX = {
  name: 'nginx',
  path: onPath(/^nginx$/) ?? (existsSync(SYSTEM_NGINX) ? SYSTEM_NGINX : undefined),
  debian: 'nginx-light',
};

/** Runs nginx with these lines in its `server` block, and `above` before that. */
export async function startNginx(lines, above = '') {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'recade-nginx-')), await freePort()];
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const http = `access_log off; ${scratch.join(' ')} ${above} server { listen 127.0.0.1:${port}; ${lines} }`;
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; master_process off; pid pid; events {} http { ${http} }`);
  const nginx = spawn(NGINX.path, ['-p', folder, '-c', 'nginx.conf', '-e', 'errors'], { stdio: 'ignore' });
  const exited = once(nginx, 'exit');
  const url = `http://127.0.0.1:${port}/`;
  while (!(await fetch(url).catch(() => undefined))) {
    if (nginx.exitCode !== null) throw new Error('nginx refused its configuration.');
    await sleep(50);
  }
  return {
    url,
    async stop() {
      nginx.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Passes connections on to a server. While it `isCut`, they stay open and carry nothing, like a phone in a tunnel. */
export async function startLine(target) {
  const { hostname, port, pathname } = new URL(target);
  const sockets = new Set();
  const line = { isCut: false };
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    let hasLostBytes = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => {
        hasLostBytes ||= line.isCut;
        if (!hasLostBytes) to.write(bytes);
        else if (!line.isCut) from.destroy();
      });
      from.on('error', () => undefined);
      from.on('close', () => {
        hasLostBytes ||= line.isCut;
        if (!line.isCut) to.end();
      });
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(line, {
    url: `http://127.0.0.1:${server.address().port}${pathname}`,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  });
}
