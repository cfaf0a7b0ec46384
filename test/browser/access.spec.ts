import { manifests } from '../../src/manifests.ts';
import { expectAccessible } from './access.ts';
import { topOut } from './blocks.ts';
import { button, endScreen, expect, gameReady, link, openGame, openHeldGame, pauseMenu, test } from './fixtures.ts';

const ROOMY = { width: 900, height: 640 };
test.use({ viewport: ROOMY, reducedMotion: 'reduce' });

// The designers are checked in their own tests, with a level on them.
test('no text page has a serious accessibility fault, and they can be zoomed', async ({ page }) => {
  const games = manifests.map(({ id }) => id);
  for (const address of ['', ...games, 'bubbles/levels', 'blocks/versus', 'settings?game=blocks', 'ranks', 'nowhere']) {
    await page.goto(`#/${address}`);
    await expect(page.locator('.state-waiting')).toHaveCount(0);
    await expectAccessible(page);
  }
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /user-scalable|maximum-scale/);
});

test('no game has a serious accessibility fault, in play or paused', async ({ page }) => {
  for (const address of [
    'zap/gauntlet',
    'zap/voyage',
    'blocks/sprint',
    'bubbles/level',
    'bubbles/survival',
    'pepse/harvest',
  ]) {
    await openHeldGame(page, address);
    await expectAccessible(page);
  }
  await button(page, 'Pause').click();
  await expect(pauseMenu(page)).toBeVisible();
  await expectAccessible(page);
});

test('nor has what follows a run: its end screen, board, replay and review', async ({ page }) => {
  await openHeldGame(page, 'blocks/classic');
  await topOut(page);
  await expect(link(page, '#1 on this device')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Review').click();
  await expect(link(page, 'Try from here')).toBeVisible();
  await expectAccessible(page);
  await page.goto('#/ranks/blocks.classic');
  await page.getByRole('radio', { name: 'This device' }).check();
  await expect(link(page, 'Watch rank 1')).toBeVisible();
  await expectAccessible(page);
  await page.goto('#/replays');
  await expect(link(page, 'Watch')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Watch').click();
  await gameReady(page);
  await expectAccessible(page);
});

test('Dash is won through the accessibility tree alone', async ({ page }) => {
  await openGame(page, 'dash/level?builtin=soft-landing');
  await expect(page.getByText(/^Ahead:/)).toContainText('spike');
  for (const [index, move] of [...'331001'].entries()) {
    await page
      .getByRole('button', { name: move === '0' ? /^Rest:/ : new RegExp(`^Hop ${move}:`) })
      .dispatchEvent('click');
    if (index === 0)
      await expect(page.getByRole('status').filter({ hasText: 'Tile 3 of 8. Energy 5.' })).toBeAttached();
  }
  await expect(endScreen(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});
