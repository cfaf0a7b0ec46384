import { readFileSync } from 'node:fs';
import { packRun } from '../../src/formats/run-link.ts';
import { newRun } from '../../src/index.ts';
import { isOverDownslope, rideBy } from '../pepse.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  fingersOn,
  gameReady,
  holdTime,
  holdTimers,
  link,
  openHeldGame,
  PHONE,
  pauseMenu,
  reloadWhenStored,
  runFrames,
  savedRuns,
  stat,
  test,
  watchReplay,
} from './fixtures.ts';

test.use({ viewport: { width: 600, height: 460 } });

const seconds = (page, count) => runFrames(page, count * 10, 10);
const picture = (page) => page.locator('.game-display-picture canvas').evaluate((canvas) => canvas.toDataURL());

function ridden(seed, holds) {
  const run = newRun('pepse', { mode: 'expedition' }, seed);
  rideBy(run, holds);
  return run;
}

test('the card opens Expedition, which waits for a press, with Roam one tap away', async ({ page }) => {
  await holdTime(page);
  await page.goto('#/');
  await link(page, 'Play Pepse').click();
  await expect(page).toHaveURL(/pepse\/expedition$/);
  await gameReady(page);
  await seconds(page, 1);
  await expect(stat(page, 'Distance')).toHaveText('0');
  await expect(page.getByRole('list', { name: 'Goals' }).getByRole('listitem')).toHaveCount(3);
  await link(page, 'Roam').click();
  await expect(button(page, 'World')).toBeVisible();
});

test('a run passes a landmark, meets a goal, survives a reload and ends, and the next shows its split', async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 400, height: 300 });
  const { score, ticks, splits } = ridden('held 2', () => true).view();
  expect(splits).toHaveLength(1);
  await holdTimers(page, 3000);
  await openHeldGame(page, 'pepse/expedition?seed=held 2');
  await page.getByRole('list', { name: 'Goals' }).waitFor();
  await page.keyboard.down('Space');
  await seconds(page, 5);
  await expect.poll(async () => (await savedRuns(page))[0]?.status.ticks).toBe(300);
  await page.keyboard.press('p');
  await page.keyboard.up('Space');
  await reloadWhenStored(page);
  await button(page, 'Resume').click();
  await gameReady(page);
  await page.keyboard.down('Space');
  await seconds(page, Math.ceil(ticks / 60) - 4);
  await page.keyboard.up('Space');
  await expect(endScreen(page)).toContainText('The night has caught up with you.');
  await expect(endScreen(page).locator('.result-value')).toHaveText(String(score));
  await expect(endScreen(page).locator('[data-met="true"]')).toContainText(['Cross 400 columns']);

  await page.goto('#/pepse/journal');
  await expect(page.locator('.pepse-find')).toHaveCount(1);
  await openHeldGame(page, 'pepse/expedition?seed=held 2');
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('Pick 3 fruit');
  await page.keyboard.down('Space');
  await seconds(page, Math.ceil(splits[0] / 60));
  await expect(page.locator('.pepse-announcement')).toContainText('0.0 s ahead of your best');
});

test('picture mode hides the numbers, sets the hour, saves the view and links to the place', async ({ page }) => {
  await openHeldGame(page, 'pepse/expedition?seed=view');
  await page.keyboard.press('Space');
  await seconds(page, 2);
  const column = await stat(page, 'Distance').textContent();
  await button(page, 'Picture mode').click();
  await expect(stat(page, 'Distance')).toBeHidden();
  const day = await picture(page);
  await page.getByLabel('Hour').fill('0');
  await expect.poll(() => picture(page)).not.toBe(day);
  const { name, path } = await downloadFrom(button(page, 'Save'));
  expect([name, readFileSync(path, 'latin1').slice(1, 4)]).toEqual(['pepse-view.png', 'PNG']);
  await seconds(page, 1);
  await button(page, 'Close').click();
  await expect(pauseMenu(page)).toBeVisible();
  await expect(stat(page, 'Distance')).toHaveText(column);
  await button(page, 'Resume').click();
  await button(page, 'Picture mode').click();
  await button(page, 'Link to this place').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    new RegExp(`expedition\\?seed=view&start=${column}$`),
  );
});

test("the journal's link leads back to its landmark, which is entered once", async ({ page }) => {
  await page.goto('#/pepse/journal');
  await expect(page.getByText('No landmarks yet')).toBeVisible();
  await holdTimers(page, 3000);
  await page.goto('about:blank');
  await openHeldGame(page, 'pepse/roam?seed=李雷&start=40&hillHeight=0&treeDensity=0');
  await page.keyboard.down('ArrowRight');
  await seconds(page, 1);
  await page.keyboard.up('ArrowRight');
  const announcement = page.locator('.pepse-announcement');
  await expect(announcement).toContainText('New in your journal');
  const title = await announcement.locator('b').textContent();
  await page.goto('#/pepse/journal');
  await link(page, `Roam at ${title}`).click();
  await expect(announcement).toHaveText(`Meadow ${title}`);
  await page.goto('#/pepse/journal');
  await expect(page.locator('.pepse-find h2')).toHaveText([title]);
});

test('the review names the costliest landings, and one can be tried again', async ({ page }) => {
  await watchReplay(page, ridden('review', isOverDownslope).replay());
  await link(page, 'Review').click();
  await expect(page.locator('.review-worst button')).toHaveText([/Landing \d+/, /Landing \d+/, /Landing \d+/], {
    timeout: 30_000,
  });
  await expect(page.locator('.review-verdict')).toContainText(/about \d+ columns\. Better: /, { timeout: 30_000 });
  await link(page, 'Try from here').click();
  await expect(pauseMenu(page)).toBeVisible();
  await expect(stat(page, 'Distance')).not.toHaveText('0');
});

test('a ghost is raced, and beaten', async ({ page }) => {
  const ghost = ridden('ghost', () => false);
  await page.setViewportSize({ width: 400, height: 300 });
  await openHeldGame(page, `pepse/expedition?race=${packRun(ghost.replay())}`);
  await page.keyboard.down('ArrowDown');
  await seconds(page, Math.ceil(ridden('ghost', () => true).status().ticks / 60) + 1);
  await expect(endScreen(page)).toContainText('You win!');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('a touch anywhere dives, until the last finger is lifted', async ({ page }) => {
    await openHeldGame(page, 'pepse/expedition?seed=thumb');
    await expect(page.getByText('Hold anywhere to dive')).toBeVisible();
    const fingers = await fingersOn(page);
    const inputs = async () => (await savedRuns(page))[0]?.inputCount;
    await fingers.down({ x: 100, y: 600, id: 0 }, { x: 200, y: 260, id: 1 });
    await fingers.up({ x: 100, y: 600, id: 0 });
    await seconds(page, 1);
    await expect.poll(inputs).toBe(1);
    await fingers.up();
    await seconds(page, 1);
    await expect.poll(inputs).toBe(2);
  });
});
