import { findAllClear } from '../src/games/blocks/coach/all-clear.ts';
import type { BlocksView } from '../src/games/blocks/rules/view.ts';
import { wellFrom } from '../src/games/blocks/rules/well.ts';
import { newRun } from '../src/index.ts';
import { holdTime, runFrames } from '../test/browser/fixtures.ts';
import { drawSparingly } from '../test/draw-sparingly.ts';
import { OPENER, plainSearch, queuesOf } from '../test/plain-all-clear.ts';
import { openGame, withArcade } from './browser.ts';
import { median, report } from './measure.ts';

const MOST_FRAMES = 5;

// With the I held, the first four pieces of the next bag settle whether four rows can be cleared.
const queues = queuesOf(4);
const canClear = plainSearch();
const answers = queues.map((queue) => {
  const view = newRun('blocks', { mode: 'practice', rows: OPENER, hold: 'I', queue }, 'bench').view() as BlocksView;
  const start = performance.now();
  const plan = findAllClear(view);
  const milliseconds = performance.now() - start;
  const isFound = plan?.length === 4;
  return { milliseconds, isFound, agrees: isFound === canClear(wellFrom(OPENER), 4, queue, 'I') };
});
const times = answers.map(({ milliseconds }) => milliseconds);
report(`Opener: queues of ${queues.length} that can finish it`, answers.filter(({ isFound }) => isFound).length, '');
report('Opener: answers that differ from the plain search', answers.filter(({ agrees }) => !agrees).length, '', {
  atMost: 0,
});
report('Opener: median answer', median(times), 'ms', { atMost: 200 });
report('Opener: slowest answer', Math.max(...times), 'ms');

// Frames pass only when told to, and in practice nothing moves without a press.
await withArcade(async (page) => {
  // tsx wraps named functions in this helper, which a function that is sent to the page must find there.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(drawSparingly);
  await holdTime(page);
  await openGame(page, '#/blocks/practice?queue=TT');
  const picture = async (): Promise<string> => (await page.locator('.field').screenshot()).toString('base64');
  const framesTo: number[] = [];
  for (const key of ['ArrowLeft', 'KeyX', 'ArrowRight', 'KeyZ', 'Space']) {
    await runFrames(page, 60);
    const before = await picture();
    await runFrames(page, 1);
    if ((await picture()) !== before) throw new Error('The picture moves without a press.');
    await page.keyboard.press(key);
    let frames = 0;
    do await runFrames(page, 1);
    while (++frames < MOST_FRAMES && (await picture()) === before);
    framesTo.push(frames);
  }
  if ((await page.locator('[data-stat="faults"] .digits').textContent()) !== '4')
    throw new Error('Finesse is not shown.');
  report('Frames drawn until a press shows, with finesse shown', Math.max(...framesTo), '', { atMost: 1 });
});
