import { newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { drawSparingly } from '../draw-sparingly.ts';
import { topOut } from './blocks.ts';
import {
  button,
  endScreen,
  expect,
  gameReady,
  link,
  openGame,
  openHeldGame,
  runFrames,
  savedRuns,
  stat,
  test,
  watchReplay,
} from './fixtures.ts';

async function winBabyZap(page) {
  const gate = page.locator('[data-cell="11,15"]');
  while (!/Wins/.test(await gate.getAttribute('aria-label'))) await page.keyboard.press('Space');
  await gate.click();
  await expect(endScreen(page)).toBeVisible();
  return page.locator('.result-value').innerText();
}

test('a lost run leads to its review, and the worst move is retried as an assisted run, also after a reload', async ({
  page,
}) => {
  await openGame(page, 'zap/baby-q?seed=review');
  for (const key of ['Space', 'Space', 'Space', 'e', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Jump anyway').click();
  await button(page, 'Review').click();
  await expect(page.locator('.review-summary p')).toHaveText("3 of 4 decisions as good as the coach's");
  await expect(page.locator('.review-verdict')).toContainText('Move 4This jump costs more than the ship has. Rest:');
  await expect(page.locator('.review-board .game-display[data-ready=true]')).toHaveCount(2);
  await link(page, 'Try from here').click();
  await expect(stat(page, 'Moves')).toHaveText('3');
  await page.keyboard.press('Space');
  await expect
    .poll(async () => (await savedRuns(page)).map(({ header }) => header.assists))
    .toContainEqual(['takeover']);
  await page.reload();
  await expect(stat(page, 'Moves')).toHaveText('4');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Assisted');
  await page.keyboard.press('r');
  await expect(stat(page, 'Moves')).toHaveText('3');
});

test('a challenge link opens in a clean browser, with the same seed and a ghost that keeps time', async ({
  page,
  browser,
  baseURL,
}) => {
  const run = newRun('blocks', { mode: 'ultra' }, 'race');
  playByCoach(run, 30);
  run.tick(2 * 60 * 60);
  await watchReplay(page, run.replay());
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.close();

  function scoreAfter(pieces) {
    const ghost = newRun('blocks', { mode: 'ultra' }, 'race');
    playByCoach(ghost, pieces);
    return ghost.status().score.toLocaleString('en');
  }
  const friend = await (await browser.newContext({ baseURL })).newPage();
  await friend.addInitScript(drawSparingly);
  await openHeldGame(friend, address.split('#/')[1]);
  await runFrames(friend, 20, 10);
  await expect(friend.getByText('The clock starts with your first move.')).toBeVisible();
  await expect(friend.locator('.rival b')).toHaveText(scoreAfter(1));
  await friend.keyboard.press('ArrowUp');
  await runFrames(friend, 20, 10);
  await expect(friend.locator('.rival b')).toHaveText(scoreAfter(9));
  await button(friend, 'Pause').click();
  await expect.poll(async () => (await savedRuns(friend))[0]?.inputCount).toBe(1);
  const [{ id }] = await savedRuns(friend);
  await friend.goto('#/');
  await openHeldGame(friend, `blocks/ultra?run=${id}`);
  await button(friend, 'Resume').click();
  await expect(friend.locator('.rival b')).toHaveText(scoreAfter(9));
  await topOut(friend);
  await expect(endScreen(friend)).toContainText(/^Beaten!.*Beaten by the ghost: \d/);
  expect((await savedRuns(friend))[0]).toMatchObject({ header: { seed: 'race' }, contest: null });
  await friend.goto(address.slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText('cut off');
  await friend.context().close();
});

test("today's first try counts, on its board and in the streak, and later ones are practice", async ({ page }) => {
  await page.goto('#/');
  await page.waitForFunction(() => localStorage.getItem('recade.tickets')?.includes('zap.baby-zap@'));
  const day = await page.evaluate(() => {
    const dayOf = (ago) => new Date(Date.now() - ago * 86_400_000).toLocaleDateString('sv');
    localStorage.setItem(
      'recade.dailies',
      JSON.stringify(Object.fromEntries([1, 3].map((ago) => [`first zap.baby-zap@${dayOf(ago)}`, { value: null }]))),
    );
    return dayOf(0);
  });
  await page.goto('#/zap');
  await page.reload();
  await page.getByRole('link', { name: /^Today's Baby-Zap/ }).click();
  await gameReady(page);
  await page.keyboard.press('h');
  await button(page, 'Play on').click();
  const score = await winBabyZap(page);
  await expect(page.getByRole('link', { name: /on the server/ })).toHaveAttribute(
    'href',
    new RegExp(`baby-zap.1%40${day}`),
  );
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue(
    new RegExp(`^Recade Zap, ${day}: ${score}. 2 days in a row. http`),
  );
  await button(page, 'Close').click();
  await button(page, 'Retry').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('practice');
  await winBabyZap(page);
  await expect(page.locator('.placing')).toBeHidden();
  await page.goto('#/zap');
  await expect(page.locator('.today', { hasText: 'Baby-Zap' })).toContainText(`${score}2`);
  await expect(page.locator('.chart figcaption')).toContainText(`2 runs, best ${score}`);
});

test("today's try is restarted or helped only once that is confirmed", async ({ page }) => {
  await page.goto('#/');
  await page.getByRole('link', { name: /^Today.*Blocks/ }).click();
  await gameReady(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('r');
  await button(page, 'Play on').click();
  await expect(stat(page, 'Pieces')).toHaveText('1');
  await button(page, 'Hint').click();
  await button(page, 'Take help').click();
  await expect(page.locator('[data-coach=hint]')).toBeVisible();
  await button(page, 'Automatic play').click();
  await expect(page.locator('[data-coach=auto]')).toBeVisible();
});

test("Pepse's review shows the player's path and chains beside the coach's", async ({ page }) => {
  const [idle, coached] = [1, 2].map(() => newRun('pepse', { mode: 'harvest' }, 'paths'));
  idle.tick(600);
  while (coached.status().ticks < 600) playByCoach(coached, 1);
  await watchReplay(page, idle.replay());
  await link(page, 'Review').click();
  await expect(page.locator('.journey header')).toHaveText([
    /^Played 0 fruit/,
    new RegExp(`^The coach${coached.status().score} points ${coached.view().harvested} fruit`),
  ]);

  await page.setViewportSize({ width: 390, height: 844 });
  const place = page.getByRole('slider', { name: 'Place along the way' });
  await place.press('Home');
  await expect(button(page, 'Look left')).toBeDisabled();
  await button(page, 'Look right').click();
  await expect(place).not.toHaveValue('0');
  await place.press('End');
  await expect(button(page, 'Look right')).toBeDisabled();
});
