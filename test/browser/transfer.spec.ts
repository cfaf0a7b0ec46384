import { loseClassic } from './blocks.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  fileOf,
  gameReady,
  link,
  openGame,
  openHeldGame,
  pauseMenu,
  savedRuns,
  stat,
  test,
} from './fixtures.ts';

test.use({ viewport: { width: 900, height: 640 } });

test('everything on a device moves to another in one file', async ({ page, browser, baseURL }) => {
  await openGame(page, 'dash/level?builtin=soft-landing');
  await page.keyboard.type('331001');
  await expect(endScreen(page)).toBeVisible();
  await page.goto('#/dash/designer');
  await page.getByRole('textbox', { name: 'Level string' }).fill('_^^_');
  await button(page, 'Save').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('泡');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Saved “泡”.')).toBeVisible();
  await openGame(page, 'zap/baby-q');
  await page.keyboard.press('Space');
  await expect.poll(() => savedRuns(page)).toHaveLength(2);
  await openHeldGame(page, 'blocks/classic');
  await page.reload();
  await gameReady(page);
  const score = await loseClassic(page);
  await page.getByRole('textbox').fill('Алёна');
  await page.keyboard.press('Enter');
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Reduced' }).check();
  const { text } = await downloadFrom(button(page, 'Export everything'));

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block', viewport: page.viewportSize() });
  await other.goto('#/settings');
  const choose = (content) => other.locator('input[type=file]').setInputFiles(fileOf(content, 'mine.json'));
  await choose(text.slice(0, 900));
  await expect(other.getByText('mine.json cannot be imported. The export is cut off')).toBeVisible();
  await choose(text);
  await expect(other.getByText('Imported 3 replays, 2 results, 1 ranking entry and 1 level.')).toBeVisible();
  await expect(other.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await other.goto('#/dash');
  await expect(other.getByText('3 / 90')).toBeVisible();
  await other.goto('#/dash/levels');
  await expect(other.getByRole('button', { name: /^泡/ })).toBeVisible();
  await other.goto('#/ranks/blocks.classic');
  await other.getByRole('radio', { name: 'This device' }).check();
  await expect(other.getByRole('row').filter({ hasText: 'Алёна You' })).toContainText(score);
  await expect(link(other, 'Watch rank 1')).toBeVisible();
  await openGame(other, 'zap/baby-q');
  await expect(pauseMenu(other)).toBeVisible();
  await expect(stat(other, 'Moves')).toHaveText('1');
  await other.close();
});
