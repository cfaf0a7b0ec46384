import { readFileSync } from 'node:fs';
import { button, expect, fileOf, test } from './fixtures.ts';

test('a file that is not in Unicode is shown in the encoding that the player chooses, and then imported', async ({
  page,
}) => {
  await page.goto('#/ranks/blocks.classic?where=device');
  const file = fileOf(readFileSync('test/inputs/rank-cp949.txt'), 'rank.txt');
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByLabel('Encoding', { exact: true }).selectOption('euc-kr');
  await expect(page.getByRole('dialog')).toContainText('김하늘 1200');
  await button(page, 'Open').click();
  await expect(page.locator('.rank-table tbody tr')).toHaveText([/김하늘/, /이바다/, /똠방/]);
});
