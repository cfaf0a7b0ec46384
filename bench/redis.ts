import { createClient } from '@redis/client';
import type { Row } from '../src/ranking/rank-file.ts';
import { inBatches } from '../src/ranking/store.ts';
import { REDIS, startRedis } from '../test/redis.ts';

type Ask = (...words: (string | number)[]) => Promise<unknown>;

/** Fills the sorted set `board` of a throw-away Redis, with each row's index as its member, if Redis is installed. */
export async function withRedisBoard(rows: () => Row[], measure: (ask: Ask) => Promise<void>): Promise<void> {
  if (!REDIS.path) {
    console.log('  Redis is not installed, so it is not shown.');
    return;
  }
  const server = await startRedis();
  const client = await createClient({ url: server.url }).connect();
  try {
    const ask: Ask = (...words) => client.sendCommand(words.map(String));
    for (const batch of inBatches(
      rows().flatMap(({ value }, index) => [value, index]),
      20_000,
    ))
      await ask('ZADD', 'board', ...batch);
    await measure(ask);
  } finally {
    client.destroy();
    await server.halt();
  }
}
