import { button, gameReady, openHeldGame, runFrames, stat } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

/** Lets seconds pass. Only the last half is drawn smoothly, which is enough for the scarf, camera and light. */
async function pass(page, seconds) {
  await runFrames(page, (seconds - 0.5) * 10, 10);
  await runFrames(page, 30);
}

async function holding(page, keys, seconds, look) {
  for (const key of keys) await page.keyboard.down(key);
  await pass(page, seconds);
  await look?.();
  for (const key of keys) await page.keyboard.up(key);
}

tour('Pepse', async ({ page, snap, touch }) => {
  const snapPlay = (name) => async () => {
    if (touch) await page.touchscreen.tap(190, 200);
    await snap(name);
  };
  // As for a player who knows the controls, and is no longer shown them.
  await page.addInitScript(() => {
    for (const device of ['keyboard', 'touch']) localStorage.setItem(`recade.pepse.learnt-${device}`, 'true');
  });
  await openHeldGame(page, 'pepse/roam?seed=tour');
  await holding(page, ['ArrowRight'], 0.5, snapPlay('pepse-noon'));
  await pass(page, 5.5);
  await holding(page, ['ArrowRight', 'ArrowUp'], 0.8, snapPlay('pepse-dusk'));
  await holding(page, ['ArrowRight', 'ArrowUp'], 0.6);
  await holding(page, ['ArrowRight'], 1.2);
  await pass(page, 3.6);
  await holding(page, ['ArrowUp'], 1);
  await holding(page, ['ArrowRight', 'ArrowUp'], 0.5);
  await holding(page, ['ArrowRight'], 1, snapPlay('pepse-night'));
  await holding(page, ['ArrowRight'], 0.5);
  await pass(page, 7.7);
  await holding(page, ['Space'], 0.5);
  await holding(page, ['ArrowLeft', 'ArrowUp'], 0.6, snapPlay('pepse-dawn'));
  await pass(page, 4.5);
  await button(page, 'World').click();
  await page.getByLabel('Tree density').fill('200');
  await runFrames(page, 10, 10);
  await snap('pepse-world');

  await openHeldGame(page, 'pepse/harvest?seed=tour');
  await stat(page, 'Chain').waitFor();
  await gameReady(page);
  await button(page, 'Automatic play').click();
  while ((await page.locator('.pepse-chain [data-lit="true"]').count()) < 3) await runFrames(page, 2, 20);
  await snap('pepse-harvest');
});
