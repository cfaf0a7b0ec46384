import { advise, newRun, verify } from '../../src/index.ts';
import { aimAt } from './bubbles.ts';
import { button, downloadFrom, endScreen, expect, openHeldGame, PHONE, runFrames, stat, test } from './fixtures.ts';

test.use(PHONE);

test('the cannon swaps at a tap and fires by itself, and a lost run keeps its score', async ({ page }) => {
  const { queue } = newRun('bubbles', { mode: 'survival' }, 'tour').view();
  await openHeldGame(page, 'bubbles/survival?seed=tour');
  const loaded = page.getByText(/Loaded first/);
  const before = await loaded.textContent();
  expect(queue[0]).not.toBe(queue[1]);
  await page.touchscreen.tap(...(await aimAt(page, { dx: 0, dy: 1 }).then(([x, y]) => [x, y + 175])));
  await expect(loaded).not.toHaveText(before);
  await expect(stat(page, 'New row in')).toHaveText('8');

  await runFrames(page, 95, 10);
  await expect(stat(page, 'New row in')).toHaveText('7');

  while (await button(page, 'Hint').isEnabled()) {
    await page.touchscreen.tap(...(await aimAt(page, { dx: 0, dy: 1 })));
    await runFrames(page, 8, 10);
  }
  await expect(endScreen(page)).toContainText('The bubbles crossed the red line');
  const { text } = await downloadFrom(button(page, 'Download'));
  const { score, value } = verify(text);
  expect(JSON.parse(text).inputs[0][1]).toBe('swap');
  expect(value).toBe(score);
  await expect(page.locator('.result-value')).toHaveText(score.toLocaleString('en'));
});

test('the hint follows a swap', async ({ page }) => {
  const run = newRun('bubbles', { mode: 'survival' }, 'tour');
  await openHeldGame(page, 'bubbles/survival?seed=tour');
  await button(page, 'Hint').tap();
  await expect(page.locator('[data-coach]')).toHaveText(advise(run.view()).reason);
  await page.keyboard.press('x');
  run.apply('swap');
  await expect(page.locator('[data-coach]')).toHaveText(advise(run.view()).reason);
});
