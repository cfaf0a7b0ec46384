// The shared designer kit, through Dash's designer.
import { violationsIn } from './access.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  fileOf,
  fingersOn,
  gameReady,
  link,
  PHONE,
  reloadWhenStored,
  stat,
  test,
} from './fixtures.ts';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const tiles = (page) => box(page, 'Level string');
const tile = (page, index) => page.locator(`[data-tile="${index}"]`);
const proof = (page) => page.getByRole('region', { name: 'Proof' });
const answer = (page, name) => button(page.getByRole('dialog'), name).click();

async function middleOf(page, index) {
  const { x, y, width, height } = await tile(page, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function nameIt(page, name) {
  await box(page, 'Name').fill(name);
  await answer(page, 'Save');
}

test.beforeEach(({ page }) => page.goto('#/dash/designer'));

test('a drawn level is proved, and its link opens in a clean browser', async ({ page, browser }) => {
  await box(page, 'Length').fill('10');
  await box(page, 'Length').press('Enter');
  const [from, to] = [await middleOf(page, 3), await middleOf(page, 5)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expect(proof(page)).toContainText('No play gets beyond tile 2');
  await button(page, 'Teleport').click();
  await tile(page, 2).click();
  await expect(tiles(page)).toHaveValue('__*^^^____');
  await expect(proof(page)).toContainText(/WinnablePar 2Winning plays8Best route23/);
  expect(await violationsIn(page)).toEqual([]);

  await box(page, 'Check a play').fill('13');
  await expect(page.getByText('Move 2 (3) lands on the spike at tile 4.')).toBeVisible();
  await expect(page.locator('.dash-preview')).toHaveAttribute('data-position', '2');

  await button(page, 'Share').click();
  const address = await box(page, 'Link').inputValue();
  await page.goto('#/');
  const stranger = await (await browser.newContext()).newPage();
  await stranger.goto(address);
  await gameReady(stranger);
  await stranger.keyboard.type('23');
  await expect(endScreen(stranger).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await link(stranger, 'Edit this level').click();
  await expect(tiles(stranger)).toHaveValue('__*^^^____');
  await stranger.context().close();
});

test('a draft and its history outlast a play-test, and each tab keeps its own over a reload', async ({
  page,
  context,
}) => {
  await tiles(page).fill('"_^^_"\n');
  await tile(page, 1).click({ button: 'right' });
  await link(page, 'Play').click();
  await stat(page, 'Moves').waitFor();
  await page.keyboard.press('3');
  await link(page, 'Back to the designer').click();
  await expect(tiles(page)).toHaveValue('__^_');
  await page.keyboard.press('Control+z');
  await expect(tiles(page)).toHaveValue('_^^_');
  await button(page, 'Redo').click();
  await tiles(page).fill('__x');
  await expect(page.getByRole('alert')).toContainText('"x" at tile 2');

  const other = await context.newPage();
  await other.goto('#/dash/designer');
  await expect(tiles(other)).toHaveValue('__^_');
  await tiles(other).fill('_*^^^_');
  await expect(proof(other)).toContainText('Winning plays1');
  await other.close();
  await page.reload();
  await expect(tiles(page)).toHaveValue('__^_');
});

test('saving asks for names, and never overwrites unasked', async ({ page }) => {
  await button(page, 'Load').click();
  await expect(page.getByText('No saved levels')).toBeVisible();
  await answer(page, 'Cancel');
  await tiles(page).fill('_^_');
  await button(page, 'Save').click();
  await nameIt(page, '  ');
  await expect(page.getByText('A level needs a name.')).toBeVisible();
  await nameIt(page, 'Wormhole');
  await expect(page.getByText('is a built-in level')).toBeVisible();
  await nameIt(page, ' __proto__ ');
  await expect(page.getByText('Saved “__proto__”.')).toBeVisible();

  await tiles(page).fill('_^^_');
  await button(page, 'Save').click();
  await answer(page, 'Save as');
  await nameIt(page, '__proto__');
  await answer(page, 'Another name');
  await nameIt(page, '泡');
  await expect(page.getByText('Saved “泡”.')).toBeVisible();
  await button(page, 'Reset').click();
  await answer(page, 'Reset');
  await button(page, 'Load').click();
  await page.getByRole('button', { name: /^__proto__/ }).click();
  await answer(page, 'Discard');
  await expect(tiles(page)).toHaveValue('_^_');

  await page.goto('#/dash/levels');
  await reloadWhenStored(page);
  await expect(button(page, 'Edit')).toBeDisabled();
  await page.getByRole('button', { name: /^泡/ }).click();
  await link(page, 'Edit').click();
  await expect(tiles(page)).toHaveValue('_^^_');
});

test('an exported file imports again, and a damaged one changes nothing', async ({ page }) => {
  await page.goto('#/dash/designer?builtin=bait');
  await expect(page.getByRole('heading', { name: /Bait/ })).toBeVisible();
  const { text, name } = await downloadFrom(button(page, 'Export'));
  expect(name).toBe('dash-bait.level.json');
  await button(page, 'New').click();
  await page.locator('input[type=file]').setInputFiles(fileOf(text.slice(0, 90)));
  await expect(page.getByText('The level is cut off before its end.')).toBeVisible();
  await expect(tiles(page)).toHaveValue('_'.repeat(20));
  await page.locator('input[type=file]').setInputFiles(fileOf(text));
  await expect(tiles(page)).toHaveValue(JSON.parse(text).level.tiles);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints a stroke that is undone as one, and a tap without a tool advances a tile', async ({ page }) => {
    await tiles(page).fill('______');
    await tile(page, 1).scrollIntoViewIfNeeded();
    const fingers = await fingersOn(page);
    await fingers.down(await middleOf(page, 1));
    await fingers.move(await middleOf(page, 2));
    await fingers.move(await middleOf(page, 4));
    await fingers.up();
    await expect(tiles(page)).toHaveValue('_^^^^_');
    await button(page, 'Undo').click();
    await button(page, 'Spike').click();
    await tile(page, 2).tap();
    await tile(page, 2).tap();
    await expect(tiles(page)).toHaveValue('__*___');
  });
});

test('a draft that was never saved can be opened after an import, beside the draft of this tab', async ({
  page,
  browser,
  baseURL,
}) => {
  const elsewhere = await browser.newPage({ baseURL });
  await elsewhere.goto('#/dash/designer');
  await tiles(elsewhere).fill('__^^__');
  await elsewhere.goto('#/settings');
  const { path } = await downloadFrom(button(elsewhere, 'Export everything'));

  await tiles(page).fill('_^_^_');
  await page.goto('#/settings');
  await expect(button(page, 'Export everything')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(path);
  await expect(page.locator('.toast')).toContainText('Imported');
  await elsewhere.close();
  await page.goto('#/dash/designer');
  await expect(tiles(page)).toHaveValue('_^_^_');
  const drafts = page.getByRole('region', { name: 'Drafts that were never saved' });
  await button(page, 'Load').click();
  await drafts.getByRole('button', { name: /^Untitled/ }).click();
  await page.getByRole('dialog', { name: 'Discard your changes?' }).getByRole('button', { name: 'Discard' }).click();
  await expect(tiles(page)).toHaveValue('__^^__');

  await tiles(page).fill('__^__');
  await button(page, 'Load').click();
  await button(drafts, 'Discard').click();
  await button(drafts, 'For good?').click();
  await expect(drafts).toBeHidden();
});
