import { expect, test } from 'vitest';
import { SongClock } from '../../src/engine/audio/song-clock.ts';
import { simulateDrift } from './drift.ts';

test.each([30, 60, 120, 144])('at %i Hz the song stays within a tick of the picture, and plays throughout', (hertz) => {
  const { drifts, heard } = simulateDrift(hertz, false);
  expect(Math.max(...drifts)).toBeLessThan(1);
  expect(heard).toBeGreaterThan(0.99);
});

test.each([60, 120, 144])('at %i Hz it comes back in step after every stall', (hertz) => {
  const { drifts, heard } = simulateDrift(hertz, true);
  expect(drifts.at(-1)).toBeLessThan(1);
  expect(drifts.filter((drift) => drift >= 1).length / drifts.length).toBeLessThan(0.01);
  expect(heard).toBeGreaterThan(0.9);
});

test.each([0, 0.5, 2])('it is silent while the picture runs at %d times its speed', (speed) => {
  for (const hertz of [60, 144, 240]) {
    const clock = new SongClock();
    const playing = Array.from({ length: 3 * hertz }, (_, frame) => {
      const now = frame / hertz;
      clock.read({ currentTime: now }, now);
      return clock.follow(now, now < 1 ? now : 1 + (now - 1) * speed) !== undefined;
    });
    expect(playing[hertz - 1]).toBe(true);
    expect(playing.slice(1.25 * hertz)).not.toContain(true);
  }
});
