import { button, expect, link, openGame, openHeldGame, stat, test } from './fixtures.ts';

test.describe('at 400% zoom', () => {
  test.use({ viewport: { width: 320, height: 160 }, deviceScaleFactor: 4 });

  // Dash's map takes more or less of the window with the track's length. These seeds draw the shortest and the longest.
  const tracks = ['dash/random?seed=3', 'dash/random?seed=4'];
  for (const address of [
    ...tracks,
    'zap/gauntlet',
    'zap/voyage',
    'blocks/sprint',
    'bubbles/random',
    'bubbles/survival',
    'pepse/harvest',
  ]) {
    test(`${address} starts, with its field and every button in view`, async ({ page }) => {
      await openHeldGame(page, address);
      expect((await page.locator('.field').boundingBox()).height).toBeGreaterThan(page.viewportSize().height / 3);
      for (const part of await page.locator('.field, button:visible').all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  }

  test('a click lands on the cell under it', async ({ page }) => {
    await openGame(page, 'zap/baby-zap');
    await page.locator('[data-cell="9,12"]').hover();
    await expect(page.locator('[data-cell="9,12"]')).toHaveAttribute('tabindex', '0');
    await page.locator('[data-cell="1,1"]').click();
    await expect(stat(page, 'Moves')).toHaveText('1');
  });
});

test.describe('in forced colours', () => {
  test.use({ forcedColors: 'active', reducedMotion: 'reduce' });

  const style = (control, property) => control.evaluate((element, name) => getComputedStyle(element)[name], property);
  async function expectApart(one, other, property) {
    expect(await style(one, property)).not.toBe(await style(other, property));
  }

  test('what is chosen or disabled looks unlike the rest', async ({ page }) => {
    await page.goto('#/ranks/blocks.classic?best=true&where=device');
    const choice = (text) => page.locator('.choices label', { hasText: text });
    await expectApart(choice('This device'), choice('Server'), 'backgroundColor');
    await expectApart(link(page, 'Blocks Classic'), link(page, 'Blocks Sprint'), 'backgroundColor');
    await expectApart(button(page, 'Best per player'), button(page, 'Turn the order round'), 'color');
    await expectApart(button(page, 'Around me'), button(page, 'Export'), 'borderStyle');
  });

  test('a switch shows its state, a slider its track, and a control its focus', async ({ page }) => {
    await page.goto('#/settings');
    const toggle = page.getByRole('checkbox', { name: /^Patterns/ });
    const off = await style(toggle, 'backgroundImage');
    await toggle.press('Space');
    await expect(toggle).not.toHaveCSS('background-image', off);
    await expect(toggle).toHaveCSS('outline-style', 'solid');
    await expect(page.getByRole('slider', { name: 'Music' })).toHaveCSS('background-image', /gradient/);
  });
});
