import { grouped } from '../../src/core/words.ts';
import { advise, loadRun, newRun } from '../../src/index.ts';
import { recade } from '../cli.ts';
import { pressKeys, topOut } from './blocks.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  fingersOn,
  gameReady,
  openGame,
  openHeldGame,
  PHONE,
  pauseMenu,
  runFrames,
  savedRuns,
  stat,
  test,
} from './fixtures.ts';

// A small window is quicker to draw without a GPU.
test.use({ viewport: { width: 800, height: 600 } });

const figure = (page, label) => page.locator(`[data-figure]:has(dt:text-is("${label}")) dd`);

/** Drops pieces until the well is full, and downloads the run. */
async function finishedReplay(page) {
  await topOut(page);
  return JSON.parse((await downloadFrom(button(page, 'Download'))).text);
}

/** Drops pieces in the page and in its twin until the well is full. */
async function topOutBeside(twin, drop) {
  while (twin.apply('drop') === undefined) await drop();
}

test('Classic is finished by keyboard across a reload, and its replay verifies', async ({ page }) => {
  const twin = newRun('blocks', { mode: 'classic' }, 'keys');
  await openHeldGame(page, 'blocks/classic?seed=keys');
  while (twin.view().lines === 0) {
    const { inputs } = advise(twin.view());
    for (const input of inputs) twin.apply(input);
    twin.tick(6);
    await pressKeys(page, inputs);
    await runFrames(page, 1, 10);
  }
  await expect.poll(async () => (await savedRuns(page))[0]?.status.score).toBe(twin.status().score);

  await page.reload();
  await gameReady(page);
  await expect(pauseMenu(page)).toBeVisible();
  await expect(stat(page, 'Score')).toHaveText(grouped(twin.status().score));
  await button(page, 'Resume').click();
  await topOutBeside(twin, () => page.keyboard.press('Space'));

  const { score } = twin.status();
  await expect(endScreen(page)).toContainText('Game over');
  await expect(page.locator('.result-value')).toHaveText(grouped(score));
  await expect(figure(page, 'Rows')).toHaveText(String(twin.view().lines));
  const { path, text } = await downloadFrom(button(page, 'Download'));
  expect(recade(['verify', path])).toMatchObject({ status: 0, stdout: expect.stringContaining(`score ${score}.`) });
  expect(recade(['verify', '-'], text.replace(/"score": ?\d+/, `"score":${score + 10}`)).status).toBe(1);
});

test('a T-spin double is made with real keys, from the practice link', async ({ page }) => {
  await openHeldGame(page, 'blocks/ultra?rows=JJJJ....../LLL...SSZZ/LOOI.SSIZZ&queue=T');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('T-spin double');
  await page.keyboard.press('x');
  await page.keyboard.down('ArrowDown');
  await runFrames(page, 10, 10);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Space');
  await expect(stat(page, 'Rows')).toHaveText('2');
  await expect(stat(page, 'Score')).toHaveText(/^1,21\d$/);
  expect(loadRun(await finishedReplay(page)).view().tally).toMatchObject({ spins: 1, doubles: 1 });
});

test('holding drop drops one piece, and holding a direction repeats on the game clock alone', async ({ page }) => {
  await openHeldGame(page, 'blocks/sprint?queue=OO');
  for (const key of ['Space', 'ArrowLeft']) {
    // Each further keydown is the system's own repeat.
    for (let repeats = 0; repeats < 4; repeats++) {
      await page.keyboard.down(key);
      await runFrames(page, 1, 10);
    }
    await page.keyboard.up(key);
  }
  expect((await finishedReplay(page)).inputs.slice(0, 5).join(' ')).toBe('0,drop 24,left 33,left 35,left 37,left');
});

