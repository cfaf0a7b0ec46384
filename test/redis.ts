import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { onPath } from './engines/shells.ts';
import { freePort } from './postgres.ts';

export const REDIS = { name: 'Redis', path: onPath(/^redis-server$/), debian: 'redis-server' };

/** Starts a throw-away Redis on this machine, which keeps nothing when it is halted. */
export async function startRedis() {
  const port = await freePort();
  let server = null;
  async function start() {
    server = spawn(REDIS.path, ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], { cwd: tmpdir() });
    let output = '';
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (chunk) => {
        output += chunk;
        if (output.includes('Ready to accept')) resolve();
      });
      server.once('exit', () => reject(new Error(`Redis stopped: ${output}`)));
    });
  }
  async function halt() {
    if (server.exitCode !== null || server.signalCode !== null) return;
    server.kill('SIGKILL');
    await once(server, 'exit');
  }
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, halt };
}
