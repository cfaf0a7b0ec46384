import type { PepseConfig } from '../src/games/pepse/rules/config.ts';
import type { Run, View } from '../src/index.ts';

/** Holds right, and flies from being blocked until it moves again. Spent, it rests until it can clear any trunk. */
export function runRight(run: Run<PepseConfig, View<'pepse'>>, ticks: number): void {
  run.apply('+right');
  let [flying, resting] = [false, false];
  for (let tick = 0; tick < ticks && run.status().outcome === 'playing'; tick++) {
    run.tick();
    const { vx, energy } = run.view().avatar;
    resting = vx === 0 && (resting ? energy < 70 : energy === 0);
    if (flying === (vx === 0 && !resting)) continue;
    flying = !flying;
    run.apply(flying ? '+fly' : '-fly');
  }
}
