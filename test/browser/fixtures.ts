import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { LAN_HOST } from '../../scripts/chromium.mjs';
import { drawSparingly } from '../draw-sparingly.ts';
import { serve } from '../serve.ts';

export { expect };

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Each worker serves the built arcade, and an error in a page, or a request to a third party, fails its test. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on('console', (message) => {
      if (/Content Security Policy/.test(message.text())) errors.push(message.text());
    });
    context.on('request', (request) => {
      const { hostname } = new URL(request.url());
      if (!['', '127.0.0.1', LAN_HOST].includes(hostname)) errors.push(`A request went to ${hostname}.`);
    });
    await context.addInitScript(drawSparingly);
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const endScreen = (page) => page.getByRole('dialog', { name: 'End of the run' });
export const pauseMenu = (page) => page.getByRole('dialog', { name: 'Paused' });

/** The value of one of the numbers beside the game. */
export const stat = (page, label) => page.locator(`.stat:has(> dt:text-is("${label}")) .digits`);

export async function gameReady(page) {
  // Right after a link, the game of the page before is still there: the browser has only queued the change of address.
  await page.waitForFunction(async () => {
    for (let task = 0; task < 2; task++) await new Promise((resolve) => setTimeout(resolve));
    return true;
  });
  await page.locator('.game-display[data-ready="true"]').first().waitFor();
}

/** Opens an address such as `zap/baby-q?seed=a` and waits until the game is drawn. */
export async function openGame(page, address) {
  await page.goto(`#/${address}`);
  await gameReady(page);
}

/** Makes every game that the page opens from now on a held one. */
export const holdTime = (page) =>
  page.addInitScript(() => {
    window.heldTime = 0;
  });

/**
 * Opens a game whose frames come only from `runFrames`, so that real-time play is exact on any machine.
 * Until the first call it is at tick 0, also after a reload. Timers, such as the end screen's, run as usual.
 */
export async function openHeldGame(page, address) {
  await holdTime(page);
  await openGame(page, address);
}

/** Lets frames pass in a held game. At the default rate a frame is a tick; at 10 a second it is six, and quicker. */
export const runFrames = (page, count, perSecond = 60) =>
  page.evaluate(
    ([frames, milliseconds]) => {
      for (let frame = 0; frame < frames; frame++) {
        window.heldTime += milliseconds;
        window.passFrame(window.heldTime);
      }
    },
    [count, 1000 / perSecond],
  );

/** The runs stored on the device. Poll it to know that a save has been written. */
export const savedRuns = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('recade').onsuccess = ({ target: { result: database } }) => {
          database.transaction('runs').objectStore('runs').getAll().onsuccess = ({ target }) => {
            database.close();
            resolve(target.result);
          };
        };
      }),
  );

/** A reload drops the writes that are still under way, and a test is quicker than any hand. */
export async function reloadWhenStored(page) {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('recade').onsuccess = ({ target: { result: database } }) => {
          // It begins once all earlier ones have ended.
          database.transaction([...database.objectStoreNames], 'readwrite').oncomplete = resolve;
        };
      }),
  );
  await page.reload();
}

export async function switchToNewPlayer(page, name) {
  await page.goto('#/ranks');
  await page.getByRole('button', { name: /^Playing as/ }).click();
  await button(page, 'New player').click();
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Playing as/ })).toContainText(name);
}

/** Clicks a control that downloads a file. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, 'utf8') };
}

/** A file for `setInputFiles`. */
export const fileOf = (content, name = 'run.json') => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content)),
});

/** Opens a replay in the viewer, through the library's file button. */
export async function watchReplay(page, replay) {
  await page.goto('#/replays');
  await page.locator('input[type=file]').setInputFiles(fileOf(replay));
  await gameReady(page);
}

/** Real touches with several fingers. Each call lists the fingers that are down, as `{ x, y, id }`. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd'), cancel: send('touchCancel') };
}

/** Plugs in a pretend gamepad. Call it before opening the page; `press` takes a standard button number. */
export async function plugGamepad(page) {
  await page.addInitScript(() => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
  });
  const set = (index, pressed) =>
    page.evaluate(
      async ([number, down]) => {
        window.pad.buttons[number].pressed = down;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      },
      [index, pressed],
    );
  return {
    set,
    async press(index) {
      await set(index, true);
      await set(index, false);
    },
  };
}

/** Timers of `shortest` milliseconds or more never fire, so what precedes them lasts however slow the machine is. */
export const holdTimers = (page, shortest) =>
  page.addInitScript((limit) => {
    const { setTimeout: original } = window;
    window.setTimeout = (callback, delay, ...rest) => original(callback, delay >= limit ? 1e9 : delay, ...rest);
  }, shortest);
