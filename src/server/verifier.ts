import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import type { Terms } from '../ranking/ranked-run.ts';
import { busy, Problem } from './problem.ts';
import type { Accepted, Answer, JudgedTry, ProvenLevel, Target } from './verify-worker.ts';

export interface VerifierOptions {
  workerFile: URL;
  /** How many runs may be waiting or being checked at once, of the short ones and of the long ones each. */
  capacity?: number;
  /** For one run, its wait in the queue included. */
  timeLimitMs?: number;
}

/** What can be asked about one request's body. */
export interface Submission {
  ticket(): Promise<string>;
  judge(terms: Terms): Promise<Accepted>;
  proveLevel(): Promise<ProvenLevel>;
  judgeTry(target: Target): Promise<JudgedTry>;
}

/** Room for about 15,000 inputs, which is most of an hour of quick play. */
const LONGEST_SHORT_BODY = 256 * 1024;

interface Queue {
  pool: Piscina;
  admitted: number;
}

function newQueue(workerFile: URL, niceness: number): Queue {
  const pool = new Piscina({
    filename: workerFile.href,
    minThreads: 0,
    // One core is left to answer requests.
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    idleTimeout: 60_000,
    niceIncrement: process.platform === 'linux' ? niceness : 0,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  return { pool, admitted: 0 };
}

/** The threads that replay submitted runs. Long runs have their own, so that no ordinary run waits behind one. */
export class Verifier {
  private readonly short: Queue;
  private readonly long: Queue;
  private readonly capacity: number;
  private readonly timeLimitMs: number;

  constructor({ workerFile, capacity = 64, timeLimitMs = 30_000 }: VerifierOptions) {
    this.capacity = capacity;
    this.timeLimitMs = timeLimitMs;
    this.short = newQueue(workerFile, 5);
    this.long = newQueue(workerFile, 10);
  }

  get admitted(): number {
    return this.short.admitted + this.long.admitted;
  }

  /** Holds a place in a queue for as long as `work` takes. */
  async admit<Value>(body: Uint8Array, work: (submission: Submission) => Promise<Value>): Promise<Value> {
    const queue = body.length <= LONGEST_SHORT_BODY ? this.short : this.long;
    if (queue.admitted >= this.capacity) throw busy(msg('Too many runs are waiting to be verified.'));
    queue.admitted++;
    const deadline = Date.now() + this.timeLimitMs;
    try {
      return await work({
        ticket: () => this.run(queue, 'readTicket', body, deadline),
        judge: (terms) => this.run(queue, 'judge', { body, terms }, deadline),
        proveLevel: () => this.run(queue, 'proveLevel', body, deadline),
        judgeTry: (target) => this.run(queue, 'judgeTry', { body, target }, deadline),
      });
    } finally {
      queue.admitted--;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.short.pool.destroy(), this.long.pool.destroy()]);
  }

  private async run<Value>({ pool }: Queue, name: string, task: unknown, deadline: number): Promise<Value> {
    const signal = AbortSignal.timeout(Math.max(0, deadline - Date.now()));
    const answer: Answer<Value> = await pool.run(task, { name, signal }).catch((error: unknown) => {
      throw signal.aborted ? busy(msg('The run could not be verified in time.')) : error;
    });
    if ('value' in answer) return answer.value;
    const { code, message } = answer.refusal;
    throw name === 'readTicket' ? new RecadeError(code, message) : new Problem(422, code, message);
  }
}
