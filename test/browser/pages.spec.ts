import AxeBuilder from '@axe-core/playwright';
import { cabinets } from '../../src/app/games.ts';
import { button, expect, gameReady, link, openGame, stat, test } from './fixtures.ts';

test('each card comes alive on hover, and one click plays', async ({ page }) => {
  await page.goto('#/');
  for (const { id, title } of cabinets) {
    await link(page, `Play ${title}`).hover();
    await expect(page.locator(`.card[data-game=${id}] .theatre[data-ready=true] canvas`)).toBeVisible();
  }
  await page.locator('.card[data-game=zap]').click({ position: { x: 80, y: 80 } });
  await expect(stat(page, 'Moves')).toHaveText('0');
});

test('bad addresses get a page that names the cause', async ({ page }) => {
  for (const [address, cause] of [
    ['chess', 'no such page'],
    ['zap/constructor', 'no such page'],
    ['%E0%A4%A', 'no such page'],
    ['zap/baby-zap?fuel=coal', 'config.fuel must be'],
    [`zap/baby-q?seed=${'x'.repeat(201)}`, '200 characters'],
    ['replays/none', 'not on this device'],
  ]) {
    await page.goto('#/');
    await page.goto(`#/${address}`);
    await expect(page.getByRole('main')).toContainText(cause);
  }
});

test('a rebound key works in play, and settings outlive a reload', async ({ page }) => {
  await page.goto('#/settings?game=zap');
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await page.getByRole('radio', { name: 'Reduced' }).check();
  await button(page, 'Remove Space from Rest').click();
  await button(page, 'Add a key for Rest').click();
  await page.keyboard.press('r');
  await expect(page.getByRole('status')).toContainText('R no longer does "Restart"');
  await page.reload();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('0');
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await openGame(page, 'zap/baby-q');
  for (const key of ['Space', 'r', 'r']) await page.keyboard.press(key);
  await expect(stat(page, 'Moves')).toHaveText('2');
});

test('no page has a serious accessibility fault, and text pages can be zoomed', async ({ page }) => {
  for (const address of ['', 'zap', 'settings', 'replays', 'ranks', 'zap/gauntlet']) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    if (address.includes('/')) await gameReady(page);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${address}: ${id} at ${nodes[0].target}`)).toEqual([]);
  }
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /user-scalable|maximum-scale/);
});
