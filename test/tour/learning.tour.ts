import { advise, newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/runs/advise.ts';
import { button, link, runFrames, watchReplay } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

/** Mostly coached play, with a careless move now and then. */
function flawed(game, mode, turns, careless) {
  const run = newRun(game, { mode }, 'tour');
  for (let turn = 1; turn <= turns && run.status().outcome === 'playing'; turn++) {
    const { inputs, wait } = advise(run.view());
    for (const input of turn % 7 === 0 ? careless : inputs) run.apply(input);
    run.tick(wait);
  }
  return run.replay();
}

tour('review and races', async ({ page, snap }) => {
  await page.addInitScript(() => {
    window.heldTime = 0;
  });
  for (const replay of [flawed('blocks', 'marathon', 40, ['drop']), flawed('zap', 'gauntlet', 26, ['go 1 2'])]) {
    await watchReplay(page, replay);
    await link(page, 'Review').click();
    await page.locator('.review-board:last-child .theatre[data-ready=true]').waitFor();
    await snap(`review-${replay.game}`, { fullPage: true });
  }
  const run = newRun('blocks', { mode: 'sprint' }, 'tour');
  playByCoach(run);
  await watchReplay(page, run.replay());
  await snap('viewer-blocks');
  await link(page, 'Race').click();
  await page.locator('.rival .theatre[data-ready=true]').waitFor();
  await runFrames(page, 40, 10);
  await snap('race');
  while (await button(page, 'Pause').isEnabled()) await page.keyboard.press('Space');
  await button(page, 'Retry').waitFor();
  await snap('race-end');
});