test('a hint gives a reason; automatic play plays until a key takes over; both mark the run', async ({ page }) => {
  await openHeldGame(page, 'blocks/sprint?seed=coach');
  await page.keyboard.press('h');
  const { reason } = advise(newRun('blocks', { mode: 'sprint' }, 'coach').view());
  await expect(page.locator('[data-coach="hint"]')).toHaveText(reason);
  await expect(page.getByText('Assisted')).toBeVisible();

  await page.keyboard.press('g');
  await expect
    .poll(
      async () => {
        await runFrames(page, 4, 10);
        return Number(await stat(page, 'Pieces').textContent());
      },
      { intervals: [10], timeout: 60_000 },
    )
    .toBeGreaterThan(3);
  await page.keyboard.press('Space');
  await expect(page.locator('[data-coach]')).toHaveCount(0);
  await runFrames(page, 8, 10);
  const { inputs, ticks, assists } = await finishedReplay(page);
  expect(inputs.findLast(([tick]) => tick < ticks)).toEqual([ticks - 48, 'drop']);
  expect(assists).toEqual(['hint', 'auto']);
});

test('the end screen waits until the player has stopped pressing', async ({ page }) => {
  await openGame(page, 'blocks/sprint');
  // The presses run on the page's own timers, which keep their order however slow the machine is.
  const cameUp = await page.evaluate(async () => {
    for (let lastPlaying = performance.now(); performance.now() - lastPlaying < 2000; ) {
      for (const type of ['keydown', 'keyup']) {
        document.body.dispatchEvent(new KeyboardEvent(type, { key: ' ', code: 'Space', bubbles: true }));
      }
      if (document.querySelector('[aria-label=Pause]:not([aria-disabled])')) lastPlaying = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return document.querySelector('.overlay') !== null;
  });
  expect(cameUp).toBe(false);
  await expect(endScreen(page)).toBeVisible();
});

test('a bad practice link says what is wrong', async ({ page }) => {
  await page.goto('#/blocks/ultra?queue=TX');
  await expect(page.getByText('must be of the letters IOTSZJL')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Classic is finished with the buttons, which are large and under the thumbs', async ({ page }) => {
    const twin = newRun('blocks', { mode: 'classic' }, 'touch');
    await openHeldGame(page, 'blocks/classic?seed=touch');
    const middles = {};
    for (const label of ['Move left', 'Move right', 'Soft drop', 'Turn left', 'Turn right', 'Drop']) {
      const { x, y, width, height } = await button(page, label).boundingBox();
      expect([Math.min(width, height) >= 44, y > (844 * 2) / 3], label).toEqual([true, true]);
      middles[label] = [x + width / 2, y + height / 2];
    }
    const tap = (label) => page.touchscreen.tap(...middles[label]);
    for (const label of ['Move left', 'Move left', 'Turn right', 'Soft drop']) await tap(label);
    for (const input of ['left', 'left', 'cw', 'down']) twin.apply(input);
    await topOutBeside(twin, () => tap('Drop'));
    await expect(page.locator('.result-value')).toHaveText(grouped(twin.status().score));
    const { text } = await downloadFrom(button(page, 'Download'));
    expect(JSON.parse(text).inputs).toEqual(twin.replay().inputs);
  });

  test('gestures move, turn, hold and drop', async ({ page }) => {
    await openHeldGame(page, 'blocks/ultra?queue=TL');
    const finger = await fingersOn(page);
    // A busy machine delivers touches late, so the page is given a clock on which each takes 16 ms.
    await page.evaluate(() => {
      let now = 0;
      Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => (now += 16) });
    });
    const stroke = async (x, y, ...moves) => {
      await finger.down({ x, y });
      for (const [dx, dy] of moves) await finger.move({ x: x + dx, y: y + dy });
      await finger.up();
    };
    await stroke(200, 560, [0, -30], [2, -70]);
    await stroke(200, 560, [-30, 0], [-55, 4]);
    await stroke(300, 560);
    await stroke(80, 560);
    await stroke(200, 520, [3, 20], [8, 45]);
    await expect(stat(page, 'Pieces/s')).toHaveText('1.00');
    const made = (await finishedReplay(page)).inputs.map(([, input]) => input);
    expect(made.slice(0, 7)).toEqual(['hold', 'left', 'left', 'cw', 'ccw', 'down', 'drop']);
  });
});
