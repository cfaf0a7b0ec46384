import { aimAt } from '../browser/bubbles.ts';
import { button, endScreen, gameReady, openHeldGame, runFrames } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

tour('Bubbles', async ({ page, snap }) => {
  await openHeldGame(page, 'bubbles/random?seed=reef');
  await page.mouse.move(...(await aimAt(page, { dx: 5, dy: 3 })));
  await runFrames(page, 2);
  await snap('bubbles-aim');
  await page.mouse.click(...(await aimAt(page, { dx: 3, dy: 13 })));
  await runFrames(page, 11, 21);
  await snap('bubbles-burst');

  await page.goto('#/bubbles/level?builtin=toadstool');
  await page.getByText('Toadstool').waitFor();
  await gameReady(page);
  await button(page, 'Hint').click();
  await page.locator('[data-coach]').filter({ hasNotText: 'Thinking' }).waitFor();
  await runFrames(page, 2);
  await snap('bubbles-hint');
  await button(page, 'Automatic play').click();
  while (await button(page, 'Hint').isEnabled()) await runFrames(page, 5, 10);
  await endScreen(page).waitFor();
  await runFrames(page, 6, 10);
  await snap('bubbles-end');
});

tour('Bubbles pages', async ({ page, snap }) => {
  await page.goto('#/bubbles');
  await page.getByRole('heading', { name: 'The Deep' }).waitFor();
  await snap('bubbles-menu', { fullPage: true });
  await page.goto('#/bubbles/levels');
  await page.getByRole('button', { name: /Goldfish/ }).click();
  await snap('bubbles-levels', { fullPage: true });
  await page.goto('#/bubbles/designer?builtin=crab');
  await page.getByText(/Cleared in/).waitFor();
  await snap('bubbles-designer', { fullPage: true });
  await button(page, 'Watch').click();
  await gameReady(page);
  await snap('bubbles-solution');
});
