import { manifests } from '../../src/manifests.ts';
import { expect, link, openGame, savedRuns, test } from './fixtures.ts';

test.use({ viewport: { width: 360, height: 280 } });
test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem('recade.renderer', '"webgl"')));

async function expectPicture(page) {
  // A WebGL canvas can be read only in the frame that drew it.
  const colours = () =>
    page.locator('.game-display-picture canvas').evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(64, 64).getContext('2d');
      copy.drawImage(canvas, 0, 0, 64, 64);
      return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
    });
  await expect.poll(colours).toBeGreaterThan(100);
}

for (const { id, modes } of manifests) {
  // Pepse paints each frame on a 2D canvas, also where there is a GPU.
  const renderer = id === 'pepse' ? 'canvas' : 'webgl';
  test(`${id} is played on the ${renderer} renderer where WebGL is chosen`, async ({ page }) => {
    await openGame(page, `${id}/${modes[0].id}?seed=webgl`);
    await expect(page.locator('.game-display canvas')).toHaveAttribute('data-renderer', renderer);
    const numbers = page.locator('.stat:not([data-stat="time"])');
    const before = await numbers.allTextContents();
    await page.keyboard.press('g');
    await expect.poll(() => numbers.allTextContents()).not.toEqual(before);
    await expectPicture(page);
  });
}

test('a renderer that one game has left draws the next', async ({ page }) => {
  await openGame(page, 'blocks/sprint');
  const first = await page.locator('.game-display-picture canvas').elementHandle();
  await page.goto('#/settings');
  await expect(page.locator('.game-display')).toHaveCount(0);
  await openGame(page, 'zap/baby-q');
  expect(await first.evaluate((canvas) => canvas.isConnected)).toBe(true);
  await expectPicture(page);
});

test('on a device with a GPU, Pepse is drawn between games that use WebGL: on its card, in play and in a replay', async ({
  page,
}) => {
  await page.addInitScript(() => {
    // The arcade chooses for itself, and takes the emulated WebGL for a real one.
    localStorage.removeItem('recade.renderer');
    const { getParameter } = WebGL2RenderingContext.prototype;
    const UNMASKED_RENDERER = 0x9246;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name);
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
  });
  async function expectDrawnOn(renderer) {
    await expect(page.locator('.game-display[data-ready="true"] .game-display-picture canvas')).toHaveAttribute(
      'data-renderer',
      renderer,
    );
    await expectPicture(page);
  }
  await page.goto('#/zap/baby-q');
  await expectDrawnOn('webgl');
  await page.goto('#/');
  await link(page, 'Play Pepse').hover();
  await expectDrawnOn('canvas');
  await page.goto('#/pepse/harvest');
  await expect(page.locator('.fullscreen')).toBeVisible();
  await expectDrawnOn('canvas');
  await page.keyboard.press('Space');
  await expect.poll(() => savedRuns(page)).toHaveLength(1);
  await page.goto('#/replays');
  await link(page, 'Watch').click();
  await expectDrawnOn('canvas');
  await page.goto('#/blocks/sprint');
  await expectDrawnOn('webgl');
});
