// Runs in a worker thread, on the built library.
import { advise, newRun } from '../dist/index.js';

export default function play({ mode, seed, mostPieces }) {
  const run = newRun('blocks', { mode }, seed);
  let view = run.view();
  while (!view.ending && view.pieces < mostPieces) {
    const { inputs, wait } = advise(view);
    for (const input of inputs) if (run.apply(input)) throw new Error(`The coach's ${input} was refused.`);
    run.tick(wait);
    view = run.view();
  }
  return { outcome: run.status().outcome, score: view.score, pieces: view.pieces };
}
