import { Piscina } from 'piscina';
import type { BaseView } from '../core/game.ts';
import type { Act, Bot } from './protocol.ts';

/** The coach as a bot, thinking in threads that start when it is first needed. */
export class CoachPool {
  private threads: Piscina | undefined;

  constructor(
    private readonly worker: URL,
    private readonly size: number,
  ) {}

  /** Without a level, it does its best. */
  readonly advise = (view: BaseView, level?: number): Promise<Act> => {
    this.threads ??= new Piscina({ filename: this.worker.href, minThreads: this.size, maxThreads: this.size });
    return this.threads.run({ view, level });
  };

  enter(level?: number): Bot {
    return {
      greet: async () => undefined,
      act: ({ view }) => this.advise(view, level),
      dismiss: async () => undefined,
    };
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
  }
}
