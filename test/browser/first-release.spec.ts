// All that the first release stored in a browser opens as it did there.
import { archivedPath } from '../engines/archived.ts';
import { THAT_DAY, useFirstReleaseBrowser } from './first-release.ts';
import { button, expect, link, openGame, pauseMenu, savedRuns, test } from './fixtures.ts';

test.use({ timezoneId: 'UTC' });

/** By address: the title, and the id under which the run was saved. */
const UNFINISHED = {
  'blocks/marathon': ['Marathon', 'mtjs24m9vkx5bdrn'],
  'blocks/ultra?rows=IIII....../IIII......&queue=JJO': ['All clear', 'kzu2mkbtv9jc7cn3'],
  'zap/gauntlet?seed=pinned': ['Gauntlet', '9jz57s4g8f6e9xe6'],
  'zap/baby-zap?day=2026-12-26': ['Daily, Dec 26', 'bxk869e5zcdhhczb'],
  'dash/level?builtin=first-steps': ['1. First Steps', 'amnkwyfq2uamru4y'],
  'bubbles/level?builtin=heart': ['Heart', 'vs92fx85s8yp687v'],
  'pepse/roam': ['Roam', 'u3b5bu6u76ymnykt'],
  'zap/baby-q?run=7nh8zmkrtqm25dfg': ['Second try', '7nh8zmkrtqm25dfg'],
  'zap/baby-q?run=s4fgsfq4pqypqxbx': ['Against Grace', 's4fgsfq4pqypqxbx'],
};

const WAYS_IN = {
  database: ({ context, baseURL }) => useFirstReleaseBrowser(context, baseURL),
  async export({ context, page }) {
    await context.clock.setFixedTime(THAT_DAY);
    await page.goto('#/settings');
    await page.locator('input[type=file]').setInputFiles(archivedPath('device.1.played.json'));
    await expect(page.getByText(/^Imported 13 replays/)).toBeVisible();
  },
};

for (const [name, bringIn] of Object.entries(WAYS_IN)) {
  test(`the first release's ${name} has the same bests, stars, levels, boards and saves`, async ({
    context,
    page,
    baseURL,
  }) => {
    // Its account is on a server that is gone.
    await context.route('**/api/**', (route) => route.abort());
    await bringIn({ context, page, baseURL });
    await page.goto('#/blocks');
    await expect(page.locator('.mode', { hasText: 'Classic' }).locator('.mode-best')).toHaveText('200');
    await page.goto('#/dash');
    await expect(page.getByRole('link', { name: /Soft Landing.*3 of 3 stars/ })).toBeVisible();
    await link(page, 'All levels').click();
    await expect(page.getByRole('button', { name: /My fence/ })).toBeVisible();
    await page.goto('#/ranks/blocks.classic?where=device');
    await expect(page.locator('tbody tr')).toHaveText([/1Ada.*200/, /2Ada.*180/]);
    await page.goto('#/replays');
    await expect(page.locator('.replay-row')).toHaveCount(13);

    for (const [address, [title, id]] of Object.entries(UNFINISHED)) {
      await page.goto('#/');
      await openGame(page, address);
      await expect(pauseMenu(page)).toBeVisible();
      await expect(page.locator('.top-bar h1 bdi')).toHaveText(title);
      const before = (await savedRuns(page)).find((run) => run.id === id);
      await button(page, 'Resume').click();
      await page.keyboard.press(address.startsWith('dash') ? '1' : 'Space');
      await expect
        .poll(async () => (await savedRuns(page)).find((run) => run.id === id).inputCount)
        .toBeGreaterThan(before.inputCount);
      expect((await savedRuns(page)).find((run) => run.id === id)).toMatchObject({
        slot: before.slot,
        contest: before.contest,
      });
    }
    expect(await savedRuns(page)).toHaveLength(13);
  });
}
