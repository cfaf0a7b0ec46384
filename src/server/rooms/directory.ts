// Which servers are alive, and where they are, in Redis.

import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@redis/client';
import { messageOf } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import type { Log } from '../log.ts';
import { Problem } from '../problem.ts';

/** A server that has not announced itself for this long is dead. */
const LIFE_MS = 6000;
const ANNOUNCE_MS = 1000;
const PATIENCE_MS = 2000;

export interface ServerEntry {
  host: string;
  port: number;
  /** By which it knows a request that another server has passed on. */
  secret: string;
}

function unavailable(): Problem {
  return new Problem(503, 'unavailable', msg('Rooms are out of order, since the server cannot reach Redis.'), 2);
}

export class Directory {
  private readonly redis;
  private timer: ReturnType<typeof setInterval> | undefined;
  /** Since when Redis has answered without a break. */
  private answersSince: number | undefined;
  private hasWarned = false;

  constructor(
    url: string,
    private readonly id: string,
    private readonly log: Log,
  ) {
    const socket = {
      reconnectStrategy: (): number => ANNOUNCE_MS / 2,
      connectTimeout: PATIENCE_MS,
      socketTimeout: 2 * PATIENCE_MS,
    };
    this.redis = createClient({ url, socket, disableOfflineQueue: true, disableClientInfo: true });
    this.redis.on('error', (error: unknown) => this.fail(error));
  }

  /** Keeps announcing this server. It resolves after the first try, whether or not Redis is there. */
  async announce(entry: ServerEntry): Promise<void> {
    const expiration = { type: 'PX', value: LIFE_MS } as const;
    const write = (): Promise<unknown> =>
      this.ask(() => this.redis.set(keyOf(this.id), JSON.stringify(entry), { expiration })).catch(() => undefined);
    await Promise.race([this.redis.connect().catch(() => undefined), sleep(PATIENCE_MS, undefined, { ref: false })]);
    await write();
    this.timer = setInterval(write, ANNOUNCE_MS);
  }

  /** Throws a Problem unless Redis answers. */
  async check(): Promise<void> {
    await this.ask(() => this.redis.ping());
  }

  /** Undefined for a server that is dead. Throws a Problem while that cannot be known. */
  async find(id: string): Promise<ServerEntry | undefined> {
    const entry = await this.ask(() => this.redis.get(keyOf(id)));
    if (entry) return JSON.parse(entry);
    // A Redis that has just come back has yet to hear from every server.
    if (performance.now() - (this.answersSince ?? 0) < 2 * ANNOUNCE_MS) throw unavailable();
    return undefined;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.ask(() => this.redis.del(keyOf(this.id))).catch(() => undefined);
    if (this.redis.isOpen) this.redis.destroy();
  }

  private async ask<Answer>(command: () => Promise<Answer>): Promise<Answer> {
    try {
      const silence = sleep(PATIENCE_MS, undefined, { ref: false }).then(() =>
        Promise.reject(new Error('It is silent.')),
      );
      const answer = await Promise.race([command(), silence]);
      if (this.hasWarned) this.log.info('Redis answers again.');
      this.hasWarned = false;
      this.answersSince ??= performance.now();
      return answer;
    } catch (error) {
      this.fail(error);
      throw unavailable();
    }
  }

  private fail(error: unknown): void {
    if (!this.hasWarned) this.log.warn(`Redis cannot be reached, so rooms cannot be joined. ${messageOf(error)}`);
    this.hasWarned = true;
    this.answersSince = undefined;
  }
}

function keyOf(id: string): string {
  return `recade:server:${id}`;
}
