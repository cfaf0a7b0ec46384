import { expect, test } from 'vitest';
import { loadRecorder } from '../library/any-game.ts';
import { Playback } from './playback.ts';

const header = { format: 'recade-replay', version: 1, rules: 1, seed: 'a', config: {} };
const blocks = {
  ...header,
  game: 'blocks',
  inputs: [
    [12, 'left'],
    [12, 'cw'],
    [43, 'drop'],
  ],
  ticks: 600,
};
const zap = { ...header, game: 'zap', inputs: new Array(3).fill([0, 'rest']), ticks: 0 };

test('stepping goes from input to input, both ways, and stops at the ends', () => {
  const playback = new Playback(loadRecorder(blocks));
  const positions = ['stepForward', 'stepBack'].flatMap((step) =>
    Array.from({ length: 4 }, () => {
      playback[step]();
      return playback.position.value;
    }),
  );
  expect(positions).toEqual([12, 43, 600, 600, 43, 12, 0, 0]);
});

test('speed scales time, and the end stops play', () => {
  const playback = new Playback(loadRecorder(blocks));
  playback.speed.value = 4;
  for (let frame = 0; frame < 10; frame++) playback.advance(100);
  expect(playback.view.value.ticks).toBe(240);
  for (let frame = 0; frame < 20; frame++) playback.advance(100);
  expect([playback.view.value.ticks, playback.playing.value]).toEqual([600, false]);
});

test('playing tells of events, and seeking does not', () => {
  const playback = new Playback(loadRecorder(zap));
  const heard = [];
  playback.listen(({ type }) => heard.push(type));
  playback.seek(2);
  expect([heard, playback.inputs().length]).toEqual([[], 2]);
  playback.stepForward();
  expect(heard.slice(0, 2)).toEqual(['rest', 'fall']);
});
