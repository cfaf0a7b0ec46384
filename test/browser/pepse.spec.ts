import { readFileSync } from 'node:fs';
import { MOST_INPUTS } from '../../src/formats/limits.ts';
import { newRun } from '../../src/index.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  fingersOn,
  gameReady,
  link,
  openGame,
  openHeldGame,
  PHONE,
  pauseMenu,
  plugGamepad,
  runFrames,
  savedRuns,
  stat,
  test,
  watchReplay,
} from './fixtures.ts';

test.use({ viewport: { width: 560, height: 360 } });

const seconds = (page, count) => runFrames(page, count * 10, 10);
const picture = (page) => page.locator('.game-display-picture canvas').evaluate((canvas) => canvas.toDataURL());

async function hold(page, keys, count) {
  for (const key of keys) await page.keyboard.down(key);
  await seconds(page, count);
  for (const key of keys) await page.keyboard.up(key);
}

/** The share of pixels that differ clearly between two pictures. */
const difference = (page, pictures) =>
  page.evaluate(async (addresses) => {
    const [one, other] = await Promise.all(
      addresses.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const brush = new OffscreenCanvas(image.width, image.height).getContext('2d');
        brush.drawImage(image, 0, 0);
        return brush.getImageData(0, 0, image.width, image.height).data;
      }),
    );
    return one.filter((value, at) => at % 4 === 1 && Math.abs(value - other[at]) > 12).length / (one.length / 4);
  }, pictures);

test('walking far away and back finds the same place', async ({ page, context }) => {
  const address = 'pepse/roam?seed=back&start=-2000000000&hillHeight=30&treeDensity=0';
  await openHeldGame(page, address);
  // 140 columns is more than the cache holds.
  await hold(page, ['ArrowRight'], 14);
  const away = await picture(page);
  await hold(page, ['ArrowLeft'], 14);
  await seconds(page, 8);
  const back = await picture(page);

  // The sky never stops, so the place is compared with one where nobody moved for as long.
  const twin = await context.newPage();
  // With no trees their height changes nothing, but keeps the twin from resuming the first walk.
  await openHeldGame(twin, `${address}&treeHeight=105`);
  await seconds(twin, 14);
  const home = await picture(twin);
  await seconds(twin, 22);
  expect(await difference(page, [away, home])).toBeGreaterThan(0.1);
  expect(await difference(page, [back, await picture(twin)])).toBeLessThan(0.01);
});

test('a harvest is played with the default keys, and resumes after a reload', async ({ page }) => {
  await openHeldGame(page, 'pepse/harvest?seed=keys');
  await page.keyboard.press('Space');
  await seconds(page, 1.5);
  await expect(stat(page, 'Energy')).toHaveText('100');
  await page.keyboard.down('Shift');
  await page.keyboard.down('Space');
  await seconds(page, 1);
  await expect(stat(page, 'Energy')).toHaveText('70');
  await expect.poll(async () => (await savedRuns(page))[0]?.status.ticks).toBe(150);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(stat(page, 'Time')).toHaveText('1:28');
  // Flight was held when the page went, and must not still be.
  await seconds(page, 4);
  expect(Number(await stat(page, 'Energy').textContent())).toBeGreaterThan(30);
});

test('a harvest ends with its summary', async ({ page }) => {
  const late = newRun('pepse', { mode: 'harvest' }, 'late');
  late.apply('+right');
  late.tick(5380);
  await goOnWith(page, late.replay());
  await expect(endScreen(page)).toContainText('Three days have passed');
  await expect(stat(page, 'Longest chain')).toBeVisible();
});

async function goOnWith(page, replay) {
  await watchReplay(page, replay);
  await link(page, 'Back').click();
  await link(page, 'Go on').first().click();
  await button(page, 'Resume').click();
  await gameReady(page);
}

test('the world panel changes the world at once, and makes a link and a picture', async ({ page }) => {
  await openHeldGame(page, 'pepse/roam?seed=panel');
  const before = await picture(page);
  await button(page, 'World').click();
  await page.getByLabel('Hill height').fill('200');
  await expect.poll(async () => difference(page, [before, await picture(page)])).toBeGreaterThan(0.05);
  await button(page, 'Roll a seed').click();
  await expect(page.getByLabel('Seed', { exact: true })).not.toHaveValue('panel');
  await page.getByLabel('Seed', { exact: true }).fill('李雷 & 0');

  const { name, path } = await downloadFrom(button(page, 'Save a picture'));
  expect([name, readFileSync(path, 'latin1').slice(1, 4)]).toEqual(['pepse-李雷-0.png', 'PNG']);
  await button(page, 'Link to this place').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Close').click();
  await button(page, 'Go there').click();
  await expect(page).toHaveURL(address);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await gameReady(page);
  await hold(page, ['ArrowRight'], 0.2);
  await expect
    .poll(async () => (await savedRuns(page))[0]?.header)
    .toMatchObject({ seed: '李雷 & 0', config: { world: { hillHeight: 200 } } });

  await page.goto('#/');
  await page.goto('#/pepse/roam');
  await expect(pauseMenu(page)).toBeVisible();
});

test('a bad address names its fault', async ({ page }) => {
  await page.goto('#/pepse/roam?treeHeight=tall');
  await expect(page.getByText('config.world.treeHeight must be')).toBeVisible();
});

test('a walk that reaches the limit of a run goes on from that place', async ({ page }) => {
  const walk = newRun('pepse', { world: { hillHeight: 0, treeDensity: 0 } }, 'long');
  walk.apply('+right');
  walk.tick(600);
  for (let input = 1; input < MOST_INPUTS - 1; input++) walk.apply('-right');
  await goOnWith(page, walk.replay());
  await page.keyboard.press('Space');
  await expect(page).toHaveURL(/roam\?seed=long&start=100&hillHeight=0&treeDensity=0$/);
  await expect(button(page, 'Pause')).toBeEnabled();
});

test('the coach points to fruit and plays, and a gamepad takes over', async ({ page }) => {
  const pad = await plugGamepad(page);
  await openGame(page, 'pepse/harvest?seed=tour');
  await button(page, 'Hint').click();
  await expect(page.getByText(/^The next fruit is/)).toBeVisible();
  await button(page, 'Automatic play').click();
  await expect(stat(page, 'Score')).not.toHaveText('0', { timeout: 30_000 });
  await pad.press(0);
  await expect(button(page, 'Automatic play')).toHaveAttribute('aria-pressed', 'false');
  await expect(stat(page, 'Energy')).toHaveText('100', { timeout: 30_000 });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('two thumbs steer and fly at once', async ({ page }) => {
    await openHeldGame(page, 'pepse/roam?seed=thumbs&hillHeight=0&treeDensity=0');
    const fingers = await fingersOn(page);
    const thumbOn = async (name, id) => {
      const { x, y, width, height } = await button(page, name).boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    };
    await fingers.down(await thumbOn('Walk left', 0), await thumbOn('Fly', 1));
    await expect.poll(async () => (await savedRuns(page))[0]?.inputCount).toBe(2);
    await seconds(page, 1);
    await fingers.up();
    await expect(stat(page, 'Energy')).toHaveText('70');
    await button(page, 'World').tap();
    await button(page, 'Link to this place').tap();
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/start=-10&/);
  });
});
