import { advise, newRun } from '../../src/index.ts';
import { clickPads, pressKeys } from '../browser/blocks.ts';
import { button, endScreen, gameReady, openHeldGame, runFrames } from '../browser/fixtures.ts';
import { OPENER } from '../plain-all-clear.ts';
import { tour } from './tour.ts';

tour('Blocks training', async ({ page, snap, touch }) => {
  const play = async (inputs) => {
    await (touch ? clickPads : pressKeys)(page, inputs);
    await runFrames(page, 1, 10);
  };
  const go = async (address, shown) => {
    await page.goto(`#/${address}`);
    await page.locator(shown).first().waitFor();
    await page.waitForTimeout(300);
  };
  await openHeldGame(page, 'blocks/practice?lesson=tki');
  await play(['drop']);
  await snap('training-lesson');
  await go(`blocks/editor?rows=${OPENER.join('/')}&queue=TJSZ&hold=I`, '.blocks-grid');
  await snap('training-editor', { fullPage: true });
  await page.getByRole('link', { name: 'Play' }).click();
  await gameReady(page);
  await button(page, 'Find an all clear').click();
  await page.locator('.blocks-plan').waitFor();
  await snap('training-all-clear');
  await button(page, 'Close').click();
  await play(['left', 'left', 'left', 'drop']);
  await snap('training-practice');
  await go('blocks/lessons', '.blocks-lessons');
  await snap('training-lessons');
  await go('settings?game=blocks', '.switch');
  await page.getByLabel('Show finesse while playing').check();
  await go('blocks/dig', '.game-display[data-ready="true"]');
  await runFrames(page, 2);
  await snap('training-dig');

  const twin = newRun('blocks', { mode: 'sprint-20' }, 'tour');
  await go('blocks/sprint-20?seed=tour', '.blocks-mode-sprint-20');
  await gameReady(page);
  while (twin.status().outcome === 'playing') {
    const { inputs } = advise(twin.view());
    for (const input of inputs) twin.apply(input);
    twin.tick(6);
    await play(inputs);
    if (twin.view().pieces === 34) await snap('training-sprint');
  }
  await endScreen(page).waitFor();
  await page.waitForTimeout(2500);
  await snap('training-end');
  await button(page, 'Review').click();
  await page.locator('.blocks-faulty button').first().click();
  await snap('training-review', { fullPage: true });
  await go('blocks/form', '.blocks-form');
  await page.getByLabel('Sprint 20').check();
  await page.locator('.chart').first().waitFor();
  await snap('training-form');
  await go('blocks', '.blocks-training');
  await snap('training-page', { fullPage: true });
});
