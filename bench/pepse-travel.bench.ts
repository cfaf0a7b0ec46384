// Watches one long walk in the viewer, without seeking, so that a single scene lives through all of it.
import type { Page } from '@playwright/test';
import { newRun } from '../src/index.ts';
import { metricsOf, withArcade } from './browser.ts';
import { heapOf } from './heap.ts';
import { flag, report } from './measure.ts';

const [NEAR, FAR] = [1000, Number(flag('columns') ?? 100_000)];
/** A frame of a tenth of a second at the viewer's top speed. */
const TICKS_PER_FRAME = 48;
/** Eight days, so that both samples have the same hours and an average forest. */
const SAMPLE_FRAMES = 300;
const FRAMES_A_TURN = 20;
/** Where the recording is kept: the inputs so far, and the viewer's points to seek from. */
const RECORDING = ['log', 'checkpoints'];

/** Skims the treetops, and lands to rest when spent. Gives the tick at which each milestone was passed. */
function recordWalk(): { replay: unknown; passed: number[] } {
  const run = newRun('pepse', {}, 'bench');
  const passed: number[] = [];
  run.apply('+right');
  while (passed.length < 2 || run.status().ticks < passed[1] + 2 * SAMPLE_FRAMES * TICKS_PER_FRAME) {
    const { avatar, ticks } = run.view();
    if (avatar.x / 30 >= [NEAR, FAR][passed.length]) passed.push(ticks);
    const resting = avatar.grounded && avatar.energy < 100;
    if (!resting && avatar.vy <= 60 && (avatar.y < 300 || avatar.vx === 0)) {
      for (const input of ['+fly', '-fly']) run.apply(input);
    }
    run.tick(10);
  }
  return { replay: run.replay(), passed };
}

function holdFrames(): void {
  const waiting = new Map<number, FrameRequestCallback>();
  let [last, now] = [0, 0];
  window.requestAnimationFrame = (callback) => waiting.set(++last, callback) && last;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.addEventListener('frame', () => {
    now += 100;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  });
}

const passFrames = (page: Page, count: number): Promise<void> =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      dispatchEvent(new Event('frame'));
      if (frame % 10 === 9) await new Promise((resume) => setTimeout(resume));
    }
  }, count);

const { replay, passed } = recordWalk();

async function travelTo(page: Page, tick: number): Promise<void> {
  // A small window shows as much of the world, and fills fewer pixels on the way.
  await page.setViewportSize({ width: 480, height: 330 });
  await page.addInitScript(holdFrames);
  await page.goto('#/replays');
  const file = { name: 'walk.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(replay)) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator('.game-display canvas').waitFor({ state: 'attached' });
  for (let faster = 0; faster < 3; faster++) await page.keyboard.press('ArrowUp');
  while (Number(await page.getByLabel('Position').inputValue()) < tick) await passFrames(page, 50);
}

/** The pages take turns, because a machine's speed drifts over the minutes that the journey takes. */
async function compare(pages: readonly Page[]): Promise<void> {
  for (const [index, page] of pages.entries()) await travelTo(page, passed[index]);
  const metrics = await Promise.all(pages.map(metricsOf));
  const times = pages.map(() => 0);
  for (let frames = 0; frames < SAMPLE_FRAMES; frames += FRAMES_A_TURN) {
    for (const [index, page] of pages.entries()) {
      const before = await metrics[index]('TaskDuration');
      await passFrames(page, FRAMES_A_TURN);
      times[index] += (await metrics[index]('TaskDuration')) - before;
    }
  }
  const samples: number[][] = [];
  for (const [index, page] of pages.entries()) {
    const { objects, data } = await heapOf(page, RECORDING);
    samples.push([objects, data, times[index], (await heapOf(page)).data]);
  }
  const ratios = samples[1].map((far, index) => far / samples[0][index]);
  ['Live objects', 'Data in the heap', 'Time per frame'].forEach((name, index) => {
    report(`${name} after ${FAR} columns, against after ${NEAR}`, ratios[index], '×', { atMost: 1.1 });
  });
  report('Data in the heap with the recording', ratios[3], '×');
}

await withArcade((near) => withArcade((far) => compare([near, far])));
