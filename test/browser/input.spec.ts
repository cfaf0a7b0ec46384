import {
  button,
  downloadFrom,
  expect,
  fingersOn,
  gameReady,
  link,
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

/** Leaves the game and fetches its replay from the library. */
async function recorded(page) {
  await page.goto('#/replays');
  await expect(link(page, 'Watch')).toBeVisible();
  return JSON.parse((await downloadFrom(button(page, 'Download'))).text);
}

const dispatchKey = (page, init) =>
  page.evaluate((fields) => {
    const taken = !document.body.dispatchEvent(
      new KeyboardEvent('keydown', { ...fields, bubbles: true, cancelable: true }),
    );
    document.body.dispatchEvent(new KeyboardEvent('keyup', { ...fields, bubbles: true }));
    return taken;
  }, init);

test('a game keeps its speed at any frame rate, skips a stall, and records taps within a tick in order', async ({
  page,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await openHeldGame(page, 'blocks/classic?seed=clock');
  for (const hertz of [30, 60, 144, 240]) await runFrames(page, hertz / 2, hertz);
  await runFrames(page, 1, 0.5);
  for (const key of ['ArrowLeft', 'x', 'ArrowRight']) await page.keyboard.press(key);
  await expect.poll(async () => (await savedRuns(page))[0]?.inputCount).toBe(3);
  expect((await recorded(page)).inputs).toEqual([
    [126, 'left'],
    [126, 'cw'],
    [126, 'right'],
  ]);
});

test('keys bind by position, and repeats and shortcuts are left alone', async ({ page }) => {
  await openGame(page, 'zap/baby-q');
  await page.keyboard.press('Space');
  await dispatchKey(page, { code: 'Space', key: ' ', repeat: true });
  expect(await dispatchKey(page, { code: 'KeyR', key: 'r', ctrlKey: true })).toBe(false);
  expect(await dispatchKey(page, { code: 'KeyT', key: 'r' })).toBe(false);
  await expect(stat(page, 'Moves')).toHaveText('1');
  expect(await dispatchKey(page, { code: 'KeyR', key: 'К' })).toBe(true);
  await expect(stat(page, 'Moves')).toHaveText('0');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('losing focus, hiding the tab, a cancelled touch and an unplugged gamepad each release all keys and pause', async ({
    page,
  }) => {
    await plugGamepad(page);
    await openHeldGame(page, 'blocks/classic?seed=focus');
    const fingers = await fingersOn(page);
    const interruptions = [
      () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
      () => page.evaluate(() => window.dispatchEvent(new Event('gamepaddisconnected'))),
      () => fingers.down({ x: 195, y: 30 }).then(() => fingers.cancel()),
      () =>
        page.evaluate(() => {
          Object.defineProperty(document, 'hidden', { value: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }),
    ];
    for (const [index, interrupt] of interruptions.entries()) {
      const key = index % 2 ? 'ArrowRight' : 'ArrowLeft';
      await page.keyboard.down(key);
      await interrupt();
      await expect(pauseMenu(page)).toBeVisible();
      await runFrames(page, 3, 10);
      await button(page, 'Resume').click();
      await runFrames(page, 5, 10);
      await page.keyboard.up(key);
    }
    expect((await recorded(page)).inputs).toEqual([
      [0, 'left'],
      [30, 'right'],
      [60, 'left'],
      [90, 'right'],
    ]);
  });
});

test('sound starts with the first gesture and comes back after an app switch', async ({ page }) => {
  await page.addInitScript(() => {
    window.started = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...parameters) {
      window.started++;
      start.apply(this, parameters);
    };
  });
  await openGame(page, 'zap/baby-q');
  const state = () => page.evaluate(() => window.audio?.state);
  expect(await state()).toBeUndefined();
  await page.keyboard.press('q');
  await expect.poll(state).toBe('running');
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => window.started)).toBeGreaterThan(0);
  for (const [hidden, expected] of [
    [true, 'suspended'],
    [false, 'running'],
  ]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await expect.poll(state).toBe(expected);
  }
});

test('a device without sound plays all the same', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = undefined;
  });
  await openGame(page, 'zap/baby-q');
  for (let rest = 0; rest < 3; rest++) await page.keyboard.press('Space');
  await expect(stat(page, 'Moves')).toHaveText('3');
});

test('other keys still play while a bound Ctrl is held', async ({ page }) => {
  await page.goto('#/settings?game=zap');
  await button(page, 'Add a key for Rest').click();
  await page.keyboard.press('Control');
  await openGame(page, 'zap/baby-q');
  await page.keyboard.press('Control+r');
  await page.keyboard.press('Control');
  await expect(stat(page, 'Moves')).toHaveText('1');
});

test('a gamepad steers the pages around a game, and B goes back', async ({ page }) => {
  const pad = await plugGamepad(page);
  const [A, B, START, DOWN] = [0, 1, 9, 13];
  async function choose(control) {
    await control.waitFor();
    while (!(await control.evaluate((element) => element === document.activeElement))) await pad.press(DOWN);
    await pad.press(A);
  }
  await page.goto('#/dash/levels');
  await page.evaluate(() => window.dispatchEvent(new Event('gamepadconnected')));
  await choose(page.getByRole('button', { name: /^First Steps/ }));
  await pad.press(A);
  await gameReady(page);
  await pad.press(START);
  await choose(button(page, 'How to play'));
  await expect(button(page, 'Close')).toBeVisible();
  await pad.press(B);
  await expect(button(page, 'Close')).toBeHidden();
  await choose(link(page, 'Settings'));
  await expect(button(page, 'Back to the game')).toBeVisible();
  await pad.press(B);
  await expect(stat(page, 'Moves')).toHaveText('0');
});

test('a gamepad moves a slider sideways, and leaves it up or down', async ({ page }) => {
  const pad = await plugGamepad(page);
  const [UP, LEFT, RIGHT, START] = [12, 14, 15, 9];
  await openGame(page, 'zap/baby-q');
  await pad.press(START);
  await expect(button(page, 'Resume')).toBeFocused();
  for (const press of [UP, RIGHT, UP, LEFT, LEFT]) await pad.press(press);
  await expect(page.getByRole('slider', { name: 'Sound effects' })).toHaveAttribute('aria-valuetext', '85%');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveAttribute('aria-valuetext', '40%');
});
