import { advise, newRun } from '../../src/index.ts';
import { recade } from '../cli.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  fingersOn,
  gameReady,
  holdTimers,
  openGame,
  openHeldGame,
  PHONE,
  pauseMenu,
  plugGamepad,
  runFrames,
  savedRuns,
  stat,
  test,
} from './fixtures.ts';

const cell = (page, [row, column]) =>
  page.getByRole('gridcell', { name: new RegExp(`^Row ${row}, column ${column}\\b`) });

/** Plays the coach's moves through `rest` and `jump`, and returns the run that they should give. */
async function follow(config, seed, { rest, jump, afterMove }) {
  const run = newRun('zap', config, seed);
  while (run.status().outcome === 'playing') {
    const [input] = advise(run.view()).inputs;
    await (input === 'rest' ? rest() : jump(input.split(' ').slice(1).map(Number), run.view()));
    run.apply(input);
    await afterMove?.(run.view().moves);
  }
  return run;
}

const byKeyboard = (page) => ({
  rest: () => page.keyboard.press('Space'),
  async jump() {
    await page.keyboard.press('e');
    await page.keyboard.press('Enter');
  },
});

test('Baby-Q is won by keyboard across a reload, and the downloaded replay verifies', async ({ page }) => {
  await openGame(page, 'zap/baby-q?seed=0');
  const run = await follow({ mode: 'baby-q' }, '0', {
    ...byKeyboard(page),
    async afterMove(moves) {
      if (moves !== 10) return;
      await expect.poll(async () => (await savedRuns(page))[0]?.inputCount).toBe(10);
      await page.reload();
      await expect(button(page, 'Resume')).toBeFocused();
      await expect(stat(page, 'Moves')).toHaveText('10');
      await expect(page.getByRole('list', { name: 'Turns' })).toContainText(/^10Rested.*Rested \d times/);
      await page.keyboard.press('Enter');
      await expect(pauseMenu(page)).toBeHidden();
    },
  });
  await expect(endScreen(page)).toContainText('New personal best');
  const shown = (await page.locator('.result-value').innerText()).replaceAll(',', '');
  expect(shown).toBe(String(run.status().score));

  const { path, text } = await downloadFrom(button(page, 'Download'));
  expect(recade(['verify', path])).toMatchObject({ status: 0, stdout: expect.stringContaining(`score ${shown}.`) });
  expect(recade(['verify', '-'], text.replace(`"score":${shown}`, '"score":99999')).status).toBe(1);
  await page.goto('#/');
  await expect(page.locator('[data-game=zap] .card-best')).toContainText(run.status().score.toLocaleString('en'));
});

test('a win is celebrated, and Restart works during the celebration', async ({ page }) => {
  await holdTimers(page, 3000);
  await openHeldGame(page, 'zap/baby-q?seed=win');
  const corner = () =>
    page
      .locator('canvas')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(640, 302, 1, 1).data].slice(0, 3));
  expect(Math.min(...(await corner()))).toBeLessThan(120);
  await follow({ mode: 'baby-q' }, 'win', byKeyboard(page));
  await runFrames(page, 20, 10);
  // The light at the end of the hyperspace tunnel.
  expect(Math.min(...(await corner()))).toBeGreaterThan(200);
  await expect(endScreen(page)).toBeHidden();
  await button(page, 'Restart').click();
  await expect(stat(page, 'Moves')).toHaveText('0');
  await page.keyboard.press('Space');
  await expect(stat(page, 'Energy')).toHaveText('110');
  await runFrames(page, 2, 10);
  expect(Math.min(...(await corner()))).toBeLessThan(120);
});

test('pointing shows the price, a fatal jump asks once, and Enter retries after the loss', async ({ page }) => {
  await openGame(page, 'zap/baby-q?seed=loss');
  await cell(page, [4, 5]).hover();
  await expect(page.locator('.zap-tag')).toHaveText('Costs 500Out of reach by 400');
  await cell(page, [1, 2]).click();
  await expect(page.getByRole('dialog')).toContainText('life support needs 20');
  await page.keyboard.press('Escape');
  await expect(stat(page, 'Moves')).toHaveText('0');
  await cell(page, [8, 8]).click();
  await cell(page, [4, 5]).click();
  await button(page, 'Jump anyway').click();
  await expect(endScreen(page)).toContainText('That jump cost more energy than the ship had.');
  await page.keyboard.press('Enter');
  await expect(stat(page, 'Moves')).toHaveText('0');
  await page.keyboard.press('Space');
  await expect(page.getByRole('list', { name: 'Turns' })).toHaveText('1Rested: +10.');
});

