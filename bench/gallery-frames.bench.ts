// A full page of the gallery, scrolled up and down at a phone's size.
import { levelFile } from '../src/formats/level-file.ts';
import { CAMPAIGN as BUBBLES } from '../src/games/bubbles/levels/campaign.ts';
import { CAMPAIGN as DASH } from '../src/games/dash/levels/campaign.ts';
import { community } from '../test/community/client.ts';
import { clientAt } from '../test/rankings/client.ts';
import { emptyFrameRate, frameRate, withArcade } from './browser.ts';
import { median, report } from './measure.ts';

const EACH_GAME = 12;

await withArcade(async (page) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/');
  const api = community(clientAt(page.url().split('#')[0]));
  const maker = await api.join('Maker');
  const bubbles = BUBBLES.flatMap(({ levels }) => levels).slice(-EACH_GAME);
  const dash = DASH.flatMap(({ levels }) => levels).slice(-EACH_GAME);
  for (const [index, { id, level, seed }] of bubbles.entries()) {
    await api.publish(maker, levelFile('bubbles', id, level, seed));
    await api.publish(maker, levelFile('dash', dash[index].id, dash[index].level));
  }
  const rates: number[] = [];
  for (let round = 0; round < 3; round++) {
    const empty = await emptyFrameRate(page);
    await page.goto('#/gallery');
    await page
      .locator('.gallery-card')
      .nth(2 * EACH_GAME - 1)
      .waitFor();
    await page.evaluate(`requestAnimationFrame(function scroll(now) {
      scrollTo(0, (0.5 - Math.cos(now / 400) / 2) * (document.body.scrollHeight - innerHeight));
      requestAnimationFrame(scroll);
    })`);
    rates.push((await frameRate(page)) / empty);
  }
  report('Frame rate while scrolling, against an empty page', median(rates), '×', { atLeast: 0.9 });
});
