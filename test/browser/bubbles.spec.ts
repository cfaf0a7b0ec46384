import { aimAt, degreesOf, inputsOf, levelAddress } from './bubbles.ts';
import {
  button,
  endScreen,
  expect,
  fingersOn,
  link,
  openHeldGame,
  PHONE,
  plugGamepad,
  runFrames,
  stat,
  test,
} from './fixtures.ts';

const openLevel = (page, level) => openHeldGame(page, levelAddress(level));
const UP = { dx: 0, dy: 1 };

test('a click wins a level', async ({ page }) => {
  await openLevel(page, { rows: ['......bb', '.......@'] });
  await page.mouse.click(...(await aimAt(page, UP)));
  await expect(stat(page, 'Shots left')).toHaveText('999');
  await runFrames(page, 10, 10);
  await expect(endScreen(page)).toContainText(/You win!Cleared in 1 shot\..*Score 4/);
  await expect(endScreen(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});

test('keys aim and fire, a gamepad too, and a bubble past the line loses', async ({ page }) => {
  const pad = await plugGamepad(page);
  await openLevel(page, { rows: ['.....bb', '....ggg', '....oooo', '...bbbbb'], line: 4, queue: 'rr' });
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await runFrames(page, 6);
  await pad.press(1);
  await pad.press(0);
  await runFrames(page, 10, 10);
  await expect(endScreen(page)).toContainText(/Game over!A bubble stayed past the red line\..*Score 0/);
  expect((await inputsOf(page)).map(degreesOf)).toEqual([expect.closeTo(0.25, 1), 0]);
});

test('a hint gives its reason, automatic play wins, and the campaign goes on', async ({ page }) => {
  await openHeldGame(page, 'bubbles/level');
  await button(page, 'Hint').click();
  await expect(page.locator('[data-coach]')).toContainText(/burst \d|pair|park/i);
  await button(page, 'Automatic play').click();
  while (await button(page, 'Hint').isEnabled()) await runFrames(page, 5, 10);
  await expect(endScreen(page)).toContainText('Automatic play earns no records or stars.');
  const stars = endScreen(page).getByRole('img', { name: '3 of 3 stars', includeHidden: true });
  await expect(stars).toBeAttached();
  await expect(stars).toBeHidden();
  await link(page, 'Next level').click();
  await expect(page).toHaveTitle(/2\. /);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a drag steers, nothing fires from below the cannon, a hasty tap waits, and the shots run out', async ({
    page,
  }) => {
    await openLevel(page, { rows: ['b'], shots: 2, queue: 'rg' });
    const fingers = await fingersOn(page);
    const at = async (aim) => {
      const [x, y] = await aimAt(page, aim);
      return { x, y };
    };
    const below = await at({ dx: 10, dy: -1 });
    await page.touchscreen.tap(below.x, below.y);
    for (const end of [below, await at({ dx: 1, dy: 1 })]) {
      await fingers.down(await at({ dx: -1, dy: 1 }));
      await fingers.move(end);
      await expect(stat(page, 'Shots')).toHaveText('0');
      await fingers.up();
    }
    await page.touchscreen.tap(...(await aimAt(page, UP)));
    await expect(stat(page, 'Shots')).toHaveText('1');
    await runFrames(page, 16, 10);
    await expect(endScreen(page)).toContainText('There are no shots left.');
    const inputs = await inputsOf(page);
    expect(inputs.map(([tick]) => tick)).toEqual([0, 6]);
    expect(inputs.map(degreesOf)).toEqual([expect.closeTo(45, 0), expect.closeTo(0, 0)]);
  });
});
