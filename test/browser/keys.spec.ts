// Other keyboards than the one that the defaults were written on.
import { button, expect, openGame, stat, test } from './fixtures.ts';

const dispatchKey = (page, init) =>
  page.evaluate((fields) => {
    for (const type of ['keydown', 'keyup'])
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...fields, bubbles: true, cancelable: true }));
  }, init);

const binding = (page, key, action) => button(page, `Remove ${key} from ${action}`);

test.describe('where the browser does not tell the layout, as over plain http', () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.keyboard));

  test('one key shows a QWERTZ keyboard, and that is remembered', async ({ page }) => {
    await page.goto('#/settings?game=blocks');
    await expect(binding(page, 'Z', 'Turn left')).toBeVisible();
    await dispatchKey(page, { code: 'KeyY', key: 'z' });
    await page.reload();
    await expect(binding(page, 'Y', 'Turn left')).toBeVisible();
    await button(page, 'Add a key for Hold').click();
    await dispatchKey(page, { code: 'Semicolon', key: 'ö' });
    await expect(binding(page, 'Ö', 'Hold')).toBeVisible();
  });

  test.describe('in German', () => {
    test.use({ locale: 'de-DE' });

    test('QWERTZ is expected until a key shows otherwise', async ({ page }) => {
      await page.goto('#/settings?game=blocks');
      await expect(binding(page, 'Y', 'Turn left')).toBeVisible();
      await dispatchKey(page, { code: 'KeyY', key: 'y' });
      await expect(binding(page, 'Z', 'Turn left')).toBeVisible();
    });
  });
});

test('Shift that comes without a code can be bound, and plays', async ({ page }) => {
  await page.goto('#/settings?game=zap');
  await button(page, 'Add a key for Rest').click();
  await dispatchKey(page, { key: 'Shift' });
  await expect(binding(page, 'Right Shift', 'Rest')).toBeVisible();
  await openGame(page, 'zap/baby-q');
  for (const key of ['Shift', 'Shift', ' ']) await dispatchKey(page, { key });
  await expect(stat(page, 'Moves')).toHaveText('3');
});

test('a key of the number pad does what its twin does, unless it is bound itself', async ({ page }) => {
  await openGame(page, 'zap/baby-q');
  await dispatchKey(page, { code: 'Numpad8', key: 'ArrowUp' });
  await expect(page.locator('[data-cell="2,1"]')).toBeFocused();
  await page.goto('#/settings?game=zap');
  await button(page, 'Add a key for Rest').click();
  await dispatchKey(page, { code: 'Numpad8', key: 'ArrowUp' });
  await expect(binding(page, 'Num 8', 'Rest')).toBeVisible();
  await openGame(page, 'zap/baby-q');
  await dispatchKey(page, { code: 'Numpad8', key: 'ArrowUp' });
  await expect(stat(page, 'Moves')).toHaveText('1');
});

test('Enter on Cancel binds nothing, and Enter can be bound all the same', async ({ page }) => {
  await page.goto('#/settings?game=blocks');
  await button(page, 'Add a key for Hold').click();
  await button(page, 'Cancel').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(binding(page, 'Enter', 'Hold')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(binding(page, 'Enter', 'Hold')).toBeVisible();
});
