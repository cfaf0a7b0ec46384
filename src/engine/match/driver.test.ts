import { expect, test } from 'vitest';
import { loadLogic } from '../../manifests.ts';
import { loadMatch } from '../../matches/load.ts';
import { LocalMatch } from '../../matches/match.ts';
import { Referee } from '../../matches/referee.ts';
import { TICK_MS } from '../clock.ts';
import { MatchDriver } from './driver.ts';
import { MatchPlayback } from './playback.ts';

/** A match whose coach answers `delay` frames after it is asked. A level of null is a person. */
async function driven(id, levels, delay = 1) {
  const { game, coach } = await loadLogic(id);
  const players = levels.map((level, seat) => ({ name: `Seat ${seat}`, level }));
  const referee = new Referee({
    game,
    settings: { seats: levels.length },
    players,
    seed: 'driven',
    garbageSeed: 'holes',
  });
  let [frame, questions] = [0, []];
  const adviser = (view, level) =>
    new Promise((resolve) => questions.push({ due: frame + delay, answer: () => resolve(coach.advise(view, level)) }));
  const driver = new MatchDriver(new LocalMatch(referee), adviser);
  async function pass(frames) {
    for (let left = frames; left > 0 && driver.match.playing; left--) {
      frame++;
      for (const { due, answer } of questions) if (due <= frame) answer();
      questions = questions.filter(({ due }) => due > frame);
      await null;
      driver.advance(TICK_MS);
    }
  }
  return { driver, referee, coach, pass };
}

const COUNTDOWN_FRAMES = 127;

test('nothing moves during the countdown, and a pause is followed by another', async () => {
  const { driver, pass } = await driven('blocks', [null, null]);
  await pass(60);
  expect([driver.countdown.value, driver.ticks.value, driver.send(0, 'drop')]).toEqual([2, 0, 'illegal']);
  await pass(COUNTDOWN_FRAMES);
  expect(driver.send(0, 'drop')).toBeUndefined();
  expect(driver.seats.map(({ view }) => view.value.pieces)).toEqual([1, 0]);
  const ticks = driver.ticks.value;
  driver.pause();
  await pass(500);
  driver.resume();
  await pass(60);
  expect([driver.countdown.value, driver.ticks.value]).toEqual([2, ticks]);
});

test.each([
  ['blocks', 'pieces'],
  ['bubbles', 'fired'],
])('a bot in %s keeps its level’s pace though the coach takes time', async (id, moves) => {
  const { driver, coach, pass } = await driven(id, [5, null], 5);
  const { wait } = coach.advise(driver.match.view(0), 5);
  await pass(COUNTDOWN_FRAMES + 900);
  expect(Math.abs(driver.seats[0].view.value[moves] - driver.ticks.value / wait)).toBeLessThan(2.5);
});

test('a bot spreads its presses out, and builds the stack that the coach would', async () => {
  const { driver, referee, coach, pass } = await driven('blocks', [4, null]);
  await pass(COUNTDOWN_FRAMES + 600);
  const { run } = referee.seats[0];
  const drops = run.inputs().filter(([, input]) => input === 'drop');
  expect(new Set(run.inputs().map(([tick]) => tick)).size).toBeGreaterThan(2 * drops.length);
  const atOnce = run.fromTheStart();
  for (const [tick] of drops) {
    atOnce.tick(tick - atOnce.ticks);
    for (const input of coach.advise({ ...driver.match.view(0), ...atOnce.view() }, 4).inputs) atOnce.apply(input);
  }
  expect(atOnce.view().rows).toEqual(run.view().rows);
});

test('a bot plays on where the coach always answers late', async () => {
  const { driver, pass } = await driven('blocks', [8, null], 50);
  await pass(COUNTDOWN_FRAMES + 900);
  expect(driver.seats[0].view.value.pieces).toBeGreaterThan(8);
});

test.each(['blocks', 'bubbles'])(
  'a hurried match of %s verifies, and is watched with every board in step',
  async (id) => {
    const { driver, referee, pass } = await driven(id, [5, 1, 2]);
    driver.hurried.value = true;
    await pass(20_000);
    const watched = new MatchPlayback(await loadMatch(driver.match.replay()));
    const firstOut = referee.log.find(({ type }) => type === 'knockout');
    watched.longest.seek(firstOut.tick - 1);
    watched.advance(0);
    expect(watched.seats.map(({ status }) => status.value.ticks)).toEqual(new Array(3).fill(firstOut.tick - 1));
    expect(watched.log.value).toEqual(referee.log.filter(({ tick }) => tick < firstOut.tick));
    expect(watched.places.value).toBeNull();
    watched.longest.seek(referee.ticks);
    watched.advance(0);
    expect(watched.places.value).toEqual(driver.places.value);
    expect(watched.seats.map(({ view }) => view.value)).toEqual(driver.seats.map(({ view }) => view.value));
  },
);
