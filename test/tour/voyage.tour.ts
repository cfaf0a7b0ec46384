import { advise, newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { button, endScreen, openHeldGame, runFrames } from '../browser/fixtures.ts';
import { goOnFrom } from '../browser/go-on.ts';
import { tour } from './tour.ts';

function coachedUntil(isThere) {
  const run = newRun('zap', { mode: 'voyage' }, 'tour');
  while (!isThere(run.view())) playByCoach(run, 1);
  return run;
}

tour('Voyage', async ({ page, snap, touch }) => {
  const cell = (at) => page.locator(`[data-cell="${at}"]`);
  const point = (at) => cell(at)[touch ? 'tap' : 'hover']();
  await openHeldGame(page, 'zap/voyage?seed=tour');
  await runFrames(page, 4, 10);
  await snap('voyage-start');

  const busy = coachedUntil(({ sector, moves }) => sector === 7 && moves === 2);
  await goOnFrom(page, busy.replay());
  await point(advise(busy.view()).inputs[0].split(' ').slice(1));
  await runFrames(page, 4, 10);
  await snap('voyage-preview');

  await goOnFrom(page, coachedUntil(({ sector, offers }) => sector === 4 && offers.length > 0).replay());
  await runFrames(page, 4, 10);
  await snap('voyage-offers');

  await page.locator('.voyage-offers button').first().click();
  await runFrames(page, 4, 10);
  await snap('voyage-sector');
  while (await button(page, 'Hint').isEnabled()) {
    await page.keyboard.press('Space');
    await runFrames(page, 2, 10);
    if (await button(page, 'Go anyway').isVisible()) await button(page, 'Go anyway').click();
  }
  await endScreen(page).waitFor();
  await snap('voyage-end');
  await button(page, 'Review').click();
  await page.getByText(/decisions as good as/).waitFor();
  await runFrames(page, 4, 10);
  await snap('voyage-review', { fullPage: true });
});
