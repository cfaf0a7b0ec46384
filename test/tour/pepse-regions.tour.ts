import { parseConfig } from '../../src/games/pepse/rules/config.ts';
import { landOf } from '../../src/games/pepse/screen/scenery/land.ts';
import { advise, newRun } from '../../src/index.ts';
import { button, endScreen, expect, link, openHeldGame, runFrames, test } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

const SEED = 'tour';
const { geography } = landOf(parseConfig({}), SEED);

async function open(page, address) {
  await page.goto('about:blank');
  await openHeldGame(page, address);
}

/** Presses the key as the coach would, until `isThere`. */
async function ride(page, start, isThere) {
  const run = newRun('pepse', { mode: 'expedition', start }, SEED);
  for (const input of ['+dive', '-dive']) run.apply(input);
  await page.keyboard.press('Space');
  while (!isThere(run.view())) {
    const { inputs, wait } = advise(run.view());
    for (const input of inputs) {
      run.apply(input);
      await page.keyboard[input === '+dive' ? 'down' : 'up']('Space');
    }
    run.tick(wait);
    await runFrames(page, 2, 20);
  }
  await page.keyboard.up('Space');
}

async function asOneWhoKnowsTheControls(page) {
  await page.addInitScript(() => {
    if (location.protocol === 'about:') return;
    for (const subject of ['pepse', 'pepse.expedition']) {
      for (const device of ['keyboard', 'touch']) localStorage.setItem(`recade.${subject}.learnt-${device}`, 'true');
    }
  });
}

tour('Pepse regions', async ({ page, snap }) => {
  test.slow();
  await asOneWhoKnowsTheControls(page);
  for (let stretch = 0; stretch < 6; stretch++) {
    const { region, column } = geography.landmarkOf(stretch);
    const site = 400 * stretch;
    await open(page, `pepse/expedition?seed=${SEED}&start=${site - 110}`);
    await ride(page, site - 110, ({ avatar }) => avatar.x > (site - 14) * 30);
    await snap(`pepse-${region}-day`);
    await open(page, `pepse/roam?seed=${SEED}&start=${column - 4}&dayLength=10`);
    await runFrames(page, 44, 10);
    await snap(`pepse-${region}-night`);
  }
  await page.goto('#/pepse/journal');
  await expect(page.locator('.pepse-find')).toHaveCount(6);
  await runFrames(page, 2);
  await snap('pepse-journal', { fullPage: true });
});

tour('Pepse expedition', async ({ page, snap }) => {
  test.slow();
  await open(page, `pepse/expedition?seed=${SEED}`);
  await page.getByRole('list', { name: 'Goals' }).waitFor();
  await snap('pepse-expedition-start');
  await ride(page, 0, ({ perfects }) => perfects === 2);
  await snap('pepse-expedition');
  await button(page, 'Picture mode').click();
  await page.getByLabel('Hour').fill('17.5');
  await runFrames(page, 12, 10);
  await snap('pepse-picture');
  await button(page, 'Close').click();
  await button(page, 'Resume').click();
  const lead = page.locator('[data-stat="lead"] .digits');
  while (Number(await lead.textContent()) > 20) await runFrames(page, 5, 10);
  await snap('pepse-expedition-dusk');
  while (Number(await lead.textContent()) > 0) await runFrames(page, 5, 10);
  await runFrames(page, 16, 10);
  await endScreen(page).waitFor();
  await snap('pepse-expedition-end');
  await button(page, 'Review').click();
  await link(page, 'Try from here').waitFor();
  await page.locator('.review-board [data-ready="true"]').last().waitFor();
  await runFrames(page, 5, 10);
  await snap('pepse-expedition-review', { fullPage: true });
  await page.goto('#/pepse');
  await page.getByText('Expedition goals').waitFor();
  await runFrames(page, 2);
  await snap('pepse-page', { fullPage: true });
});
