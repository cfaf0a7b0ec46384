import { expect, test } from 'vitest';
import { newRun } from '../../../../index.ts';
import { loadRecorder, playByCoach } from '../../../../library/any-game.ts';
import { Timeline } from '../../../../runs/timeline.ts';
import { landOf } from '../scenery/land.ts';
import { ChaseCamera } from './camera.ts';
import { hourOf } from './shots.ts';

const run = newRun('pepse', { mode: 'expedition' }, 'camera');
playByCoach(run, 500);
const whole = loadRecorder(run.replay());

test.each([
  [1280, 720],
  [390, 844],
  [844, 390],
])('at %i by %i it shows the traveller and 1.5 seconds ahead, and zooms without a jerk', (...size) => {
  const [camera, land, timeline] = [new ChaseCamera(...size), landOf(whole.config, whole.seed), new Timeline(whole)];
  const seen = { seconds: [], heights: [], zooms: [], speeds: [] };
  for (let last = 0; timeline.position < timeline.length; timeline.step()) {
    const { avatar, chain } = timeline.run.view();
    const { left, top, width, height } = camera.follow(avatar, { vx: avatar.vx, chain }, land, 1000 / 60);
    seen.seconds.push((left + width - avatar.x) / avatar.vx);
    seen.heights.push((top - avatar.y) / height);
    seen.zooms.push(width / (last || width));
    seen.speeds.push(avatar.vx);
    last = width;
  }
  expect(Math.max(...seen.speeds)).toBe(1200);
  expect(Math.min(...seen.seconds)).toBeGreaterThan(1.4999);
  expect(Math.min(...seen.heights)).toBeGreaterThan(0.05);
  expect(Math.max(...seen.heights)).toBeLessThan(0.97);
  expect(Math.max(...seen.zooms)).toBeLessThan(1.06);
});

test('the sun sinks as the night gains', () => {
  const hours = [3000, 2000, 1000, 0].map((lead) => hourOf(0, lead));
  expect(hours).toEqual([...new Set(hours)].sort());
  expect(hours[3]).toBeGreaterThan(0.25);
});
