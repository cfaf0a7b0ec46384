import { loadRun, newRun } from '../src/index.ts';
import { playByCoach } from '../src/library/any-game.ts';
import { runRight } from '../test/pepse.ts';
import { flag, mean, report, timeInTurns } from './measure.ts';

const SEEDS = Number(flag('seeds') ?? 50);
const HOUR_TICKS = 60 * 60 * 60;

function meanScore(play: (run: ReturnType<typeof newRun<'pepse'>>) => void): number {
  return mean(
    Array.from({ length: SEEDS }, (_, seed) => {
      const run = newRun('pepse', { mode: 'harvest' }, `bench ${seed}`);
      play(run);
      return run.status().score;
    }),
  );
}

const [coach, runner] = [meanScore(playByCoach), meanScore((run) => runRight(run, HOUR_TICKS))];
report(`Harvest: the coach's mean score on ${SEEDS} seeds`, coach, '');
report('A bot that runs right and flies when blocked', runner, '');
report('The coach against that bot', coach / runner, '×', { atLeast: 2.7 });

const walk = newRun('pepse', { mode: 'roam' }, 'bench');
runRight(walk, HOUR_TICKS);
const save = JSON.stringify(walk.replay());
const [milliseconds] = timeInTurns([() => loadRun(save)]);
report('Columns covered by an hour-long walk', walk.view().columns[0].column, '');
report('Resuming it, against real time', 3_600_000 / milliseconds, '×', { atLeast: 2000 });
