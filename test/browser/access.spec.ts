import AxeBuilder from '@axe-core/playwright';
import { manifests } from '../../src/manifests.ts';
import { topOut } from './blocks.ts';
import { button, endScreen, expect, gameReady, link, openGame, openHeldGame, pauseMenu, test } from './fixtures.ts';

const ROOMY = { width: 900, height: 640 };
test.use({ viewport: ROOMY, reducedMotion: 'reduce' });

/** 320 pixels is the smallest phone, and a desktop at 400%. Only the row of boards is meant to scroll sideways. */
async function controlsCutOffWhenNarrow(page) {
  await page.setViewportSize({ width: 320, height: 568 });
  const cutOff = await page
    .locator(':is(a, button, input):not(.board-tabs *):visible')
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) =>
            control.getBoundingClientRect().right >
            (control.closest('.panel') ?? document.body).getBoundingClientRect().right + 1,
        )
        .map((control) => `${control.ariaLabel ?? control.textContent} is cut off`),
    );
  await page.setViewportSize(ROOMY);
  return cutOff;
}

async function expectAccessible(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  // Text that is still fading in has less contrast than it will have.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY) animation.finish();
  });
  // The arcade has no frames, so axe needs no second page to join their results in.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const serious = (await axe.analyze()).violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const faults = serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  expect.soft([...faults, ...(await controlsCutOffWhenNarrow(page))], page.url()).toEqual([]);
}

// The designers are checked in their own tests, with a level on them.
test('no text page has a serious accessibility fault, and they can be zoomed', async ({ page }) => {
  const games = manifests.map(({ id }) => id);
  for (const address of ['', ...games, 'bubbles/levels', 'blocks/versus', 'settings?game=blocks', 'ranks', 'nowhere']) {
    await page.goto(`#/${address}`);
    await expect(page.locator('.state-waiting')).toHaveCount(0);
    await expectAccessible(page);
  }
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /user-scalable|maximum-scale/);
});

test('no game has a serious accessibility fault, in play or paused', async ({ page }) => {
  for (const address of ['zap/gauntlet', 'blocks/sprint', 'bubbles/level', 'pepse/harvest']) {
    await openHeldGame(page, address);
    await expectAccessible(page);
  }
  await button(page, 'Pause').click();
  await expect(pauseMenu(page)).toBeVisible();
  await expectAccessible(page);
});

test('nor has what follows a run: its end screen, board, replay and review', async ({ page }) => {
  await openHeldGame(page, 'blocks/classic');
  await topOut(page);
  await expect(link(page, '#1 on this device')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Review').click();
  await expect(link(page, 'Try from here')).toBeVisible();
  await expectAccessible(page);
  await page.goto('#/ranks/blocks.classic');
  await page.getByRole('radio', { name: 'This device' }).check();
  await expect(link(page, 'Watch rank 1')).toBeVisible();
  await expectAccessible(page);
  await page.goto('#/replays');
  await expect(link(page, 'Watch')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Watch').click();
  await gameReady(page);
  await expectAccessible(page);
});

test('Dash is won through the accessibility tree alone', async ({ page }) => {
  await openGame(page, 'dash/level?builtin=soft-landing');
  await expect(page.getByText(/^Ahead:/)).toContainText('spike');
  for (const [index, move] of [...'331001'].entries()) {
    await page
      .getByRole('button', { name: move === '0' ? /^Rest:/ : new RegExp(`^Hop ${move}:`) })
      .dispatchEvent('click');
    if (index === 0)
      await expect(page.getByRole('status').filter({ hasText: 'Tile 3 of 8. Energy 5.' })).toBeAttached();
  }
  await expect(endScreen(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});
