import type { Page } from '@playwright/test';
import { emptyFrameRate, frameRate, metricsOf, withArcade } from './browser.ts';
import { mean, report } from './measure.ts';

const FRAMES = 240;

/** Plays eight pieces in four seconds, and gives the share of frames that came half a frame late or more. */
function lateShare(page: Page, frameMilliseconds: number): Promise<number> {
  return page.evaluate(
    async ([onTime, frames]) => {
      const keys = ['ArrowLeft', 'KeyX', 'Space', 'ArrowRight', 'ArrowRight', 'Space'];
      let [last, late] = [await new Promise(requestAnimationFrame), 0];
      for (let frame = 0; frame < frames; frame++) {
        const code = keys[(frame / 10) % keys.length];
        if (code) for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
        const now = await new Promise(requestAnimationFrame);
        late += Number(now - last > 1.5 * onTime);
        last = now;
      }
      return (100 * late) / frames;
    },
    [frameMilliseconds, FRAMES],
  );
}

await withArcade(async (page) => {
  const empty = await emptyFrameRate(page);
  await page.goto('#/blocks/marathon?seed=bench');
  await page.locator('.game-display[data-ready="true"]').waitFor();
  const metric = await metricsOf(page);
  const busySeconds = (): Promise<number> => metric('TaskDuration');
  const late: number[][] = [[], []];
  const busy: number[][] = [[], []];
  // The first round of each only warms up.
  for (let round = 0; round < 8; round++) {
    await page.keyboard.press('r');
    if (round % 2) {
      await page.keyboard.press('h');
      await page.locator('[data-coach="hint"]').waitFor();
    }
    const before = await busySeconds();
    const share = await lateShare(page, 1000 / empty);
    if (round < 2) continue;
    late[round % 2].push(share);
    busy[round % 2].push((100 * empty * ((await busySeconds()) - before)) / FRAMES);
  }
  report('Share of a frame that the main thread works, without the coach', mean(busy[0]), '%');
  report('The same with the hint on', mean(busy[1]), '%');
  report('Late frames in play without the coach', mean(late[0]), '%');
  report('Late frames in the same play with the hint on', mean(late[1]), '%', { atMost: mean(late[0]) + 1 });
  await page.keyboard.press('r');
  await page.keyboard.press('g');
  report("Frame rate in automatic play, against an empty page's", (100 * (await frameRate(page))) / empty, '%');
});
