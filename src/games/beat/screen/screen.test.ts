import { expect, test } from 'vitest';
import { RunDriver } from '../../../engine/driver.ts';
import { Recorder } from '../../../runs/run.ts';
import { beat } from '../rules/game.ts';
import { TEMPO_OF, TEMPOS } from '../rules/tempo.ts';
import { paint, toolAt } from './designer/edits.ts';
import { pulseAt } from './place.ts';
import { latenessOf } from './tap-along.ts';

test('presses get the same ticks at any frame rate', () => {
  const presses = [1003, 1410, 1425, 1426, 2008, 2777, 3001, 3100];
  const logs = [12, 30, 60, 75, 144, 240].map((hertz) => {
    const driver = new RunDriver(Recorder.start(beat, {}, ''), { coaching: {}, waitsForPlayer: true });
    const waiting = [...presses];
    for (let frame = 0; frame < 4 * hertz; frame++) {
      const began = (frame * 1000) / hertz;
      while (waiting[0] < began + 1000 / hertz) {
        driver.catchUpTo(waiting.shift() - began);
        driver.send(driver.run.moves()[0]);
      }
      driver.advance(1000 / hertz);
    }
    return driver.run.inputs().map(([tick]) => tick);
  });
  for (const log of logs) expect(log).toEqual(presses.map((at) => Math.round((at - presses[0]) * 0.06)));
});

test.each(TEMPOS)('at %d BPM the track pulses, but fewer than three times a second', (bpm) => {
  const levels = Array.from({ length: 601 }, (_, tick) => pulseAt(tick, TEMPO_OF[bpm]));
  const pulses = levels.filter((level, tick) => level > levels[tick - 1]).length;
  expect(pulses).toBeGreaterThan(10);
  expect(pulses).toBeLessThan(30);
});

test('tapping along finds how late the clicks are heard, whatever the first taps and one slip were', () => {
  const taps = (late, errors) => errors.map((error, click) => (click + 1) * 600 + late + error);
  const steady = [200, -90, 70, 40, 10, -10, 0, 0, 250, 5, -5, 0];
  expect([-40, 0, 180].map((late) => latenessOf(taps(late, steady)))).toEqual([-40, 0, 180]);
  expect(latenessOf(taps(0, [0, 0, 0, 0, 0, 300, 100, 400, -100, 200, 350, 50]))).toBeUndefined();
});

test('the designer hangs spikes from what is above, pairs portals, and erases a portal from any row', () => {
  const strokes = [
    [0, 0, 'spike'],
    [1, 2, 'block'],
    [1, 1, 'spike'],
    [2, 0, 'gravity'],
    [4, 0, 'gravity'],
    [6, 0, 'ship'],
    [6, 1, 'ship'],
  ];
  const blank = { bpm: 150, song: 1, phrases: [''] };
  const level = strokes.reduce((drawn, [tile, row, tool]) => paint(drawn, { tile, row }, tool), blank);
  expect(level.phrases).toEqual(['.#/.v....s/^.u.d']);
  expect(toolAt(level, { tile: 6, row: 5 })).toBe('ship');
  expect(paint(level, { tile: 6, row: 5 }, 'eraser').phrases).toEqual(['.#/.v/^.u.d']);
});
