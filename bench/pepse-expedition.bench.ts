// The coach's weights were chosen on seeds named "tune N". These are others.
import { TICKS_PER_SECOND } from '../src/core/game.ts';
import { newRun } from '../src/index.ts';
import { playByCoach } from '../src/library/any-game.ts';
import { isOverDownslope, rideBy } from '../test/pepse.ts';
import { flag, median, report } from './measure.ts';

const SEEDS = Number(flag('seeds') ?? 100);

function play(player: (run: ReturnType<typeof newRun<'pepse'>>) => void): { columns: number; minutes: number[] } {
  const endings = Array.from({ length: SEEDS }, (_, seed) => {
    const run = newRun('pepse', { mode: 'expedition' }, `bench ${seed}`);
    player(run);
    if (run.replay().claim.outcome !== 'ended' || !/night/.test(run.status().reason ?? '')) {
      throw new Error(`The night did not end the run on seed ${seed}.`);
    }
    return run.status();
  });
  return {
    columns: median(endings.map(({ score }) => score)),
    minutes: endings.map(({ ticks }) => ticks / TICKS_PER_SECOND / 60),
  };
}

const never = play((run) => rideBy(run, () => false));
const always = play((run) => rideBy(run, () => true));
const downhill = play((run) => rideBy(run, isOverDownslope));
const coach = play(playByCoach);
report(`Expedition: median columns on ${SEEDS} seeds, never pressing`, never.columns, '');
report('Always holding', always.columns, '');
report('Holding on every downslope', downhill.columns, '');
report('The coach', coach.columns, '');
report(
  'The coach against the better of never and always',
  coach.columns / Math.max(never.columns, always.columns),
  '×',
  { atLeast: 10 },
);
report('The coach against holding on every downslope', coach.columns / downhill.columns, '×', { atLeast: 2 });
report("That player's median run", median(downhill.minutes), ' min', { atLeast: 1.5, atMost: 5 });
report('Its shortest run', Math.min(...downhill.minutes), ' min');
report('Its longest run', Math.max(...downhill.minutes), ' min');
report("The coach's median run", median(coach.minutes), ' min');
report("The coach's longest run, which the night ended like all the others", Math.max(...coach.minutes), ' min');
