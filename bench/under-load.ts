import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, report } from './measure.ts';

interface Load {
  rounds: number;
  /** How many reads each round makes before its load starts. */
  idleReads: number;
  read(): Promise<unknown>;
  write(): Promise<unknown>;
}

/** Idle and loaded stretches take turns, so that drift hits both alike. */
export async function reportReadsUnderLoad(engine: string, { rounds, idleReads, read, write }: Load): Promise<void> {
  async function timeRead(times: number[]): Promise<void> {
    const started = performance.now();
    await read();
    times.push(performance.now() - started);
    await sleep(5);
  }

  const [idle, busy]: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (let count = 0; count < idleReads; count++) await timeRead(idle);
    let isLoaded = true;
    const load = write().finally(() => {
      isLoaded = false;
    });
    while (isLoaded) await timeRead(busy);
    await load;
  }
  const [quiet, loaded] = [idle, busy].map((times) => percentile(times, 99));
  const measure = `${engine}: p99 of a read under load (${loaded.toFixed(1)} ms), against idle (${quiet.toFixed(1)} ms)`;
  report(measure, loaded / quiet, '×', { atMost: 5 });
}
