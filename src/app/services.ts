import { releaseProxy, wrap } from 'comlink';
import { msg } from '../core/message.ts';
import type { JobWorker, Services } from '../engine/services.ts';
import type { Jobs } from '../runs/jobs.ts';
import { t } from '../ui/text.ts';
import { openStore } from './device/key-value-store.ts';
import { listResults } from './device/results.ts';
import { readRun } from './device/saved-runs.ts';
import { currentPlayer } from './players/players.ts';

const NO_WORKER = msg('The background worker could not be started.');

function startWorker(): JobWorker {
  try {
    return connect(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  } catch {
    // A frame's policy can forbid workers. Each job then fails, and the game goes on.
    const refuse = (): Promise<never> => Promise.reject(new Error(t(NO_WORKER)));
    return { jobs: new Proxy({} as JobWorker['jobs'], { get: () => refuse }), stop: () => undefined };
  }
}

function connect(worker: Worker): JobWorker {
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
      const fail = (): void => reject(new Error(t(NO_WORKER)));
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

export const services: Services = {
  results: listResults,
  replayOf: async ({ id }) => (await readRun(id))?.replay,
  storage: openStore,
  startWorker,
  playerName: () => currentPlayer().name ?? '',
  publish: async (work) => (await import('./gallery/publish.tsx')).publish(work, services),
};
