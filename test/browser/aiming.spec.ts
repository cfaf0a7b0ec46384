import { expect, openGame, stat, test } from './fixtures.ts';

test('Bubbles takes aim from the water beside its tank', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 300 });
  await openGame(page, 'bubbles/random?seed=outside');
  const { x, width } = await page.locator('.field').boundingBox();
  await page.mouse.click(x + width + 40, 150);
  await expect(stat(page, 'Shots')).toHaveText('1');
});
