import { advise, newRun, review } from '../src/index.ts';
import { report, timeInTurns } from './measure.ts';

const TICKS_PER_PIECE = 60;

// Every eighth piece is shifted a column off, so that the review also has mistakes to rate.
const run = newRun('blocks', { mode: 'sprint' }, 'bench');
for (let piece = 1; run.status().outcome === 'playing'; piece++) {
  const { inputs } = advise(run.view());
  for (const input of piece % 8 === 0 ? inputs.toSpliced(-1, 0, 'left') : inputs) run.apply(input);
  run.tick(TICKS_PER_PIECE);
}

const [milliseconds] = timeInTurns([() => review(run.replay())]);
const ownMilliseconds = (run.status().ticks * 1000) / TICKS_PER_PIECE;
report(
  `A Sprint of ${run.view().pieces} pieces at one a second: its own time against its review`,
  ownMilliseconds / milliseconds,
  '×',
  { atLeast: 20 },
);
