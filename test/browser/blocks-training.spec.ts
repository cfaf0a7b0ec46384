import { formatPosition } from '../../src/games/blocks/formats/fumen.ts';
import { newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { OPENER } from '../plain-all-clear.ts';
import { expectAccessible } from './access.ts';
import {
  button,
  endScreen,
  expect,
  gameReady,
  link,
  openHeldGame,
  pauseMenu,
  savedRuns,
  stat,
  test,
  watchReplay,
} from './fixtures.ts';
import { CLEAN_ROWS, FAULTY_ROWS, type } from './training.ts';

test.use({ viewport: { width: 900, height: 640 } });

test('a Sprint with known faults, by held keys and by taps, has exactly those across a reload', async ({ page }) => {
  await page.goto('#/settings?game=blocks');
  await page.getByLabel('Show finesse while playing').check();
  await openHeldGame(page, `blocks/sprint-20?queue=${'O'.repeat(50)}`);
  await page.reload();
  await gameReady(page);
  await type(page, `${CLEAN_ROWS} ${FAULTY_ROWS}`);
  await expect(stat(page, 'Faults')).toHaveText('4');
  await expect.poll(async () => (await savedRuns(page))[0]?.status.ticks).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await savedRuns(page))[0].status.ticks).toBe(156);
  await page.reload();
  await button(pauseMenu(page), 'Resume').click();
  await expect(stat(page, 'Faults')).toHaveText('4');
  for (let rows = 4; rows < 20; rows += 2) await type(page, CLEAN_ROWS);
  await expect(endScreen(page)).toContainText('4 finesse faults, 2.28 keys a piece');
  await expect(endScreen(page).getByRole('list', { name: 'Splits' }).getByRole('listitem')).toHaveCount(2);

  await button(page, 'Review').click();
  await expect(page.locator('.blocks-faulty button')).toHaveText(['O 6: +3', 'O 7: +1']);
  await button(page, 'O 7: +1').click();
  await expect(page.locator('.blocks-pressed dd')).toHaveText([
    /hold left.*tap right.*tap right.*1 fault/,
    /tap left.*tap left/,
  ]);
  await expectAccessible(page);
  await button(page, 'Fumen').click();
  await expect(page.getByLabel('Code')).toHaveValue(/^v115@/);
});

test('a replay without presses shows no finesse, and any moment of it opens in practice', async ({ page }) => {
  const run = newRun('blocks', { mode: 'dig' }, 'moment');
  playByCoach(run, 4);
  await watchReplay(page, run.replay());
  await link(page, 'Review').click();
  await expect(page.getByText('This replay notes no key presses')).toBeVisible();
  await button(page, 'Practise this position').click();
  await expect(page).toHaveURL(/blocks\/practice\?rows=.*X{4}/);
  await expect(button(page, 'Find an all clear')).toBeVisible();
  await link(page, 'Back').click();
  await expect(page.getByText('This replay notes no key presses')).toBeVisible();
});

test("Settings opens on the page's game, and a handling time can be typed", async ({ page }) => {
  await page.goto('#/blocks');
  await link(page, 'Settings').click();
  const typed = page.getByRole('spinbutton', { name: 'Delay before repeat' });
  for (const [text, kept] of [
    ['83', '83'],
    ['', '83'],
    ['999', '333'],
    ['99.6', '100'],
  ]) {
    await typed.fill(text);
    await typed.blur();
    await expect(typed).toHaveValue(kept);
    await expect(page.getByRole('slider', { name: /^Delay before repeat/ })).toHaveValue(kept);
  }
});

test('a fumen is edited, practised with undo and retakes, and solved', async ({ page }) => {
  const code = formatPosition({ rows: OPENER, queue: 'TJSZ', hold: 'I' });
  await openHeldGame(page, 'blocks/practice');
  await button(page, 'Edit this position').click();
  await page.getByLabel('Fumen').fill(code.slice(0, 20));
  await button(page, 'Load').click();
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.getByLabel('Fumen').fill(`https://fumen.example/?${code}`);
  await button(page, 'Load').click();
  await expect(page.getByLabel('Queue')).toHaveValue('TJSZ');
  await expectAccessible(page);
  await page.getByRole('application').press('Space');
  await expect(page).toHaveURL(/XJJ/);
  await page.reload();
  await expect(page.getByLabel('Queue')).toHaveValue('TJSZ');
  await page.getByLabel('Take the piece again').check();
  await link(page, 'Play').click();
  await gameReady(page);

  await button(page, 'Find an all clear').click();
  await expect(page.locator('.blocks-plan li')).toHaveCount(4);
  await button(page, 'Close').click();
  await type(page, 'left left left drop');
  await expect(page.getByText('2 faults. The T needs:')).toBeVisible();
  await expect(stat(page, 'Pieces')).toHaveText('0');
  await type(page, 'left! drop');
  await expect(stat(page, 'Pieces')).toHaveText('1');
  await type(page, 'undo');
  await expect(stat(page, 'Pieces')).toHaveText('0');
  await button(page, 'Redo').click();
  await expect(stat(page, 'Pieces')).toHaveText('1');
});

test('a lesson takes a wrong piece back, is passed, and is ticked off', async ({ page }) => {
  await openHeldGame(page, 'blocks/practice?lesson=hold');
  await expect(page.getByText('The S has no place here')).toBeVisible();
  await type(page, 'drop');
  await expect(stat(page, 'Pieces')).toHaveText('0');
  await type(page, 'hold cw right! drop');
  await expect(link(endScreen(page), 'Next lesson')).toBeVisible();
  await link(page, 'Leave').click();
  await expect(page.getByRole('link').filter({ has: page.getByLabel('Passed') })).toHaveText(['What a hold is for']);
  await expectAccessible(page);
});

test("a fumen's pages are still there after one has been played", async ({ page }) => {
  await page.goto('#/blocks/editor');
  await page.getByLabel('Fumen').fill('v115@vhCTJJ2vBSyB');
  await button(page, 'Load').click();
  await expect(button(page, 'Next page')).toBeInViewport();
  await button(page, 'Next page').click();
  await link(page, 'Play').click();
  await button(page, 'Edit this position').click();
  await expect(page.getByText('Page 2 of 3')).toBeVisible();
});

test('a second Sprint is split against the first', async ({ page }) => {
  await openHeldGame(page, `blocks/sprint-20?queue=${'O'.repeat(50)}`);
  for (let rows = 0; rows < 20; rows += 2) await type(page, CLEAN_ROWS);
  await button(page, 'Retry').click();
  for (let rows = 0; rows < 10; rows += 2) await type(page, rows === 0 ? `left! right! ${CLEAN_ROWS}` : CLEAN_ROWS);
  await expect(stat(page, 'At 10')).toHaveText('+0.80');
});
