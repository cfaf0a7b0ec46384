// Whoever steers by keyboard or gamepad must not be sent back to the top of the page.
import { button, expect, link, test } from './fixtures.ts';

test("the focus stays on a board's tab, and on a link of the masthead", async ({ page }) => {
  await page.goto('#/ranks');
  await link(page, 'Blocks Sprint').press('Enter');
  await expect(page.getByRole('heading', { name: 'Blocks Sprint' })).toBeVisible();
  await expect(link(page, 'Blocks Sprint')).toBeFocused();
  await link(page, 'Settings').press('Enter');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await expect(link(page, 'Settings')).toBeFocused();
});

test('it stays on Rename after renaming a level, and near by after deleting it', async ({ page }) => {
  async function name(text) {
    await page.getByRole('textbox', { name: 'Name' }).fill(text);
    await page.keyboard.press('Enter');
  }
  await page.goto('#/dash/designer');
  await button(page, 'Save').click();
  await name('Old');
  await expect(page.getByText('Saved “Old”.')).toBeVisible();
  await page.goto('#/dash/levels');
  await page.getByRole('button', { name: /^Old/ }).press('Enter');
  await button(page, 'Rename').press('Enter');
  await name('New');
  await expect(page.getByRole('button', { name: /^New/ })).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Rename')).toBeFocused();
  await button(page, 'Delete').press('Enter');
  await button(page.getByRole('dialog'), 'Delete').press('Enter');
  await expect(page.getByRole('button', { name: /^New/ })).toBeHidden();
  await expect(page.locator('.level-select :focus')).toBeVisible();
});

test('it passes to the neighbour of a key that is removed', async ({ page }) => {
  await page.goto('#/settings?game=dash');
  await button(page, 'Remove 1 from Hop 1').press('Enter');
  await expect(button(page, 'Remove Num 1 from Hop 1')).toBeFocused();
});

test('it stays on a button that has disabled itself', async ({ page }) => {
  await page.goto('#/dash/designer');
  await page.locator('[data-tile="3"]').click();
  await button(page, 'Undo').press('Enter');
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(button(page, 'Undo')).toBeFocused();
});
