import { newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { aimAt } from '../browser/bubbles.ts';
import { button, endScreen, openHeldGame, runFrames } from '../browser/fixtures.ts';
import { goOnFrom } from '../browser/go-on.ts';
import { shoot } from '../bubbles.ts';
import { tour } from './tour.ts';

tour('Survival', async ({ page, snap }) => {
  await openHeldGame(page, 'bubbles/survival?seed=tour');
  await runFrames(page, 6, 10);
  await snap('survival-start');

  const run = newRun('bubbles', { mode: 'survival' }, 'tour');
  playByCoach(run, 70);
  for (let shot = 0; !/[^.]/.test(run.view().rows[10]); shot++) shoot({ ...run, playing: true }, (shot % 7) - 3, 6);
  await goOnFrom(page, run.replay());
  await button(page, 'Hint').click();
  await page.locator('[data-coach]').filter({ hasNotText: 'Thinking' }).waitFor();
  await runFrames(page, 6, 10);
  await snap('survival-danger');

  while (await button(page, 'Hint').isEnabled()) {
    await page.mouse.click(...(await aimAt(page, { dx: 0, dy: 1 })));
    await runFrames(page, 6, 10);
  }
  await endScreen(page).waitFor();
  await snap('survival-end');
});
