// The arcade in the engines of Firefox and Safari, at a phone's size. All else is tested in Chromium.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { drawSparingly } from '../draw-sparingly.ts';
import { serve } from '../serve.ts';
import { BROWSERS } from './browsers.ts';

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const GAMES = ['dash/random', 'zap/gauntlet', 'blocks/marathon', 'bubbles/random', 'pepse/harvest', 'beat/random'];

// These run in the page.
const textsOf = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent).join('|');
const isDrawn = (game) => document.querySelector(`[data-game="${game}"] .fullscreen [data-ready="true"]`) !== null;

function controlsOffScreen() {
  return [...document.querySelectorAll(':is(a, button, input):not(.board-tabs *)')]
    .filter((control) => {
      const { left, right } = control.getBoundingClientRect();
      return left < -1 || right > document.documentElement.clientWidth + 1;
    })
    .map((control) => control.getAttribute('aria-label') ?? control.textContent);
}

async function coloursInPicture() {
  // A WebGL canvas can be read only in the frame that drew it.
  await new Promise(requestAnimationFrame);
  const copy = document.createElement('canvas').getContext('2d');
  copy.drawImage(document.querySelector('.game-display-picture canvas'), 0, 0, 64, 64);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
}

function tapButton(words) {
  [...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === words)?.click();
}

function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

for (const { name, isInstalled, start } of BROWSERS) {
  describe.skipIf(!isInstalled)(name, () => {
    let [server, browser] = [];
    const eventually = (script, ...values) =>
      expect.poll(() => browser.evaluate(script, ...values), { timeout: 60_000 });
    const open = (address) => browser.evaluate((hash) => location.assign(hash), `#/${address}`);
    const expectNoErrors = async () => expect(await browser.evaluate(() => window.errors.splice(0))).toEqual([]);

    async function expectToFit() {
      for (const size of [SIDEWAYS, UPRIGHT]) {
        await browser.resize(size);
        await eventually(() => innerWidth).toBe(size.width);
        await eventually(controlsOffScreen).toEqual([]);
      }
    }

    beforeAll(async () => {
      server = await serve();
      browser = await start();
      await browser.visit(server.url);
      await vi.waitFor(async () => expect(await browser.evaluate(textsOf, '.card')).toContain('Pepse'), 60_000);
      await browser.evaluate(collectErrors);
      await browser.evaluate(drawSparingly);
    });
    afterAll(() => Promise.all([browser?.stop(), server?.stop()]));

    test.each(GAMES)('%s fits the screen, is drawn, and is played by the coach', async (address) => {
      await open(`${address}?seed=smoke`);
      await eventually(isDrawn, address.split('/')[0]).toBe(true);
      await expectToFit();
      await eventually(coloursInPicture).toBeGreaterThan(100);
      const numbers = '.stat:not([data-stat="time"])';
      const before = await browser.evaluate(textsOf, numbers);
      await browser.press('g');
      await eventually(textsOf, numbers).not.toBe(before);
      await expectNoErrors();
    });

    test.each([
      ['dash', 'Campaign'],
      ['dash/designer', 'Winnable'],
      ['bubbles/designer', 'Untitled'],
      ['ranks', 'The first place is free'],
      ['settings', 'Restore defaults'],
    ])('the page %s fits the screen', async (address, words) => {
      await open(address);
      await eventually(textsOf, 'main').toContain(words);
      await expectToFit();
      await expectNoErrors();
    });

    test('a dialog is no taller than its content', async () => {
      await open('settings');
      await eventually(textsOf, 'main').toContain('Restore defaults');
      await browser.evaluate(tapButton, 'Restore defaults');
      await eventually(() => document.querySelector('dialog[open]')?.offsetHeight).toBeLessThan(UPRIGHT.height / 3);
      await browser.evaluate(tapButton, 'Cancel');
    });

    test('a room is joined, and played to the podium', async () => {
      const rounds = [
        { kind: 'race', game: 'beat', seconds: 3 },
        { kind: 'duels', game: 'blocks' },
      ];
      const body = JSON.stringify({ rounds, startWith: 1 });
      const { code } = await (await fetch(`${server.url}api/v1/rooms`, { method: 'POST', body })).json();
      await open(`room/${code}`);
      await eventually(textsOf, 'main').toContain('Who are you?');
      await browser.evaluate(() => document.querySelector('main input').focus());
      for (const key of 'ann') await browser.press(key);
      await browser.evaluate(() => document.querySelector('main form').requestSubmit());
      await vi.waitFor(
        async () => {
          await browser.evaluate(tapButton, 'Ready');
          await browser.press(' ');
          expect(await browser.evaluate(textsOf, '[aria-label="Podium"]')).toContain('ann');
        },
        { timeout: 200_000, interval: 200 },
      );
      const room = await (await fetch(`${server.url}api/v1/rooms/${code}`)).json();
      const { seats } = await (await fetch(new URL(room.rounds[1].replays[0], server.url))).json();
      expect(seats.find(({ name }) => name === 'ann').replay.inputs.map(([, input]) => input)).toContain('drop');
      await expectNoErrors();
    });

    test('a level is won by keyboard, and its replay is there after a reload', async () => {
      await open('dash/level?builtin=soft-landing');
      await eventually(isDrawn, 'dash').toBe(true);
      for (const key of '331001') await browser.press(key);
      await eventually(textsOf, '.overlay').toContain('No play is shorter.');
      await expectNoErrors();
      // The run is listed once it is stored, and only then is there something for a reload to keep.
      await open('replays');
      await eventually(textsOf, '.replay-list').toContain('Soft Landing');
      await browser.visit(`${server.url}?again#/replays`);
      await eventually(textsOf, '.replay-list').toContain('Soft Landing');
    });
  });
}
