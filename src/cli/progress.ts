import { SingleBar } from 'cli-progress';

/** `share` runs from 0 to 1. The words are asked for only when they will be shown. */
export type ShowProgress = (share: number, words: () => string) => void;

const LOG_EVERY_MS = 10_000;

/** Shows progress on standard error: a bar on a terminal, and a line every ten seconds in a log. */
export async function withProgress<Value>(work: (show: ShowProgress) => Value | Promise<Value>): Promise<Value> {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {words}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
  });
  const showFrom = performance.now() + (process.stderr.isTTY ? 0 : LOG_EVERY_MS);
  let shown = false;
  try {
    return await work((share, words) => {
      if (performance.now() < showFrom) return;
      if (shown) bar.update(Math.min(share, 1), { words: words() });
      else bar.start(1, Math.min(share, 1), { words: words() });
      shown = true;
    });
  } finally {
    if (shown) bar.stop();
  }
}
