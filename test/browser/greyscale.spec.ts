import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from './fixtures.ts';

test('without colour, every bubble and mine is distinct, and so are pieces that wear patterns', async ({ page }) => {
  const entry = fileURLToPath(new URL('pieces.ts', import.meta.url));
  const lib = { entry, name: 'pieces', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  const { plainPieces, ...marked } = await page.evaluate(() => pieces.leastDifferences());
  expect(plainPieces).toBe(0);
  for (const [set, pixels] of Object.entries(marked)) expect(pixels, set).toBeGreaterThanOrEqual(12);
});
