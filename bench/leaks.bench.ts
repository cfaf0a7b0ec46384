// Goes from the home page into a game, lets the coach play a moment and leaves, without ever reloading the page.
import type { Page } from '@playwright/test';
import { busiestModes, metricsOf, openGame, startCoach, withArcade, withSeed } from './browser.ts';
import { heapOf } from './heap.ts';
import { flag, report } from './measure.ts';

const [FEW, MANY] = [2, Number(flag('visits') ?? 20)];
const PLAY_MS = 700;
/** Long enough for the last sound and the music to die away. */
const SETTLE_MS = 4000;

/** Every texture is painted on a canvas, and WebGL keeps a copy until it is told to delete it. */
function countTextures(renderer: string): void {
  localStorage.setItem('recade.renderer', JSON.stringify(renderer));
  const uploaded = new Set<unknown>();
  const { prototype } = WebGL2RenderingContext;
  const { createTexture, deleteTexture } = prototype;
  prototype.createTexture = function () {
    const texture = createTexture.call(this);
    uploaded.add(texture);
    return texture;
  };
  prototype.deleteTexture = function (texture) {
    uploaded.delete(texture);
    deleteTexture.call(this, texture);
  };
  Object.assign(window, { uploaded });
}

async function liveTextures(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', { expression: 'HTMLCanvasElement.prototype' });
  const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId ?? '' });
  const counted = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length + uploaded.size; }',
  });
  await devtools.detach();
  return counted.result.value;
}

for (const { game, address } of busiestModes) {
  await withArcade(async (page) => {
    await page.addInitScript(countTextures, flag('renderer') ?? 'canvas');
    await page.goto('#/');
    const metric = await metricsOf(page);
    const samples: number[][] = [];
    for (let visit = 1; visit <= MANY; visit++) {
      await openGame(page, withSeed(address, `bench${visit}`));
      await startCoach(page);
      await page.waitForTimeout(PLAY_MS);
      await page.goto('#/');
      await page.waitForFunction(() => document.querySelector('.card') !== null);
      if (visit !== FEW && visit !== MANY) continue;
      await page.waitForTimeout(SETTLE_MS);
      await page.requestGC();
      const textures = await liveTextures(page);
      const listeners = await metric('JSEventListeners');
      samples.push([(await heapOf(page)).data, listeners, textures]);
    }
    ['data in the heap', 'listeners', 'textures'].forEach((name, index) => {
      const [few, many] = samples.map((sample) => sample[index]);
      report(`${game}: ${name} after ${MANY} visits against ${FEW} (${many} and ${few})`, many / few, '×', {
        atMost: 1.1,
      });
    });
  });
}
