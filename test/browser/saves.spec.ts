import { verify } from '../../src/index.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  gameReady,
  holdTimers,
  link,
  openGame,
  pauseMenu,
  savedRuns,
  stat,
  switchToNewPlayer,
  test,
} from './fixtures.ts';

async function rest(page, times) {
  for (let time = 0; time < times; time++) await page.keyboard.press('Space');
}

const inputCounts = async (page) => (await savedRuns(page)).map(({ inputCount }) => inputCount).sort();

test('a closed tab resumes paused in a new one', async ({ context, page }) => {
  await openGame(page, 'zap/baby-q');
  await rest(page, 3);
  await expect.poll(() => inputCounts(page)).toEqual([3]);
  const energy = await stat(page, 'Energy').innerText();
  await page.close();
  const next = await context.newPage();
  await next.goto('#/');
  await link(next, 'Play Zap').click();
  await expect(pauseMenu(next)).toBeVisible();
  await rest(next, 1);
  await expect(stat(next, 'Energy')).toHaveText(energy);
});

test('a win is stored at once, before its end screen', async ({ context, page }) => {
  await holdTimers(page, 200);
  await openGame(page, 'dash/level?builtin=soft-landing');
  await page.keyboard.type('331001');
  const other = await context.newPage();
  await other.goto('#/dash');
  await expect(other.getByRole('link', { name: /Soft Landing.*3 of 3 stars/ })).toBeVisible();
  await expect(endScreen(page)).toBeHidden();
});

test("a first run asks for a name once, the viewer leads back to its end screen, and stars are each player's own", async ({
  page,
}) => {
  await openGame(page, 'dash/level?builtin=soft-landing');
  await page.keyboard.type('331001');
  const nameField = page.getByRole('textbox', { name: 'Your name for the boards' });
  await expect(nameField).toBeVisible();
  await button(page, 'Watch').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await link(page, 'Back').click();
  await expect(link(page, 'Next level')).toBeVisible();
  await expect(nameField).toBeHidden();
  await expect(endScreen(page)).toContainText('New personal best');
  await switchToNewPlayer(page, 'Dana');
  await openGame(page, 'dash/level?builtin=first-steps');
  await page.keyboard.type('2112');
  await expect(endScreen(page)).toBeVisible();
  await page.goto('#/dash');
  await expect(page.getByText('2 / 90')).toBeVisible();
});

test('two tabs on one run keep both, and each reloads its own', async ({ context, page }) => {
  await openGame(page, 'zap/baby-q');
  await rest(page, 2);
  await expect.poll(() => inputCounts(page)).toEqual([2]);
  const other = await context.newPage();
  await openGame(other, 'zap/baby-q');
  await button(other, 'Resume').click();
  await rest(other, 1);
  await expect.poll(() => inputCounts(page)).toEqual([3]);
  await rest(page, 3);
  await expect.poll(() => inputCounts(page)).toEqual([3, 5]);
  for (const [tab, moves] of [
    [page, '5'],
    [other, '3'],
  ]) {
    await tab.reload();
    await expect(stat(tab, 'Moves')).toHaveText(moves);
  }
});

test('a restart is not undone by a reload, and the run that it left can be rescued', async ({ page }) => {
  await openGame(page, 'zap/baby-q');
  for (const rests of [2, 4]) {
    await rest(page, rests);
    await page.keyboard.press('r');
    await expect(stat(page, 'Moves')).toHaveText('0');
  }
  await expect.poll(() => savedRuns(page)).toMatchObject([{ inputCount: 4, standing: 'abandoned' }]);
  await page.reload();
  await expect(stat(page, 'Moves')).toHaveText('0');
  await page.goto('#/replays');
  await link(page, 'Go on').click();
  await expect(stat(page, 'Moves')).toHaveText('4');
});

test('with storage blocked a game plays and can be watched, with one notice', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await openGame(page, 'zap/baby-q');
  await expect(page.locator('.toast')).toHaveText(/nothing is kept/);
  await button(page, 'Dismiss').click();
  await rest(page, 2);
  await page.keyboard.press('e');
  await page.keyboard.press('Enter');
  await button(page, 'Jump anyway').click();
  await endScreen(page).getByRole('button', { name: 'Watch' }).click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '3');
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('with storage full the player is told, can download the run, and keeps earlier saves', async ({ page }) => {
  await openGame(page, 'zap/baby-q?seed=full');
  await rest(page, 2);
  await expect.poll(() => inputCounts(page)).toEqual([2]);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parameters) {
      if (this.name === 'inputs') throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, parameters);
    };
  });
  await rest(page, 3);
  await expect(page.getByRole('alert')).toContainText('storage of this browser is full');
  const { text } = await downloadFrom(button(page, 'Download it'));
  expect([verify(text).valid, JSON.parse(text).inputs.length]).toEqual([true, 5]);
  await page.reload();
  await gameReady(page);
  await expect(stat(page, 'Moves')).toHaveText('2');
});
