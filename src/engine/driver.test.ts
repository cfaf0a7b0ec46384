// These run without a DOM, which is the point.
import { expect, test, vi } from 'vitest';
import { advise, logicOf, verify } from '../library/any-game.ts';
import { Recorder } from '../runs/run.ts';
import { Timeline } from '../runs/timeline.ts';
import { TICK_MS } from './clock.ts';
import { RunDriver } from './driver.ts';
import { Keymap } from './input/actions.ts';
import { Playback } from './playback.ts';
import { connectPlayer } from './player-input.ts';

const coaching = { position: ({ ticks }) => ticks, hint: 'once', linger: () => 0 };

function driverOf(game, config, options = {}) {
  const run = Recorder.start(logicOf(game).game, config, 'seed');
  return new RunDriver(run, { coaching, adviser: async (view) => advise(view), onCoachError() {}, ...options });
}

const sprint = (options) => driverOf('blocks', { mode: 'sprint' }, options);

function pass(source, ticks) {
  for (let tick = 0; tick < ticks; tick++) source.advance(TICK_MS);
}

test('time passes though nothing is drawn, but not in a pause or before the first move of a timed run', () => {
  const driver = sprint({ waitsForPlayer: true });
  pass(driver, 10);
  driver.send('left');
  pass(driver, 20);
  driver.paused.value = true;
  pass(driver, 30);
  expect([driver.send('left'), driver.view.value.ticks]).toEqual(['illegal', 20]);
});

test('four drivers each hear only their own keys', () => {
  const screen = { open: (_, play) => ({ controls: { press: (action) => play.send(action) } }) };
  const page = { command() {}, pause() {}, interrupt() {}, steer() {} };
  const players = ['KeyA', 'KeyB', 'KeyC', 'KeyD'].map((key, seat) => {
    const [driver, keymap] = [sprint(), new Keymap(`seat-${seat}`, [{ id: 'drop', bindings: [key] }])];
    return { driver, ...connectPlayer(driver, screen, { keymap }, page) };
  });
  for (const key of ['KeyA', 'KeyD', 'KeyD', 'KeyC', 'KeyD']) {
    for (const { hub } of players) {
      hub.down(key);
      hub.up(key);
    }
  }
  expect(players.map(({ driver }) => driver.view.value.pieces)).toEqual([1, 0, 1, 3]);
});

test('automatic play marks the run, is told to followers, and ends when the player moves', async () => {
  const driver = sprint();
  const follower = vi.fn();
  driver.follow(follower);
  driver.coaching.toggle('auto');
  expect(follower).toHaveBeenCalledOnce();
  await vi.waitUntil(() => pass(driver, 5) ?? driver.view.value.pieces > 2);
  driver.send('drop');
  expect([driver.automatic.value, driver.run.replay().assists]).toEqual([false, ['auto']]);
  expect(verify(driver.run.replay()).valid).toBe(true);
});

test('an undo takes one move back, and marks the run', () => {
  const driver = driverOf('dash', {});
  for (const move of '11') driver.send(move);
  driver.undo();
  expect([driver.view.value.tile, driver.assisted.value, driver.cuts]).toEqual([1, true, 1]);
});

test('a run can be watched while it grows, also by inputs at the tick that the watcher has reached', () => {
  const driver = sprint();
  const watcher = new Playback(driver.run, true);
  for (const input of ['left', 'drop', 'cw', 'drop', 'hold']) {
    pass(driver, 50);
    pass(watcher, 70);
    driver.send(input);
    pass(watcher, 1);
    expect(watcher.view.value).toEqual(driver.view.value);
  }
  watcher.seek(100);
  expect([watcher.playing.value, watcher.view.value.pieces, watcher.timeline.length]).toEqual([true, 1, 250]);
});

test('a timeline that has grown for hours still seeks to the right place', () => {
  const run = Recorder.start(logicOf('bubbles').game, {}, 'long');
  const timeline = new Timeline(run);
  run.tick(50_000);
  run.apply(run.moves()[0]);
  run.tick(50_000);
  timeline.seek(100_000);
  const views = [49_999, 50_000, 99_999, 0].map((position) => timeline.seek(position) ?? timeline.run.view());
  expect(views.map(({ ticks, fired }) => [ticks, fired])).toEqual([
    [49_999, 0],
    [50_000, 1],
    [99_999, 1],
    [0, 0],
  ]);
});
