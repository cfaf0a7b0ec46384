import { Random } from '../src/core/random.ts';
import { TICK_MS } from '../src/engine/clock.ts';
import { study } from '../src/games/beat/coach/proof.ts';
import { CAMPAIGN, CAMPAIGN_LEVELS } from '../src/games/beat/levels/campaign.ts';
import type { Level } from '../src/games/beat/rules/level.ts';
import { advise, type Config, newRun } from '../src/index.ts';
import { simulateDrift } from '../test/music/drift.ts';
import { median, percentile, report } from './measure.ts';

const SCATTER_MS = 25;
const RUNS_PER_LEVEL = 31;

function isWonCleanly(config: Partial<Config<'beat'>>, seed = ''): boolean {
  const run = newRun('beat', config, seed);
  while (run.status().outcome === 'playing' && run.view().crashes === 0) {
    const { inputs, wait } = advise(run.view());
    for (const input of inputs) run.apply(input);
    run.tick(wait);
  }
  return run.status().outcome === 'won';
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

/** Aims at each intended jump, and misses its time by a fresh error at every try. The coach flies the ship for it. */
function crashesWithScatter(level: Level, random: Random): number {
  const jumps = study(level).presses.filter(({ kind }) => kind !== 'thrust');
  const run = newRun('beat', { level }, '');
  let [times, crashes]: [number[], number] = [[], -1];
  while (run.status().outcome === 'playing') {
    const view = run.view();
    if (view.crashes > crashes) {
      const ahead = jumps.filter(({ tick }) => tick >= view.cube.tick);
      times = ahead.map(({ tick }) => Math.round(tick + (normal(random) * SCATTER_MS) / TICK_MS));
      crashes = view.crashes;
    }
    const { inputs, wait } = view.cube.ship ? advise(view) : { inputs: ['-jump'], wait: 1 };
    for (const input of inputs) run.apply(input);
    for (; times[0] <= view.cube.tick - view.restartIn; times.shift()) {
      run.apply('+jump');
      run.apply('-jump');
    }
    run.tick(view.cube.ship ? Math.min(wait, 6) : 1);
  }
  return run.view().crashes;
}

const seeds = Array.from({ length: 200 }, (_, index) => `bench ${index}`);
const wonLevels = CAMPAIGN_LEVELS.filter(({ level }) => isWonCleanly({ level })).length;
report('Coach: built-in levels won without a crash, of 12', wonLevels, '', { atLeast: 12 });
const wonSeeds = seeds.filter((seed) => isWonCleanly({ mode: 'random' }, seed)).length;
report('Coach: random seeds won without a crash, of 200', wonSeeds, '', { atLeast: 200 });

for (const [grade, { levels }] of CAMPAIGN.entries()) {
  for (const { id, level } of levels) {
    const random = Random.fromSeed(id);
    const crashes = Array.from({ length: RUNS_PER_LEVEL }, () => crashesWithScatter(level, random));
    const target = [{ atMost: 1 }, {}, {}, { atLeast: 5 }][grade];
    report(`Presses that scatter by ${SCATTER_MS} ms: median crashes in ${id}`, median(crashes), '', target);
  }
}

for (const hertz of [60, 120, 144]) {
  for (const stalls of [false, true]) {
    const { drifts } = simulateDrift(hertz, stalls);
    const name = `Drift at ${hertz} Hz${stalls ? ' with stalls' : ''}`;
    report(`${name}, after three minutes`, drifts[drifts.length - 1], ' ticks', { atMost: 1 });
    report('  p99 of all frames', percentile(drifts, 99), ' ticks', { atMost: 1 });
  }
}
