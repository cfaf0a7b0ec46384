import { writeFileSync } from 'node:fs';
import { newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { button, downloadFrom, expect, fileOf, link, savedRuns, stat, test, watchReplay } from './fixtures.ts';

const run = newRun('zap', { mode: 'baby-zap' }, '<b>seed</b>');
playByCoach(run);
const replay = run.replay();
const text = JSON.stringify(replay, null, 4);
const length = replay.inputs.length;

test('the viewer plays, pauses, steps, scrubs and changes speed', async ({ page }) => {
  await watchReplay(page, replay);
  await expect(stat(page, 'Moves')).not.toHaveText('0');
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill('12');
  await expect(stat(page, 'Moves')).toHaveText('12');
  await button(page, 'Step back').click();
  await expect(stat(page, 'Moves')).toHaveText('11');
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowRight');
  await expect(stat(page, 'Moves')).toHaveText('13');
  for (const speed of [1, 2, 4]) await button(page, `Speed: ${speed}×`).click();
  await page.keyboard.press('Space');
  await expect(stat(page, 'Moves')).toHaveText(String(length));
  await expect(page.locator('.viewer-ending')).toHaveText(run.status().reason);
  await page.reload();
  await expect(page.getByRole('slider')).toHaveAttribute('max', String(length));
});

test('a dropped file opens however it was saved, is kept once, downloads whole and can be deleted', async ({
  page,
}) => {
  await page.goto('#/replays');
  await expect(page.getByText('No replays yet')).toBeVisible();
  const bytes = [...Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')];
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], 'run.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  await expect(page.getByRole('slider')).toHaveAttribute('max', String(length));
  await watchReplay(page, text);
  await link(page, 'Back').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  expect(JSON.parse((await downloadFrom(button(page, 'Download'))).text)).toEqual(replay);
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No replays yet')).toBeVisible();
  await page.goto('#/zap');
  await expect(page.getByText('No best yet')).toHaveCount(4);
});

test('a bad file gets a message that names the cause, and harms nothing', async ({ page }) => {
  await watchReplay(page, replay);
  await link(page, 'Back').click();
  const before = await savedRuns(page);
  for (const [content, cause] of [
    [text.slice(0, 300), 'cut off'],
    [{ ...replay, claim: { outcome: 'won', score: 1 } }, 'claims the score 1'],

    ['['.repeat(100_000), 'nested'],
    [{ ...replay, version: 2 }, 'Update Recade'],
    [{ ...replay, game: '<b>x</b>' }, 'no game named "<b>x</b>"'],
  ]) {
    await page.locator('input[type=file]').setInputFiles(fileOf(content));
    await expect(page.getByRole('alert')).toContainText(cause);
    await button(page, 'Dismiss').click();
  }
  writeFileSync(test.info().outputPath('big.json'), Buffer.alloc(33 * 2 ** 20));
  await page.locator('input[type=file]').setInputFiles(test.info().outputPath('big.json'));
  await expect(page.getByRole('alert')).toContainText('32 MiB');
  expect(await savedRuns(page)).toEqual(before);
});
