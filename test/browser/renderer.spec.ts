import { cabinets } from '../../src/app/games.ts';
import { expect, openGame, test } from './fixtures.ts';

for (const { id, modes } of cabinets) {
  // Pepse paints each frame on a 2D canvas, also where there is a GPU.
  const renderer = id === 'pepse' ? 'canvas' : 'webgl';
  test(`${id} draws on the ${renderer} renderer where WebGL is chosen`, async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('recade.renderer', '"webgl"'));
    await page.setViewportSize({ width: 480, height: 360 });
    await openGame(page, `${id}/${modes[0].id}?seed=webgl`);
    await expect(page.locator('.theatre canvas')).toHaveAttribute('data-renderer', renderer);
    // A WebGL canvas can be read only in the frame that drew it.
    const colours = () =>
      page.locator('.theatre-picture canvas').evaluate(async (canvas) => {
        await new Promise(requestAnimationFrame);
        const copy = new OffscreenCanvas(64, 64).getContext('2d');
        copy.drawImage(canvas, 0, 0, 64, 64);
        return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
      });
    await expect.poll(colours).toBeGreaterThan(100);
  });
}
