import { always, bots } from '../bots.ts';
import { recade } from '../cli.ts';
import { answer, test } from './community.ts';
import { button, expect, link } from './fixtures.ts';

const publish = ({ data }, name, ...words) =>
  expect(recade(['arena', ...words, '--games', '2', '--timeout', '60', '--publish', name, '--data', data]).status).toBe(
    0,
  );

test("a ladder leads to each game's replay and back, and the host removes it", async ({ page, arcade }) => {
  await page.goto('#/ranks');
  await link(page, 'Ladders of bots').click();
  await expect(page.getByText('No bots have competed yet')).toBeVisible();

  publish(arcade, '李雷 1', 'zap', '--mode', 'baby-zap', ...bots('python3 examples/bot.py', 'echo "<b>x</b>"'));
  await page.reload();
  await link(page, '李雷 1').click();
  await page.getByRole('button', { name: /^2 echo "<b>x<\/b>".*2 forfeits/ }).click();
  await expect(page.getByText('The bot printed "<b>x</b>"')).toBeVisible();
  await page.getByRole('button', { name: /^1 patient.* to / }).click();
  await page.getByRole('link', { name: /arena-2/ }).click();
  await expect(page.getByRole('heading', { name: /Zap replay.*patient/ })).toBeVisible();
  await page.reload();
  await link(page, 'Back').click();
  await page.getByRole('link', { name: /arena-1/ }).click();
  await link(page, 'Review').click();
  await expect(page.locator('.review')).toBeVisible();

  await page.goto(arcade.hostLink());
  await button(page, 'Remove the ladder 李雷 1').click();
  await answer(page, 'Remove the ladder');
  await expect(page.getByText('No ladder has been published.')).toBeVisible();
  await page.goto('#/ladder/李雷 1');
  await expect(page.getByRole('alert')).toHaveText('There is no ladder named "李雷 1".');
});

test("a ladder's match can be watched, and a seat of it reviewed", async ({ page, arcade }) => {
  publish(arcade, 'duel-1', 'blocks', '--mode', 'versus', ...bots(always({ inputs: ['drop'] }), 'coach:1'));
  await page.goto('#/ladder/duel-1');
  await page.getByRole('button', { name: /Won 2 of 2 100% 34% to 100%/ }).click();
  await page
    .getByRole('link', { name: /^Won against/ })
    .first()
    .click();
  await button(page, 'Results and reviews').click();
  await page.getByRole('dialog').getByRole('link').first().click();
  await expect(page.locator('.review')).toBeVisible();
});
