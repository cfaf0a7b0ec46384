import type { PepseConfig } from '../src/games/pepse/rules/config.ts';
import type { ExpeditionView } from '../src/games/pepse/rules/expedition/view.ts';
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

/** Plays an expedition to its end, holding the button in every tick for which `holds` says so. */
export function rideBy(run: Run<PepseConfig, View<'pepse'>>, holds: (view: ExpeditionView) => boolean): void {
  while (run.status().outcome === 'playing') {
    const view = run.view() as ExpeditionView;
    if (holds(view) !== view.held.length > 0) run.apply(view.held.length > 0 ? '-dive' : '+dive');
    run.tick();
  }
}

export function isOverDownslope({ avatar, slopes }: ExpeditionView): boolean {
  return slopes.some(({ from, to }) => from.x <= avatar.x && avatar.x < to.x && to.y < from.y);
}
