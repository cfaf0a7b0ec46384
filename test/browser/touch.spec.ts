import { aimAt, degreesOf, inputsOf, levelAddress } from './bubbles.ts';
import { expect, fingersOn, gameReady, openHeldGame, PHONE, runFrames, test } from './fixtures.ts';

test.use({ ...PHONE, deviceScaleFactor: 1 });

/** Two fingers that start side by side and spread. */
async function spread(fingers, y) {
  const apart = (by) => [0, 1].map((id) => ({ id, x: 195 + (id ? by : -by), y }));
  await fingers.down(...apart(20));
  for (const by of [60, 100, 140]) await fingers.move(...apart(by));
  await fingers.up();
}

const disturbance = (page) =>
  page.evaluate(() => ({ zoom: visualViewport.scale, scroll: scrollY, selection: String(getSelection()) }));

test('spreading, swiping and quick taps disturb no game, and a text page still zooms', async ({ page }) => {
  const fingers = await fingersOn(page);
  for (const address of ['dash/random?seed=a', 'zap/baby-zap', 'blocks/marathon', 'bubbles/level', 'pepse/roam']) {
    await openHeldGame(page, address);
    for (const y of [90, 420, 800]) {
      await spread(fingers, y);
      await fingers.down({ x: 6, y });
      for (const by of [15, 40]) await fingers.move({ x: 6, y: y - by });
      await fingers.up();
    }
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(100, 90);
    expect(await disturbance(page), address).toEqual({ zoom: 1, scroll: 0, selection: '' });
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  }
  await page.goto('#/replays');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Replays');
  await spread(fingers, 700);
  await expect.poll(async () => (await disturbance(page)).zoom).toBeGreaterThan(1);
});

test('a tap aims true before and after a rotation in mid-run', async ({ page }) => {
  await openHeldGame(page, levelAddress({ rows: ['b'], shots: 2, queue: 'rg' }));
  const fire = async () => {
    await page.touchscreen.tap(...(await aimAt(page, { dx: 1, dy: 1 })));
    await runFrames(page, 12, 10);
  };
  await fire();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await page.locator('.field').boundingBox()).x).toBeGreaterThan(150);
  await gameReady(page);
  await fire();
  expect((await inputsOf(page)).map(degreesOf)).toEqual([expect.closeTo(45, 0), expect.closeTo(45, 0)]);
});