test('a game is won through the accessibility tree alone', async ({ page }) => {
  await page.goto('#/zap');
  await page.getByRole('radio', { name: 'Spend' }).check();
  await page.getByRole('link', { name: 'Play Baby-Zap' }).dispatchEvent('click');
  const gate = page.getByRole('gridcell', { name: /the gate/ });
  await expect(gate).toHaveAccessibleName(/^Row 11, column 15, the gate\. Costs 1,806\.49\. Out of reach/);
  await openGame(page, 'zap/baby-zap?fuel=spend&seed=reader');
  for (let move = 1; !(await gate.ariaSnapshot()).includes('Wins the game'); move++) {
    await page.getByRole('button', { name: /^Rest \+/ }).dispatchEvent('click');
    await expect(page.getByRole('status')).toContainText(`Move ${move}. Rested`);
  }
  await gate.dispatchEvent('click');
  await expect(endScreen(page).getByRole('heading')).toHaveText('You win!');
});

test('a gamepad aims, jumps, pauses and works the menu', async ({ page }) => {
  const pad = await plugGamepad(page);
  await openGame(page, 'zap/baby-zap?seed=pad');
  for (const press of [15, 0, 2]) await pad.press(press);
  await expect(cell(page, [1, 2])).toHaveAccessibleName(/your ship/);
  await expect(stat(page, 'Moves')).toHaveText('2');
  await pad.press(9);
  await expect(button(page, 'Resume')).toBeFocused();
  for (const press of [13, 0]) await pad.press(press);
  await expect(stat(page, 'Moves')).toHaveText('0');
});

test('a hint gives its reason and goes with the move; automatic play can be taken over, and is marked for good', async ({
  page,
}) => {
  await openGame(page, 'zap/gauntlet?seed=coach');
  await page.keyboard.press('h');
  await expect(page.locator('[data-coach]')).toHaveText(
    advise(newRun('zap', { mode: 'gauntlet' }, 'coach').view()).reason,
  );
  await page.keyboard.press('Space');
  await expect(page.locator('[data-coach]')).toBeHidden();
  await button(page, 'Automatic play').click();
  await expect(stat(page, 'Moves')).not.toHaveText('1');
  await page.keyboard.press('q');
  await expect(button(page, 'Automatic play')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('g');
  for (let faster = 0; faster < 3; faster++) await page.getByRole('button', { name: /^Speed/ }).click();
  await expect(endScreen(page)).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Assisted');
  expect(JSON.parse((await downloadFrom(button(page, 'Download'))).text).assists).toEqual(['hint', 'auto']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the chart stands on the buttons, and its far corner is reached from the lowest third', async ({ page }) => {
    await openGame(page, 'zap/baby-zap');
    const chart = await page.getByRole('grid').boundingBox();
    expect(chart.y + chart.height).toBeGreaterThan(0.83 * PHONE.viewport.height);
    for (const name of ['Aim at the gate', 'Aim left']) {
      const arrow = page.getByRole('button', { name });
      expect((await arrow.boundingBox()).y).toBeGreaterThan((2 / 3) * PHONE.viewport.height);
      await arrow.tap();
    }
    await expect(page.locator('[data-cell="10,15"]')).toHaveAttribute('tabindex', '0');
  });

  test('Baby-Q is won by touch', async ({ page }) => {
    await openGame(page, 'zap/baby-q?seed=touch');
    const rest = await button(page, 'Rest +10%').boundingBox();
    await follow({ mode: 'baby-q' }, 'touch', {
      rest: () => page.touchscreen.tap(rest.x + rest.width / 2, rest.y + rest.height / 2),
      async jump(to) {
        await cell(page, to).tap();
        await button(page, 'Jump').tap();
      },
    });
    await expect(endScreen(page)).toContainText('You win!');
    expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, '']);
  });

  test('the first tap previews, sliding adjusts, and a second tap jumps, also after a rotation', async ({ page }) => {
    await openGame(page, 'zap/baby-zap?seed=pad');
    const centreOf = async (at) => {
      const { x, y, width, height } = await cell(page, at).boundingBox();
      return { x: x + width / 2, y: y + height / 2, width };
    };
    expect((await centreOf([1, 1])).width).toBeGreaterThan(33);
    const fingers = await fingersOn(page);
    await fingers.down(await centreOf([5, 5]));
    await fingers.move(await centreOf([1, 2]));
    await fingers.up();
    await expect(page.locator('.zap-tag')).toContainText('Needs 105');
    await expect(stat(page, 'Moves')).toHaveText('0');
    await cell(page, [1, 2]).tap();
    await expect(cell(page, [1, 2])).toHaveAccessibleName(/your ship/);

    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(async () => (await centreOf([1, 15])).x - (await centreOf([1, 1])).x).toBeGreaterThan(300);
    await gameReady(page);
    for (let tap = 0; tap < 2; tap++) await cell(page, [2, 2]).tap();
    await expect(cell(page, [2, 2])).toHaveAccessibleName(/your ship/);
    await expect(stat(page, 'Moves')).toHaveText('2');
  });
});
