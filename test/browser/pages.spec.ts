import { manifests } from '../../src/manifests.ts';
import { levelAddress } from './bubbles.ts';
import { button, downloadFrom, expect, link, openGame, openHeldGame, runFrames, stat, test } from './fixtures.ts';
import { isScriptWith } from './scripts.ts';

test('each card comes alive on hover, and one click plays', async ({ page }) => {
  await page.goto('#/');
  for (const { id, title } of manifests.filter(({ sharesCardOf }) => !sharesCardOf)) {
    await link(page, `Play ${title}`).hover();
    await expect(page.locator(`.card[data-game=${id}] .game-display[data-ready=true] canvas`)).toBeVisible();
  }
  await page.locator('.card[data-game=zap]').click({ position: { x: 80, y: 80 } });
  await expect(stat(page, 'Sector')).toHaveText('1');
});

test('the home page leads to a designer', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Design a level').click();
  await expect(page.getByRole('main').getByRole('link')).toContainText(['Dash', 'Bubbles', 'Beat']);
  await link(page, 'Design for Bubbles').click();
  await expect(page).toHaveURL(/#\/bubbles\/designer$/);
});

test('the pages that draw no game do without Pixi', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const ofPixi = () => fetched.filter((address) => isScriptWith(/PixiJS/, address));
  for (const address of ['', 'room', 'class', 'host', 'ranks', 'replays']) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    expect(ofPixi(), address).toEqual([]);
  }
  await openGame(page, 'zap/baby-q');
  expect(ofPixi()).not.toEqual([]);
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

test('the defaults are restored only after a question', async ({ page }) => {
  await page.goto('#/settings?game=zap');
  const space = button(page, 'Remove Space from Rest');
  await space.click();
  for (const [answer, keys] of [
    ['Cancel', 0],
    ['Restore', 1],
  ]) {
    await button(page, 'Restore defaults').click();
    await button(page, answer).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(space).toHaveCount(keys);
  }
});

test('no setting changes the outcome of a run', async ({ page }) => {
  const played = async (address, keys) => {
    await openHeldGame(page, address);
    while (await button(page, 'Pause').isEnabled()) {
      for (const key of keys) await page.keyboard.press(key);
      await runFrames(page, 4, 10);
    }
    return JSON.parse((await downloadFrom(button(page, 'Download'))).text);
  };
  const playBoth = async () => [
    await played('blocks/marathon?seed=same', ['x', 'Space', 'Space']),
    await played(`${levelAddress({ rows: ['.....bbgg', '.....rrgg'], shots: 3 })}&seed=same`, ['ArrowLeft', 'Space']),
  ];
  await page.setViewportSize({ width: 480, height: 360 });
  const before = await playBoth();
  const changed = { music: 0, effects: 0, motion: 'reduced', patterns: true, 'blocks.touch': 'gestures' };
  await page.evaluate((settings) => {
    for (const [key, value] of Object.entries(settings)) localStorage.setItem(`recade.${key}`, JSON.stringify(value));
  }, changed);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  expect(await playBoth()).toEqual(before);
});

test('Settings keeps its game over a reload', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Pepse' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Pepse' })).toBeChecked();
});

test('whoever comes back sees the run that they left, and a newcomer sees none', async ({ page }) => {
  const left = page.getByRole('list', { name: 'Where you left off' });
  await page.goto('#/');
  await expect(link(page, 'Play together')).toBeVisible();
  await expect(left).toBeHidden();
  await openGame(page, 'zap/baby-q');
  await page.keyboard.press('Space');
  await expect(stat(page, 'Moves')).toHaveText('1');
  await expect(async () => {
    await page.goto('#/replays');
    await page.goto('#/');
    await expect(left).toHaveText('Go on Zap: Baby-Q', { timeout: 3000 });
  }).toPass();
  await left.getByRole('link').click();
  await expect(stat(page, 'Moves')).toHaveText('1');
});
