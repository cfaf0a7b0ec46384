import { emptyFrameRate, frameRate, withArcade } from './browser.ts';
import { median, report } from './measure.ts';

await withArcade(async (page) => {
  const shares: number[] = [];
  for (let round = 0; round < 3; round++) {
    const empty = await emptyFrameRate(page);
    await page.goto(`#/bubbles/random?seed=bench${round}`);
    await page.locator('.theatre[data-ready="true"]').waitFor();
    await page.keyboard.press('g');
    await page.locator('[data-coach="auto"]').filter({ hasNotText: 'Thinking' }).waitFor();
    shares.push((100 * (await frameRate(page))) / empty);
  }
  report("Frame rate in automatic play, against an empty page's", median(shares), '%', { atLeast: 90 });
});
