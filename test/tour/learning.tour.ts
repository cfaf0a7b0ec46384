import { advise, newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { topOut } from '../browser/blocks.ts';
import { button, gameReady, link, runFrames, watchReplay } from '../browser/fixtures.ts';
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
  for (const replay of [
    flawed('blocks', 'marathon', 40, ['drop']),
    flawed('zap', 'gauntlet', 26, ['go 1 2']),
    flawed('bubbles', 'random', 16, ['fire 1 9']),
    flawed('dash', 'random', 12, ['1']),
  ]) {
    await watchReplay(page, replay);
    await link(page, 'Review').click();
    await page.locator('.review-board:last-child .game-display[data-ready=true]').waitFor();
    await snap(`review-${replay.game}`, { fullPage: true });
  }
  await watchReplay(page, flawed('pepse', 'harvest', 200, ['-fly']));
  await link(page, 'Review').click();
  await page.locator('.journey').first().waitFor();
  await snap('review-pepse', { fullPage: true });
  for (const [game, mode, key] of [
    ['pepse', 'harvest', 'Space'],
    ['dash', 'random', '0'],
    ['zap', 'baby-zap', 'Space'],
  ]) {
    const rival = newRun(game, { mode }, 'tour');
    playByCoach(rival, 40);
    await watchReplay(page, rival.replay());
    await link(page, 'Race').click();
    await page.getByText('Against the ghost').waitFor();
    await gameReady(page);
    for (let press = 0; press < (game === 'zap' ? 18 : 1); press++) await page.keyboard.press(key);
    if (game === 'dash') await page.keyboard.press('1');
    await runFrames(page, 8, 10);
    await snap(`race-${game}`);
  }
  const run = newRun('blocks', { mode: 'sprint' }, 'tour');
  playByCoach(run);
  await watchReplay(page, run.replay());
  await snap('viewer-blocks');
  await link(page, 'Race').click();
  await page.locator('.rival .game-display[data-ready=true]').waitFor();
  await runFrames(page, 1, 10);
  await snap('race-ready');
  await page.keyboard.press('ArrowUp');
  await runFrames(page, 40, 10);
  await snap('race');
  await topOut(page);
  await button(page, 'Retry').waitFor();
  await snap('race-end');
});
