import { setImmediate } from 'node:timers/promises';
import { msg } from '../../core/message.ts';
import { withDeadline } from '../deadline.ts';
import { busy } from '../problem.ts';

/** Gives each client one piece of costly work at a time, so that its queue never stands before another's work. */
export class Turns {
  private readonly queues = new Map<string, Promise<unknown>>();

  /** The wait must end before the server's time limit for receiving a request. */
  constructor(private readonly longestWaitMs = 20_000) {}

  async take<Value>(client: string, work: () => Promise<Value>): Promise<Value> {
    const earlier = this.queues.get(client) ?? Promise.resolve();
    const late = (): Error => busy(msg('Too many of your requests are waiting.'));
    const result = withDeadline(earlier, this.longestWaitMs, late).then(work);
    // SQLite answers without giving way, so other clients are heard before the next turn.
    const queue = Promise.allSettled([earlier, result]).then(async () => {
      await setImmediate();
      if (this.queues.get(client) === queue) this.queues.delete(client);
    });
    this.queues.set(client, queue);
    return result;
  }
}
