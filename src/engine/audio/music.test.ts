import { expect, test } from 'vitest';
import { compose } from './music.ts';

test('a tune is the same every time, and keeps to the chord of each bar', () => {
  const tune = {
    name: 'a',
    beatsPerMinute: 90,
    root: 60,
    chords: [
      [0, 4, 7],
      [2, 5, 9],
    ],
    lead: 'sine',
    busyness: 0.5,
  };
  const steps = compose(tune);
  expect(compose(tune)).toEqual(steps);
  expect(steps).toHaveLength(32);
  steps.forEach((notes, step) => {
    for (const { pitch } of notes) expect(tune.chords[Math.floor(step / 8) % 2]).toContain(pitch % 12);
  });
});
