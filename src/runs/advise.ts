import type { Coach } from '../core/coach.ts';
import type { Run } from './run.ts';

/** Lets a coach play until the run ends or it has advised `mostTurns` times. */
export function playBy(coach: Coach, run: Run, mostTurns = Number.POSITIVE_INFINITY): void {
  for (let turn = 0; turn < mostTurns && run.status().outcome === 'playing'; turn++) {
    const { inputs, wait } = coach.advise(run.view());
    for (const input of inputs) run.apply(input);
    run.tick(wait);
  }
}
