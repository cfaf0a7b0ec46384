import { packRun } from '../../src/formats/run-link.ts';
import { advise, newRun, verify } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { violationsIn } from './access.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  gameReady,
  link,
  openGame,
  PHONE,
  savedRuns,
  stat,
  test,
} from './fixtures.ts';

const voyage = (seed) => newRun('zap', { mode: 'voyage' }, seed);
const cell = (page, at) => page.locator(`[data-cell="${at}"]`);
const offers = (page) => page.getByRole('region', { name: 'Choose one' });
const report = (page) => page.locator('.voyage-aside').getByRole('status');

async function pressTimes(page, key, count) {
  for (let press = 0; press < count; press++) await page.keyboard.press(key);
}

/** Makes the coach's next input by keys alone, on the page and in the run. */
async function moveByKeys(page, run) {
  const { ship } = run.view();
  const [input] = advise(run.view()).inputs;
  const [verb, first, second] = input.split(' ');
  if (verb === 'take') {
    await expect(offers(page).getByRole('button').first()).toBeFocused();
    await pressTimes(page, 'ArrowDown', first - 1);
    await expect(
      offers(page)
        .getByRole('button')
        .nth(first - 1),
    ).toBeFocused();
  } else if (verb === 'go') {
    await pressTimes(page, first > ship[0] ? 'ArrowUp' : 'ArrowDown', Math.abs(first - ship[0]));
    await pressTimes(page, second > ship[1] ? 'ArrowRight' : 'ArrowLeft', Math.abs(second - ship[1]));
    await expect(cell(page, [first, second])).toBeFocused();
  }
  await page.keyboard.press(verb === 'rest' ? 'Space' : 'Enter');
  run.apply(input);
}

test("Zap's card opens Voyage, and its page has the other modes", async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Play Zap').click();
  await expect(stat(page, 'Sector')).toHaveText('1');
  await link(page, 'Back').click();
  await expect(link(page, 'Play Baby-Q')).toBeVisible();
  await expect(link(page, 'Play Baby-Zap')).toBeVisible();
});

test('keys and a screen reader get through sectors and an upgrade, across a reload', async ({ page }) => {
  const run = voyage('keys');
  await openGame(page, 'zap/voyage?seed=keys');
  await expect(report(page)).toContainText(/Hull 3, energy 4, 20 moves left.*Crystals, 3 to go: Row/);
  await expect(cell(page, [1, 4])).toHaveAccessibleName(/your ship, marked. Rest. A mine falls on the ship: −1 hull/);
  await page.keyboard.press('c');
  await expect(cell(page, run.view().crystals[0])).toBeFocused();
  await page.keyboard.press('q');
  expect(await violationsIn(page)).toEqual([]);

  while (run.view().offers.length === 0) await moveByKeys(page, run);
  await expect.poll(async () => (await savedRuns(page))[0]?.inputCount).toBe(run.replay().inputs.length);
  await page.reload();
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await moveByKeys(page, run);
  await expect(cell(page, [1, 4])).toBeFocused();
  await expect(page.getByRole('list', { name: 'Upgrades' }).getByRole('listitem')).toHaveCount(
    run.view().upgrades.length,
  );
  await moveByKeys(page, run);
  await expect(stat(page, 'Sector')).toHaveText('3');
  await expect(stat(page, 'Score')).toHaveText(run.status().score.toLocaleString('en'));
});

test('a race against a ghost is lost with its cause, and keeps its score', async ({ page }) => {
  const ghost = voyage('ghost');
  playByCoach(ghost, 20);
  await page.goto(`#/zap/voyage?race=${packRun(ghost.replay())}`);
  await gameReady(page);
  const run = voyage('ghost');
  while (run.view().sector === 1) await moveByKeys(page, run);
  while (run.status().outcome === 'playing') {
    await page.keyboard.press('Space');
    run.apply('rest');
  }
  await expect(page.getByRole('dialog', { name: 'This move ends the voyage' })).toContainText('−1 hull');
  await button(page, 'Go anyway').click();
  await expect(endScreen(page)).toContainText(run.status().reason);
  await expect(endScreen(page)).toContainText('1 of 12 sectors cleared');
  const { text } = await downloadFrom(button(page, 'Download'));
  expect(verify(text)).toMatchObject({ valid: true, outcome: 'lost', value: run.status().score });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap shows what follows, a second makes the move, and an unsafe rest is shown first', async ({ page }) => {
    await openGame(page, 'zap/voyage?seed=tour');
    const outlook = page.locator('.voyage-outlook');
    await cell(page, [9, 2]).tap();
    await expect(outlook).toContainText('The gate is shut');
    await button(page, 'Rest is unsafe').tap();
    await expect(outlook).toContainText('A mine falls on the ship: −1 hull.');
    await cell(page, [3, 4]).tap();
    await expect(outlook).toContainText('Jump for 2 energy');
    await expect(stat(page, 'Moves left')).toHaveText('20');
    await cell(page, [3, 4]).tap();
    await expect(stat(page, 'Energy')).toHaveText('2');
    await cell(page, [4, 5]).tap();
    await button(page, 'Go').tap();
    await expect(stat(page, 'Energy')).toHaveText('4');
    await expect(stat(page, 'Hull')).toHaveText('3');
  });
});
