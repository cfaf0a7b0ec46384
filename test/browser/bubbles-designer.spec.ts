import { frozenLevel, trimmed } from '../bubbles.ts';
import { violationsIn } from './access.ts';
import { button, expect, fileOf, fingersOn, gameReady, link, PHONE, reloadWhenStored, stat, test } from './fixtures.ts';

const cell = (page, number) => page.locator(`[data-cell="${number}"]`);
const proof = (page) => page.getByRole('region', { name: 'Proof' });
const answer = (page, name) => button(page.getByRole('dialog'), name).click();
const card = (page, name) => page.locator('.level-card').filter({ has: page.getByText(name, { exact: true }) });

/** The grid's letters in reading order, without the empty cells at the end. */
const expectGrid = (page, letters) =>
  expect
    .poll(async () =>
      trimmed([
        await page.locator('[data-cell]').evaluateAll((all) => all.map(({ dataset }) => dataset.kind).join('')),
      ]),
    )
    .toBe(letters);

async function middleOf(page, number) {
  const { x, y, width, height } = await cell(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function nameIt(page, name) {
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await answer(page, 'Save');
}

async function saveAs(page, name) {
  await button(page, 'Save').click();
  await answer(page, 'Save as');
  await nameIt(page, name);
}

/** On a busy machine any tap can last half a second. So timers of that length run only when a test says so. */
function holdLongPresses() {
  const { setTimeout: set, clearTimeout: clear } = window;
  const held = new Map();
  window.setTimeout = (callback, delay, ...rest) => {
    if (delay !== 500) return set(callback, delay, ...rest);
    const id = set(() => {});
    held.set(id, callback);
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  window.passHalfSecond = () => [...held].filter(([id, callback]) => held.delete(id) && !callback()).length;
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(holdLongPresses);
  await page.goto('#/bubbles/designer');
});

test('a drawn level is marked, solved, watched and play-tested', async ({ page }) => {
  await expect(page.locator('[data-cell]')).toHaveCount(104);
  await expect(page.locator('.palette-tool')).toHaveCount(13);
  await button(page, 'Red').click();
  await expect(page.locator('.palette-tool[aria-pressed="true"]')).toHaveText(['Red']);
  await button(page, 'Mirror').click();
  for (const number of [0, 5, 25]) await cell(page, number).click();
  await cell(page, 0).click({ button: 'right' });
  const drawn = `.....rr${'.'.repeat(18)}r......r`;
  await expectGrid(page, drawn);
  await expect(page.locator('[data-loose="true"]')).toHaveCount(2);
  await expect(proof(page)).toContainText(/Cleared in 1 shot.*2 bubbles will fall/);
  expect(await violationsIn(page)).toEqual([]);
  await button(page, 'Watch').click();
  await expect(page.locator('.bubbles-solution')).toHaveAttribute('data-outcome', 'won');
  await answer(page, 'Close');

  await link(page, 'Play').click();
  await gameReady(page);
  await expect(stat(page, 'Score')).toHaveText('2');
  await page.keyboard.press('Space');
  await link(page, 'Back to the designer').click();
  await expectGrid(page, drawn);

  await page.getByRole('textbox', { name: 'First shots' }).fill('g');
  await page.getByRole('textbox', { name: 'Shots', exact: true }).fill('1');
  await page.keyboard.press('Enter');
  await expect(proof(page)).toContainText('No solution found');
  await button(page, 'Reset').click();
  await answer(page, 'Cancel');
  await reloadWhenStored(page);
  await expectGrid(page, drawn);
  await button(page, 'Reset').click();
  await answer(page, 'Reset');
  await expectGrid(page, '');
  await link(page, 'Play').click();
  await expect(stat(page, 'Shots left')).toHaveText('1');
});

test('levels are named, overwritten, loaded, renamed and deleted', async ({ page }) => {
  await button(page, 'Load').click();
  await expect(page.getByText('No saved levels')).toBeVisible();
  await answer(page, 'Cancel');
  await cell(page, 0).click();
  await button(page, 'Save').click();
  await nameIt(page, '  ');
  await expect(page.getByText('A level needs a name.')).toBeVisible();
  await nameIt(page, 'Broken_Heart');
  await expect(page.getByText('is a built-in level')).toBeVisible();
  await nameIt(page, ' . ');
  await expect(page.getByText('Saved “.”.')).toBeVisible();
  await cell(page, 1).click();
  await button(page, 'Save').click();
  await answer(page, 'Overwrite');
  await cell(page, 2).click();
  await saveAs(page, '.');
  await answer(page, 'Another name');
  await nameIt(page, '/');
  await expect(page.getByText('Saved “/”.')).toBeVisible();
  await cell(page, 3).click();
  await saveAs(page, '\\');
  await expect(page.getByText('Saved “\\”.')).toBeVisible();
  await page.reload();
  for (const [name, letters] of [
    ['.', 'bb'],
    ['/', 'bbb'],
    ['\\', 'bbbb'],
  ]) {
    await button(page, 'Load').click();
    await card(page, name).click();
    await expectGrid(page, letters);
  }

  await link(page, 'Back').click();
  await link(page, 'All levels').click();
  for (const name of ['Play', 'Edit']) await expect(button(page, name)).toBeDisabled();
  await card(page, '\\').click();
  await button(page, 'Rename').click();
  await nameIt(page, '/');
  await expect(page.getByText('is already saved')).toBeVisible();
  await nameIt(page, '泡');
  await expect(card(page, '\\')).toHaveCount(0);
  await card(page, '/').click();
  await button(page, 'Delete').click();
  await answer(page, 'Delete');
  await expect(card(page, '/')).toHaveCount(0);
  await link(page, 'Open the designer').click();
  await expect(page.getByRole('heading', { name: /泡/ })).toBeVisible();
  await expectGrid(page, 'bbbb');
});

test('a built-in level is played or edited, and a failed save changes nothing', async ({ page }) => {
  await page.goto('#/bubbles/levels');
  await card(page, 'Heart').click();
  await link(page, 'Play').click();
  await expect(page).toHaveTitle(/Bubbles: Heart/);
  await page.goBack();
  await card(page, 'test').click();
  await link(page, 'Edit').click();
  await expect(cell(page, 13)).toHaveAttribute('data-kind', '@');
  await cell(page, 13).click();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Save').click();
  await nameIt(page, 'Mine');
  await expect(page.getByText('The level was not saved.')).toBeVisible();
  await expect(cell(page, 13)).toHaveAttribute('data-kind', 'b');
  await button(page, 'Load').press('Enter');
  await expect(page.getByText('No saved levels')).toBeVisible();
});

test('a Frozen Bubble set becomes one pack, and a damaged level names its line', async ({ page }) => {
  const hundred = Array.from({ length: 100 }, (_, index) =>
    frozenLevel(index === 1 ? '2 2 x 3 - - - -' : '2 2 3 3 - - - -'),
  );
  await page.locator('input[type=file]').setInputFiles(fileOf(`${hundred.join('\n\n')}\n`, 'levels'));
  await expect(page.getByText(/Line 12 of the Frozen Bubble set holds "x"/)).toBeVisible();
  await expect(page.getByText('Imported 99 levels as a pack.')).toBeVisible();
  await card(page, '2. Level 3').click();
  await link(page, 'Edit a copy').click();
  await expectGrid(page, 'bbgg');
  await page.goto('#/bubbles/levels');
  await expect(page.locator('.pack-card')).toHaveText(['levels0 of 99 levels won']);
  await expect(page.getByText('Design your first level')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('drags paint, taps advance, a long press empties, and nothing happens off the grid', async ({ page }) => {
    const fingers = await fingersOn(page);
    async function drag(from, to) {
      await page.evaluate(() => scrollTo(0, 0));
      await fingers.down(await middleOf(page, from));
      await fingers.move(await middleOf(page, to));
      await fingers.up();
    }
    async function hold(number, letters) {
      await fingers.down(await middleOf(page, number));
      await page.waitForFunction(() => window.passHalfSecond(), null, { polling: 50 });
      await fingers.up();
      await expectGrid(page, letters);
    }
    await drag(0, 7);
    await expectGrid(page, 'bbbbbbbb');
    await hold(1, 'b.bbbbbb');
    await button(page, 'Eraser').tap();
    await drag(7, 5);
    await expectGrid(page, 'b.bbb');
    await button(page, 'Undo').tap();
    await expectGrid(page, 'b.bbbbbb');
    await button(page, 'Redo').tap();

    await button(page, 'Eraser').tap();
    await drag(0, 4);
    for (const number of [1, 2, 3, 3]) await cell(page, number).tap();
    await expectGrid(page, 'b.gob');
    await hold(4, 'b.go');
    await button(page, 'Star').tap();
    const { x, y, width } = await cell(page, 12).boundingBox();
    await page.touchscreen.tap(x - width * 0.35, y + width / 2);
    await cell(page, 0).tap();
    await expectGrid(page, '*.go');
  });
});
