// What people do without meaning to: a double click, the back button, another player's turn at the device.
import { loseClassic } from './blocks.ts';
import {
  button,
  endScreen,
  expect,
  gameReady,
  link,
  openGame,
  openHeldGame,
  PHONE,
  pauseMenu,
  savedRuns,
  stat,
  switchToNewPlayer,
  test,
} from './fixtures.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });

async function middleOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two clicks stamped 150 ms apart, however long the page takes to do what `between` waits for. */
async function doubleClick(page, point, between) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function click(clickCount, timestamp) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount, timestamp });
  }
  await click(1, start);
  await between();
  await click(2, start + 0.15);
}

test('a double click on a fatal cell does not answer the warning', async ({ page }) => {
  await openGame(page, 'zap/baby-q?seed=loss');
  await page.locator('[data-cell="4,5"]').click();
  const underButton = await middleOf(button(page, 'Jump anyway'));
  await page.keyboard.press('Escape');
  await doubleClick(page, underButton, () => button(page, 'Jump anyway').hover());
  await button(page, 'Cancel').click();
  await expect(stat(page, 'Moves')).toHaveText('0');
});

test('a double click on Resume fires no shot', async ({ page }) => {
  await openGame(page, 'bubbles/random?seed=a');
  await page.keyboard.press('Escape');
  const point = await middleOf(button(page, 'Resume'));
  await doubleClick(page, point, () => expect(pauseMenu(page)).toBeHidden());
  await expect(stat(page, 'Shots')).toHaveText('0');
  await page.mouse.click(point.x + 30, point.y);
  await expect(stat(page, 'Shots')).toHaveText('1');
});

test("a double click in a designer's dialog paints nothing", async ({ page }) => {
  await page.goto('#/bubbles/designer');
  await page.locator('.bubbles-grid').click();
  await button(page, 'Reset').click();
  const point = await middleOf(button(page.getByRole('dialog'), 'Reset'));
  await page.evaluate(() => {
    window.presses = 0;
    document.querySelector('.bubbles-grid').addEventListener('pointerdown', () => window.presses++);
  });
  await doubleClick(page, point, () => expect(page.getByRole('dialog')).toBeHidden());
  await page.mouse.click(point.x - 30, point.y);
  expect(await page.evaluate(() => window.presses)).toBe(1);
});

async function openDaily(page) {
  await page.goto('#/');
  await page.getByRole('link', { name: /^Today.*Zap/ }).click();
  await gameReady(page);
}

test('a daily has one first try, in two tabs and after giving up', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await openDaily(tab);
  await page.keyboard.press('Space');
  await expect(heading(other)).toContainText('practice');
  await page.keyboard.press('r');
  await button(page, 'Give up').click();
  await expect.poll(() => savedRuns(page)).toMatchObject([{ standing: 'abandoned' }]);
  await page.goto('#/replays');
  await link(page, 'Go on').click();
  await expect(stat(page, 'Moves left')).toHaveText('19');
  await expect(heading(page)).toContainText('practice');
});

test("a level resumed from the library outlives restarts, erases no other player's run, and leads on", async ({
  page,
}) => {
  const standings = async () => (await savedRuns(page)).map(({ standing }) => standing).sort();
  await openGame(page, 'dash/level');
  await page.keyboard.type('2r');
  await expect.poll(standings).toEqual(['abandoned']);
  await switchToNewPlayer(page, 'Ben');
  await openGame(page, 'dash/level');
  await page.keyboard.type('2');
  await expect.poll(standings).toEqual(['abandoned', 'current']);
  await page.goto('#/replays');
  await link(page.locator('.replay-row', { hasText: 'Ben' }), 'Go on').click();
  await button(page, 'New game').click();
  const before = page.url();
  await page.keyboard.type('2');
  await expect(page).not.toHaveURL(before);
  await page.keyboard.type('r');
  await expect.poll(standings).toEqual(['abandoned', 'abandoned']);
  await page.reload();
  await gameReady(page);
  await page.keyboard.type('2112');
  await expect(link(page, 'Next level')).toBeVisible();
});

test("a daily in progress stays its player's own, and stays a daily in the library", async ({ page }) => {
  await openDaily(page);
  await page.keyboard.press('Space');
  await expect.poll(() => savedRuns(page)).toHaveLength(1);
  await page.goto('#/replays');
  await link(page, 'Go on').click();
  await button(page, 'New game').click();
  await button(page, 'Play on').click();

  await switchToNewPlayer(page, 'Ben');
  await openDaily(page);
  await expect(stat(page, 'Moves left')).toHaveText('20');
  await page.goto('#/replays');
  await link(page, 'Go on').click();
  await expect(heading(page)).toContainText('Assisted');
  await button(page, 'Restart').click();
  await expect(heading(page)).toContainText('Second try');
  await openDaily(page);
  await expect(heading(page)).toContainText('Daily');
  await page.keyboard.press('Space');
  await expect
    .poll(async () => (await savedRuns(page)).filter(({ contest }) => contest?.daily).map(({ player }) => player))
    .toEqual(expect.arrayContaining(['first', expect.not.stringMatching(/^first$/)]));
});

test("a page never resumes another game's run", async ({ page }) => {
  await openGame(page, 'zap/baby-q');
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => history.state?.run)).toBeTruthy();
  await page.evaluate(() => history.replaceState(history.state, '', '#/bubbles/random'));
  await page.reload();
  await gameReady(page);
  await expect(stat(page, 'Shots')).toHaveText('0');
});

test('a level opens afresh after a second try at it', async ({ page }) => {
  await openGame(page, 'bubbles/level');
  await page.keyboard.press('Space');
  await expect.poll(() => savedRuns(page)).toHaveLength(1);
  await page.keyboard.press('r');
  const [{ id }] = await savedRuns(page);
  await page.goto(`#/bubbles/level?take=${id}&inputs=0&tick=0`);
  await expect(heading(page)).toContainText('Second try');
  await gameReady(page);
  await page.keyboard.press('Space');
  await expect.poll(() => savedRuns(page)).toHaveLength(2);
  await page.goto('#/');
  await openGame(page, 'bubbles/level');
  await expect(stat(page, 'Shots')).toHaveText(/^0/);
  await expect(heading(page)).not.toContainText('Assisted');
});

test("either way back from a review finds the campaign level's end screen", async ({ page }) => {
  await openGame(page, 'dash/level');
  await page.keyboard.type('2112');
  for (const goBack of [() => page.goBack(), () => link(page, 'Back to the game').click()]) {
    await button(page, 'Review').click();
    await expect(heading(page)).toContainText('Review');
    await goBack();
    await expect(endScreen(page)).toContainText('You win!');
  }
});

test.describe('on a phone held sideways', () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test('the rank and the name field are in sight, also after a look at the replay', async ({ page }) => {
    await openHeldGame(page, 'blocks/classic');
    await loseClassic(page);
    await button(page, 'Watch').click();
    await expect(page.getByRole('slider')).toBeVisible();
    await link(page, 'Back').click();
    for (const control of [link(page, '#1 on this device'), page.getByRole('textbox')])
      await expect(control).toBeInViewport({ ratio: 0.9 });
  });

  test('how to play opens at its beginning', async ({ page }) => {
    await openGame(page, 'zap/baby-q');
    await button(page, 'Pause').click();
    await button(page, 'How to play').click();
    await expect(page.getByRole('heading', { name: 'How to play' })).toBeInViewport();
  });
});
