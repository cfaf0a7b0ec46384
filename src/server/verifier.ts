import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { RecadeError } from '../core/errors.ts';
import type { Terms } from '../ranking/referee.ts';
import { Problem } from './api/problem.ts';
import type { Accepted, Answer } from './verify-worker.ts';

export interface VerifierOptions {
  workerFile: URL;
  /** How many runs may be waiting or being checked at once. */
  capacity?: number;
  /** For one run, its wait in the queue included. */
  timeLimitMs?: number;
}

export interface Submission {
  ticket(): Promise<string>;
  judge(terms: Terms): Promise<Accepted>;
}

const RETRY_SECONDS = 5;

/** The pool of threads that replay submitted runs. */
export class Verifier {
  private readonly pool: Piscina;
  private readonly capacity: number;
  private readonly timeLimitMs: number;
  private admitted = 0;

  constructor({ workerFile, capacity = 64, timeLimitMs = 30_000 }: VerifierOptions) {
    this.capacity = capacity;
    this.timeLimitMs = timeLimitMs;
    this.pool = new Piscina({
      filename: workerFile.href,
      minThreads: 0,
      // One core is left to answer requests.
      maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
      idleTimeout: 60_000,
      niceIncrement: process.platform === 'linux' ? 10 : 0,
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    });
  }

  /** Holds a place in the queue for as long as `work` takes. */
  async admit<Value>(body: Uint8Array, work: (submission: Submission) => Promise<Value>): Promise<Value> {
    if (this.admitted >= this.capacity)
      throw new Problem(503, 'busy', 'Too many runs are waiting to be verified.', RETRY_SECONDS);
    this.admitted++;
    const deadline = Date.now() + this.timeLimitMs;
    try {
      return await work({
        ticket: () => this.run('readTicket', body, deadline),
        judge: (terms) => this.run('judge', { body, terms }, deadline),
      });
    } finally {
      this.admitted--;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async run<Value>(name: string, task: unknown, deadline: number): Promise<Value> {
    const signal = AbortSignal.timeout(Math.max(0, deadline - Date.now()));
    const answer: Answer<Value> = await this.pool.run(task, { name, signal }).catch((error: unknown) => {
      throw signal.aborted ? new Problem(503, 'busy', 'The run could not be verified in time.', RETRY_SECONDS) : error;
    });
    if ('value' in answer) return answer.value;
    const { code, message } = answer.refusal;
    throw name === 'judge' ? new Problem(422, code, message) : new RecadeError(code, message);
  }
}
