import { serve } from '../serve.ts';
import { loseClassic } from './blocks.ts';
import {
  test as base,
  button,
  downloadFrom,
  endScreen,
  expect,
  fileOf,
  gameReady,
  link,
  openHeldGame,
  reloadWhenStored,
  stat,
} from './fixtures.ts';
import { staticHost } from './hosts.ts';

/** Each test has a server of its own, so that its boards start empty. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixture's needs from this pattern
  baseURL: async ({}, use) => {
    const server = await serve();
    await use(server.url);
    await server.stop();
  },
});

const rows = (page) => page.locator('.rank-table tbody tr');

async function stocked(page) {
  await page.goto('#/');
  await page.waitForFunction(() => localStorage.getItem('recade.tickets')?.includes('blocks.classic'));
}

async function playRanked(page) {
  await page.addInitScript(() => {
    window.heldTime = 0;
  });
  await stocked(page);
  await openHeldGame(page, 'blocks/classic');
}

test('a ranked run asks for a name, and a second browser finds it on the board and watches it', async ({
  page,
  browser,
  baseURL,
}) => {
  await playRanked(page);
  const score = await loseClassic(page);
  await expect(link(page, '#1 on this device')).toBeVisible();
  await page.getByRole('textbox').fill('\u3164');
  await page.keyboard.press('Enter');
  await expect(endScreen(page)).toContainText('at least one visible character');
  await page.getByRole('textbox').fill('');
  await page.keyboard.type('<b>r p</b>');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Retry')).toBeFocused();
  await link(page, '#1 on the server').click();
  await expect(rows(page)).toHaveText([/<b>r p<\/b> You/]);
  await page.getByRole('button', { name: /^Playing as/ }).click();
  await page.getByRole('button', { name: /^Recovery code/ }).click();
  const code = await page.getByRole('textbox', { name: 'Code' }).inputValue();

  const other = await browser.newPage({ baseURL });
  await other.goto('#/ranks/blocks.classic');
  await expect(rows(other)).toHaveText([new RegExp(`^1<b>r p</b>.*replay verified.*${score}$`)]);
  await expect(button(other, 'Delete rank 1')).toBeHidden();
  await button(other, 'Turn the order round').click();
  await other.reload();
  await link(other, 'Watch rank 1').click();
  await gameReady(other);
  await other.keyboard.press('End');
  await expect(stat(other, 'Score')).toHaveText(score);

  await link(other, 'Back').click();
  await expect(button(other, 'Turn the order round')).toHaveAttribute('aria-pressed', 'true');
  await other.getByRole('button', { name: /^Playing as/ }).click();
  await button(other, 'Use a code').click();
  await other.getByRole('textbox', { name: 'Recovery code' }).fill(code);
  await other.keyboard.press('Enter');
  await button(other, 'Delete rank 1').click();
  await button(other, 'Delete').click();
  await expect(other.getByText('The first place is free')).toBeVisible();
  await other.close();
});

test('an end screen keeps its ranks over a reload, and the run is entered once', async ({ page }) => {
  await playRanked(page);
  await loseClassic(page);
  await expect(link(page, '#1 on the server')).toBeVisible();
  await reloadWhenStored(page);
  await expect(link(page, '#1 on this device')).toBeVisible();
  await link(page, '#1 on the server').click();
  await expect(rows(page)).toHaveCount(1);
});

test('a run finished while the server is out of reach is sent later', async ({ page }) => {
  await playRanked(page);
  await page.route('**/api/**', (route) => route.abort());
  await loseClassic(page);
  await expect(endScreen(page)).toContainText('will be sent later');
  await page.unrouteAll();
  await page.goto('#/ranks');
  await expect(page.getByText('The first place is free')).toBeVisible();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(page.locator('.toast')).toContainText('An earlier run has reached the server, at rank 1.');
  await expect(rows(page)).toHaveText([/You.*replay verified/]);
});

test('an assisted run, and one on a chosen seed, enter no board', async ({ page }) => {
  await playRanked(page);
  await page.keyboard.press('h');
  await loseClassic(page);
  await expect(endScreen(page)).toContainText('Assisted runs set no records.');
  await page.goto('#/');
  await openHeldGame(page, 'blocks/classic?seed=mine');
  await loseClassic(page);
  for (const where of ['device', 'server']) {
    await page.goto(`#/ranks/blocks.classic?where=${where}`);
    await expect(page.getByText('The first place is free')).toBeVisible();
  }
});

test('tickets are renewed after an hour', async ({ page }) => {
  await stocked(page);
  const seeds = () =>
    page.evaluate(() =>
      JSON.parse(localStorage.getItem('recade.tickets')).flatMap(({ board, seed }) =>
        board.startsWith('blocks.classic') ? [seed] : [],
      ),
    );
  const [old] = await seeds();
  await page.clock.setSystemTime(Date.now() + 61 * 60_000);
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect.poll(seeds).toEqual([expect.not.stringMatching(old)]);
});

test("on a host of static files the device's boards work, for several players", async ({ page }) => {
  const host = await staticHost('/games/arcade');
  await page.addInitScript(() => {
    window.heldTime = 0;
  });
  await page.goto(`${host.url}#/ranks/blocks.classic`);
  const text = `120\n${Array.from({ length: 120 }, (_, index) => `P${index % 40} ${9000 - index}\n`).join('')}`;
  await page.locator('input[type=file]').setInputFiles(fileOf(text, 'rank.txt'));
  await expect(rows(page)).toHaveCount(50);
  await expect(page.getByRole('radio')).toHaveCount(0);
  await button(page, 'Export').click();
  expect((await downloadFrom(button(page, 'rank.txt'))).text).toBe(text);

  const ranks = page.locator('.rank');
  await button(page, 'Next page').click();
  await expect(ranks.first()).toHaveText('51');
  await button(page, 'Turn the order round').click();
  await expect(ranks.first()).toHaveText('120');
  await page.getByRole('textbox', { name: 'Name' }).fill('39');
  await page.keyboard.press('Enter');
  await expect(ranks).toHaveText(['120', '80', '40']);
  await button(page, 'Best per player').click();
  await expect(ranks).toHaveText(['40']);
  await button(page, 'Best per player').click();
  await button(page, 'Show all').click();
  await page.getByRole('textbox', { name: 'From rank' }).fill('119');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveText([/^120P39.*imported/, /^119P38/]);
  await button(page, 'Delete rank 119').click();
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveText([/^119P39/]);

  await page.getByRole('button', { name: /^Playing as/ }).click();
  await button(page, 'New player').click();
  await page.getByRole('dialog').getByRole('textbox').fill('李雷');
  await page.keyboard.press('Enter');
  await page.evaluate(() => {
    location.hash = '#/blocks/classic';
  });
  await gameReady(page);
  await loseClassic(page);
  await expect(endScreen(page)).toContainText('#120 on this deviceEntered as 李雷');
  await page.goBack();
  await button(page, 'Around me').click();
  await expect(rows(page).last()).toHaveText(/^120李雷 You.*played here/);
  await link(page, 'Watch rank 120').click();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('a ranking keeps its page over a reload, in either order', async ({ page }) => {
  await page.goto('#/ranks/blocks.classic?where=device');
  const text = `120\n${Array.from({ length: 120 }, (_, index) => `P${index} ${9000 - index}\n`).join('')}`;
  await page.locator('input[type=file]').setInputFiles(fileOf(text, 'rank.txt'));
  async function turn(control, firstRank) {
    await button(page, control).click();
    await expect(page.locator('.rank').first()).toHaveText(firstRank);
    await page.reload();
    await expect(page.locator('.rank').first()).toHaveText(firstRank);
  }
  await turn('Next page', '51');
  await turn('Next page', '101');
  await turn('Previous page', '51');
  await turn('Turn the order round', '120');
  await turn('Next page', '70');
  await turn('Previous page', '120');
  await expect(button(page, 'Previous page')).toBeDisabled();

  await page.getByRole('textbox', { name: 'Name' }).fill('p');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Too many names contain this')).toBeVisible();
});

test("a part of a name finds it on the server's board", async ({ page }) => {
  await playRanked(page);
  await loseClassic(page);
  await page.getByRole('textbox').fill('Annabel Lee');
  await page.keyboard.press('Enter');
  await link(page, '#1 on the server').click();
  await expect(rows(page)).toHaveText([/Annabel Lee/]);
  for (const [part, count] of [
    ['belle', 0],
    ['BEL', 1],
  ]) {
    await page.getByRole('textbox', { name: 'Name' }).fill(part);
    await page.keyboard.press('Enter');
    await expect(rows(page)).toHaveCount(count);
  }
});
