import { releaseProxy, wrap } from 'comlink';
import type { Jobs } from '../runs/jobs.ts';
import type { JobWorker, Services } from '../stage/services.ts';
import { listResults } from './device/results.ts';
import { openShelf } from './device/shelf.ts';

function startWorker(): JobWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Jobs>(worker);
  // A worker that fails to load never answers, and its callers would wait for ever.
  let failed = false;
  const waiting = new Set<() => void>();
  worker.addEventListener('error', () => {
    failed = true;
    for (const fail of waiting) fail();
  });
  const call = (name: keyof Jobs, parameters: never[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error('The background worker could not be started.'));
      if (failed) fail();
      waiting.add(fail);
      const job = remote[name] as (...given: never[]) => Promise<unknown>;
      job(...parameters)
        .then(resolve, reject)
        .finally(() => waiting.delete(fail));
    });
  const jobs = new Proxy(remote, {
    get:
      (_, name: keyof Jobs) =>
      (...parameters: never[]): Promise<unknown> =>
        call(name, parameters),
  });
  const stop = (): void => {
    // Comlink would otherwise keep the worker, and through an unanswered job the whole run.
    remote[releaseProxy]();
    worker.terminate();
  };
  return { jobs, stop };
}

export const services: Services = { results: listResults, shelf: openShelf, startWorker };
