import type { Page } from '@playwright/test';
import { PARAMETERS } from '../src/games/pepse/rules/config.ts';
import { emptyFrameRate, frameRate, metricsOf, withArcade } from './browser.ts';
import { mean, median, report } from './measure.ts';

const DENSEST = (['treeDensity', 'treeHeight', 'crownSize', 'leafSize', 'leafDensity'] as const)
  .map((name) => `${name}=${PARAMETERS[name].most}`)
  .join('&');

async function open(page: Page, home: string, query: string): Promise<void> {
  await page.goto(`${home}#/pepse/roam?${query}`);
  await page.locator('.game-display[data-ready="true"]').waitFor();
}

await withArcade(async (page) => {
  await page.goto('#/');
  const home = page.url().split('#')[0];
  const metric = await metricsOf(page);
  const [rates, busy]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    const empty = await emptyFrameRate(page);
    // A short day takes in the dusk, when the light changes most.
    await open(page, home, `seed=bench ${round}&dayLength=10&${DENSEST}`);
    // The first key starts the sound, which is no part of flight.
    await page.keyboard.press('ArrowLeft');
    await frameRate(page, 2);
    for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.down(key);
    const before = await metric('TaskDuration');
    const climbing = await frameRate(page, 1.5);
    await page.keyboard.up('ArrowUp');
    const rate = mean([climbing, await frameRate(page, 1.5)]);
    await page.keyboard.up('ArrowRight');
    rates.push(rate / empty);
    busy.push((100 * empty * ((await metric('TaskDuration')) - before)) / (rate * 3));
  }
  report('Frame rate in flight through the densest forest, against an empty page', median(rates), '×', {
    atLeast: 0.9,
  });
  report('Share of a frame that the main thread works there', median(busy), '%');
});
