import { expect, test } from 'vitest';
import { isOverDownslope, rideBy } from '../../../../../test/pepse.ts';
import { advise, newRun, review } from '../../../../index.ts';
import { loadRecorder, playByCoach } from '../../../../library/any-game.ts';
import { costliest, judgedDecisions } from '../../../../runs/review.ts';
import { pepseJudge } from './judge.ts';

const expedition = () => newRun('pepse', { mode: 'expedition' }, 'coached');
const mean = (decisions) => decisions.reduce((sum, { loss }) => sum + loss, 0) / decisions.length;

function plainRun() {
  const run = expedition();
  rideBy(run, isOverDownslope);
  return run;
}

test('the coach outruns a player who holds on every downslope, and says to hold just when it does', () => {
  const [run, plain, reasons] = [expedition(), plainRun(), new Set()];
  while (run.status().ticks < 3000) {
    const { inputs, wait, reason, path } = advise(run.view());
    for (const input of inputs) run.apply(input);
    expect(reason).toMatch(run.view().held.length > 0 ? /^Hold/ : /^Let go/);
    reasons.add(reason.replace(/[\d.]+/, ''));
    run.tick(wait);
    expect(run.view().avatar).toMatchObject({ x: path[0].x, y: path[0].y });
  }
  expect(reasons.size).toBeGreaterThan(5);
  expect(run.view().longestChain).toBe(5);
  expect(run.view().splits[1]).toBeLessThan(0.8 * plain.view().splits[1]);
});

test('a review has a decision for each landing, and the coach loses far less in its own', () => {
  const [coached, plain] = [expedition(), plainRun()];
  playByCoach(coached, 400);
  const { decisions } = review(plain.replay());
  const landings = [];
  rideBy(expedition(), (view) => {
    if (view.aloft === 0 && landings.aloft >= 20) landings.push(view.ticks - landings.aloft);
    landings.aloft = view.aloft;
    return isOverDownslope(view);
  });
  expect(decisions.map(({ tick }) => tick)).toEqual([...landings]);
  expect(costliest(decisions)[0].reason).toMatch(/^(You|The landing).* about \d+ columns\. Better: (dive|let go)/);
  expect(mean(review(coached.replay()).decisions)).toBeLessThan(mean(decisions) / 3);
});

test('the played path ends where the run landed, and the better inputs fly the better path', () => {
  const whole = loadRecorder(plainRun().replay());
  const worst = costliest([...judgedDecisions(whole, pepseJudge)]);
  expect(worst).toHaveLength(3);
  for (const { input, tick, endInput, endTick, played, better, delays } of worst) {
    expect(whole.asItWas(endInput, endTick).view().avatar).toMatchObject(played.target);
    const run = whole.asItWas(input, tick);
    better.inputs.forEach((made, index) => {
      run.tick(tick + delays[index] - run.ticks);
      run.apply(made);
    });
    run.tick(tick + better.wait - run.ticks);
    expect(run.view().avatar.x).toBe(better.path.at(-1).x);
  }
});

test('a walk still has no decisions', () => {
  const run = newRun('pepse', { mode: 'harvest' }, 'coached');
  playByCoach(run, 40);
  expect(review(run.replay())).toEqual({ decisions: [] });
});
