import { advise } from '../../src/index.ts';

/** Where on the page to point for an aim. */
export async function aimAt(page, { dx, dy }) {
  const { x, y, width, height } = await page.locator('.field').boundingBox();
  const reach = (width * 0.48) / Math.hypot(dx, dy);
  return [x + width / 2 + dx * reach, y + (height * 28.25) / 30 - dy * reach];
}

/** The coach's next shots in a run, which it plays. */
export function coachAims(run, count) {
  const shots = [];
  while (shots.length < count && run.status().outcome === 'playing') {
    const advice = advise(run.view());
    run.apply(advice.inputs[0]);
    run.tick(advice.wait);
    shots.push(advice);
  }
  return shots;
}
