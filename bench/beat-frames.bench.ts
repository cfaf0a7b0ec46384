import type { Page } from '@playwright/test';
import { CAMPAIGN_LEVELS } from '../src/games/beat/levels/campaign.ts';
import { emptyFrameRate, frameRate, openGame, startCoach, withArcade } from './browser.ts';
import { median, report } from './measure.ts';

const EDITS = 8;
/** A frame that takes half as long again as it should has missed its turn. */
const LATE_MS = 25;

/** Draws or erases a spike at the cursor, and watches the frames until the proof of the new level is shown. */
function timeEdit(page: Page): Promise<{ ms: number; late: number }> {
  return page.evaluate(async (lateMs) => {
    let last = await new Promise(requestAnimationFrame);
    const started = performance.now();
    let late = 0;
    document.querySelector<HTMLElement>('.beat-grid button')?.click();
    do {
      const now = await new Promise(requestAnimationFrame);
      if (now - last > lateMs) late++;
      last = now;
    } while (document.querySelector('.beat-proof[aria-busy="true"]'));
    return { ms: performance.now() - started, late };
  }, LATE_MS);
}

await withArcade(async (page) => {
  const edits: { ms: number; late: number }[][] = [];
  for (const { id } of CAMPAIGN_LEVELS) {
    await page.goto('about:blank');
    await page.goto(`#/beat/designer?builtin=${id}`);
    await page.locator('.beat-proof[aria-busy="false"] .badge').waitFor();
    await page.locator('.beat-grid button').focus();
    // A spike high above the first tile is in nobody's way, so the whole level must be searched.
    for (let row = 0; row < 6; row++) await page.keyboard.press('ArrowUp');
    await page.waitForTimeout(500);
    edits.push([]);
    for (let edit = 0; edit < EDITS; edit++) edits[edits.length - 1].push(await timeEdit(page));
  }
  const slowest = Math.max(...edits.map((ofLevel) => median(ofLevel.map(({ ms }) => ms))));
  report('From an edit to the proof: median in the slowest built-in level', slowest, ' ms', { atMost: 200 });
  const late = edits.flat().reduce((sum, edit) => sum + edit.late, 0);
  report(`Late frames in those ${edits.flat().length} edits`, late, '', { atMost: 0 });

  const empty = await emptyFrameRate(page);
  // The phrase with the most on screen: spikes along the floor and the ceiling, in the ship.
  await openGame(page, '#/beat/level?builtin=lift-off&practice=10');
  await startCoach(page);
  await page.waitForTimeout(4000);
  report(
    'Frame rate in the busiest phrase, with music, against an empty page',
    (await frameRate(page, 10)) / empty,
    '×',
    {
      atLeast: 0.95,
    },
  );
});
