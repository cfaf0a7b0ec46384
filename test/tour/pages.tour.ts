import { newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { manifests } from '../../src/manifests.ts';
import { button, link, openGame, watchReplay } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

const painted = (page, count) =>
  page.waitForFunction((wanted) => document.querySelectorAll('.poster canvas[width]').length >= wanted, count);

tour('pages', async ({ page, snap }) => {
  await page.goto('#/');
  await painted(page, manifests.filter(({ sharesCardOf }) => !sharesCardOf).length);
  await snap('home', { fullPage: true });
  for (const { id, title } of manifests) {
    await page.goto(`#/${id}`);
    await page.getByRole('heading', { name: title, level: 1 }).waitFor();
    await painted(page, 1);
    await snap(`page-${id}`, { fullPage: true });
  }
  await page.goto('#/designers');
  await link(page, 'Design for Beat').waitFor();
  await snap('designers', { fullPage: true });
  await page.goto('#/settings?game=blocks');
  await button(page, 'Restore defaults').waitFor();
  await snap('settings', { fullPage: true });
  await page.goto('#/replays');
  await page.getByText('No replays yet').waitFor();
  await snap('replays-empty');

  await openGame(page, 'zap/baby-zap?seed=tour');
  await button(page, 'Rest +9%').click();
  await button(page, 'Pause').click();
  await snap('pause');
  const run = newRun('zap', { mode: 'gauntlet' }, 'tour');
  playByCoach(run);
  await watchReplay(page, run.replay());
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill('13');
  await snap('viewer');
  await link(page, 'Back').click();
  await painted(page, 2);
  await snap('replays');
});
