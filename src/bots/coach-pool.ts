import { Piscina } from 'piscina';
import type { Bot } from './protocol.ts';

/** The coach as a bot, thinking in threads that start when it is first needed. */
export class CoachPool {
  private threads: Piscina | undefined;

  constructor(
    private readonly worker: URL,
    private readonly size: number,
  ) {}

  /** Without a level, it does its best. */
  enter(level?: number): Bot {
    this.threads ??= new Piscina({ filename: this.worker.href, minThreads: this.size, maxThreads: this.size });
    const { threads } = this;
    return {
      greet: async () => undefined,
      act: ({ view }) => threads.run({ view, level }),
      dismiss: async () => undefined,
    };
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
  }
}
