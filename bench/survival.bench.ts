import { Random } from '../src/core/random.ts';
import { advise, newRun } from '../src/index.ts';
import { greedyPlayer, type Player, randomPlayer } from './baselines/survival.ts';
import { flag, median, percentile, report } from './measure.ts';

const SEEDS = Number(flag('seeds') ?? 200);
/** Rules and weights are tuned with `--prefix=tune`, so that these seeds stay unseen. */
const PREFIX = flag('prefix') ?? 'bench';
const SECONDS_A_SHOT = 2;
/** A run that is still going after this many shots counts as one that does not end. */
const MOST_SHOTS = 10_000;

function runsOf(player: Player): { scores: number[]; shots: number[] } {
  const views = Array.from({ length: SEEDS }, (_, number) => {
    const run = newRun('bubbles', { mode: 'survival' }, `${PREFIX} ${number}`);
    const random = Random.fromSeed(`player ${number}`);
    for (let view = run.view(); !view.ending && view.fired < MOST_SHOTS; view = run.view()) {
      const { inputs, wait } = player(view, random);
      for (const input of inputs) run.apply(input);
      run.tick(wait);
    }
    return run.view();
  });
  return { scores: views.map(({ score }) => score), shots: views.map(({ fired }) => fired) };
}

const coachPlayer: Player = (view) => advise(view);
const [random, greedy, coach] = [randomPlayer, greedyPlayer, coachPlayer].map(runsOf);
for (const [name, { scores, shots }] of Object.entries({ 'Random play': random, Greedy: greedy, Coach: coach })) {
  report(`${name}: median score, of ${SEEDS} runs`, median(scores), '');
  report(`${name}: median shots`, median(shots), '');
}
const minutes = greedy.shots.map((shots) => (shots * SECONDS_A_SHOT) / 60);
report("The coach's median score against the greedy player's", median(coach.scores) / median(greedy.scores), '×', {
  atLeast: 2,
});
report("The greedy player's against random play", median(greedy.scores) / median(random.scores), '×', { atLeast: 50 });
report('Greedy: median run, at two seconds a shot', median(minutes), ' min', { atLeast: 4, atMost: 10 });
report('Greedy: a tenth of the runs are shorter than', percentile(minutes, 10), ' min');
report('Greedy: a tenth are longer than', percentile(minutes, 90), ' min');
report('Coach: runs that end', coach.shots.filter((shots) => shots < MOST_SHOTS).length, '', { atLeast: SEEDS });
report('Coach: shots of its longest run', Math.max(...coach.shots), '');
