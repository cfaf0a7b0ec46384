import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { createClient } from '@redis/client';
import type { Row } from '../src/ranking/rank-file.ts';
import { inBatches } from '../src/ranking/store.ts';
import { freePort } from '../test/postgres.ts';

type Ask = (...words: (string | number)[]) => Promise<unknown>;

/** Fills the sorted set `board` of a throw-away Redis, with each row's index as its member, if Redis is installed. */
export async function withRedisBoard(rows: () => Row[], measure: (ask: Ask) => Promise<void>): Promise<void> {
  if (spawnSync('redis-server', ['--version']).status !== 0) {
    console.log('  Redis is not installed, so it is not shown.');
    return;
  }
  const port = await freePort();
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
    cwd: tmpdir(),
    stdio: 'ignore',
  });
  const client = createClient({
    socket: { host: '127.0.0.1', port, reconnectStrategy: (tries) => tries < 100 && 100 },
  });
  try {
    // Refusals are expected until the server is listening.
    await client.on('error', () => undefined).connect();
    const ask: Ask = (...words) => client.sendCommand(words.map(String));
    for (const batch of inBatches(
      rows().flatMap(({ value }, index) => [value, index]),
      20_000,
    ))
      await ask('ZADD', 'board', ...batch);
    await measure(ask);
  } finally {
    client.destroy();
    server.kill();
    await once(server, 'exit');
  }
}
