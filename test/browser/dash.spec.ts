import { levelFile, packLevel } from '../../src/formats/level-file.ts';
import { drawLevel } from '../../src/games/dash/rules/random-level.ts';
import { findShortestPlay } from '../../src/games/dash/rules/shortest.ts';
import { violationsIn } from './access.ts';
import {
  button,
  endScreen,
  expect,
  gameReady,
  link,
  openGame,
  PHONE,
  reloadWhenStored,
  stat,
  test,
} from './fixtures.ts';

const narration = (page) => page.locator('.dash-hud > [role=status]');

test('a level is won with three stars by keyboard, and the campaign keeps them', async ({ page }) => {
  await openGame(page, 'dash/level?builtin=soft-landing');
  await page.keyboard.press('0');
  await expect(narration(page)).toContainText(
    'Rest only below 3. Tile 0 of 8. Energy 8. 1 lands on the spike at tile 1.',
  );
  expect(await violationsIn(page)).toEqual([]);
  await page.keyboard.type('331001');
  await expect(endScreen(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('14. Short Approach')).toBeVisible();
  await page.goto('#/dash');
  await reloadWhenStored(page);
  await expect(page.getByRole('link', { name: /Soft Landing.*3 of 3 stars/ })).toBeVisible();
  await expect(page.getByText('3 / 90')).toBeVisible();
});

test('a crash can be undone, a hint follows the position, and automatic play earns no stars', async ({ page }) => {
  await openGame(page, 'dash/level?builtin=savings');
  await page.keyboard.type('31');
  await expect(endScreen(page)).toContainText('Move 2 lands on the spike at tile 4.');
  await page.keyboard.press('u');
  await expect(stat(page, 'Energy')).toHaveText('11');
  await page.keyboard.press('h');
  await expect(page.getByText('The level can no longer be won from here.')).toBeVisible();
  await page.keyboard.press('r');
  await expect(stat(page, 'Moves')).toHaveText('0');
  await page.keyboard.press('h');
  await expect(page.getByText('Hop 1, into the teleport. The finish is 5 moves away, on par.')).toBeVisible();
  await page.keyboard.press('g');
  await expect(endScreen(page)).toContainText('in 5 moves');
  await expect(endScreen(page).getByRole('img', { name: /stars/ })).toBeHidden();
  await link(page, 'Leave').click();
  await expect(page.getByText('0 / 90')).toBeVisible();
});

test('a restart keeps the random level, and a win leads to a new one', async ({ page }) => {
  const ahead = page.getByText(/^Ahead:/);
  await openGame(page, 'dash/random');
  const level = await ahead.textContent();
  await page.getByRole('button', { name: /^Hop 1:/ }).click();
  await expect(stat(page, 'Moves')).toHaveText('1');
  await page.keyboard.press('r');
  await expect(stat(page, 'Moves')).toHaveText('0');
  await expect(ahead).toHaveText(level);

  await page.goto('#/dash/random?seed=hello');
  await expect(ahead).not.toHaveText(level);
  await gameReady(page);
  await page.keyboard.type(findShortestPlay(drawLevel('hello')));
  await link(page, 'New level').click();
  await expect(stat(page, 'Moves')).toHaveText('0');
});

test('a linked level that is over at once says why, and a cut-off link gets a readable error', async ({ page }) => {
  const code = packLevel(levelFile('dash', 'Doomed', { tiles: '^_' }));
  await openGame(page, `dash/level?code=${code}`);
  await expect(endScreen(page)).toContainText('The level starts on a spike.');
  await page.goto(`#/dash/level?code=${code.slice(0, -9)}`);
  await expect(page.getByRole('alert')).toContainText('This link is cut off');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('tapping tiles and buttons wins', async ({ page }) => {
    await openGame(page, 'dash/level');
    // The seven tiles of the first level lie in the middle of the screen.
    await page.touchscreen.tap(195, 500);
    await expect(narration(page)).toContainText('Tile 3 of 6');
    await button(page, 'Hop 3: lands on the finish').tap();
    await link(page, 'Next level').tap();
    await gameReady(page);
    await expect(narration(page)).toContainText('Tile 0 of 9');
  });
});
