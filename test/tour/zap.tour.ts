import { newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { button, endScreen, openHeldGame, runFrames, stat } from '../browser/fixtures.ts';
import { goOnFrom } from '../browser/go-on.ts';
import { tour } from './tour.ts';

/** Takes over a run after the coach's first moves. */
async function joinAfter(page, config, seed, moves) {
  const run = newRun('zap', config, seed);
  playByCoach(run, moves);
  await goOnFrom(page, run.replay());
}

tour('Zap', async ({ page, snap, touch }) => {
  const point = (cell) => page.locator(`[data-cell="${cell}"]`)[touch ? 'tap' : 'hover']();
  await openHeldGame(page, 'zap/baby-q?seed=tour');
  for (let rest = 0; rest < 18; rest++) await button(page, 'Rest +10%').click();
  await runFrames(page, 12, 10);
  await point([3, 4]);
  await snap('zap-baby-q');
  while (!/Wins/.test(await page.locator('[data-cell="9,9"]').getAttribute('aria-label'))) {
    await button(page, 'Rest +10%').click();
  }
  await point([9, 9]);
  await (touch ? button(page, 'Jump').tap() : page.locator('[data-cell="9,9"]').click());
  await runFrames(page, 24, 10);
  await snap('zap-hyperspace');
  await endScreen(page).waitFor();
  await snap('zap-end');

  await joinAfter(page, { mode: 'gauntlet' }, 'tour', 12);
  await stat(page, 'Moves').waitFor();
  await button(page, 'Hint').click();
  await page.getByText(/^(Jump to|Rest:)/).waitFor();
  await snap('zap-gauntlet');
  await button(page, 'Hint').click();
  await button(page, 'Show danger').click();
  await point([6, 8]);
  await snap('zap-danger');
});
