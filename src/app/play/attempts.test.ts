import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { planOf, playAndSave, wipeDevice } from '../../../test/device.ts';
import { msg } from '../../core/message.ts';
import { newRun } from '../../index.ts';
import { noteFirstTry, today } from '../challenge/today.ts';
import { read } from '../device/database.ts';
import { deleteRun, readRun } from '../device/saved-runs.ts';
import { exportDevice, importDevice } from '../device/transfer/transfer.ts';
import { addPlayer } from '../players/players.ts';
import { latestUnfinished, newAttempt, resume, retryOf } from './attempts.ts';

vi.stubGlobal('fetch', () => Promise.reject(new Error('No server.')));
beforeEach(wipeDevice);
afterEach(() => vi.useRealTimers());

const ZAP = { mode: 'baby-zap' };
const zap = (start) => planOf('zap', ZAP, start);
const begin = (plan, inputs = ['rest']) => playAndSave(newAttempt(plan), inputs);

function replayOf(seed, rests) {
  const run = newRun('zap', ZAP, seed);
  for (let rest = 0; rest < rests; rest++) run.apply('rest');
  return run.replay();
}

const STARTS = [
  { kind: 'fresh' },
  { kind: 'seeded', seed: 'chosen' },
  { kind: 'level', title: msg('Practice'), seed: null },
  { kind: 'daily', day: today() },
  { kind: 'race', rival: 'Grace', replay: replayOf('theirs', 5) },
  { kind: 'second-try', of: 'another', replay: replayOf('theirs', 2) },
];

test.each(STARTS)('a $kind run resumes as what it was, also on another device', async (start) => {
  const id = await begin(zap(start));
  expect((await resume(zap(), id)).start).toEqual(start);
  const file = await exportDevice();
  await wipeDevice();
  await importDevice(file);
  expect((await resume(zap(), id)).start).toEqual(start);
});

test.each(STARTS)('only a fresh run and a first daily are ranked: $kind', (start) => {
  const board = { fresh: 'zap.baby-zap.1', daily: `zap.baby-zap.1@${today()}` }[start.kind];
  expect(newAttempt(zap(start)).ranking?.board).toBe(board);
});

test('restarting a resumed second try goes back to its moment, unranked', async () => {
  const resumed = await resume(zap(), await begin(zap(STARTS.at(-1)), ['rest', 'rest']));
  const { run, ranking } = newAttempt(retryOf(resumed, false));
  expect([run.seed, run.inputCount, [...run.assists], ranking]).toEqual(['theirs', 2, ['takeover'], null]);
});

test('a ranked address resumes no run but a ranked one', async () => {
  for (const start of STARTS.slice(1)) await begin(zap(start));
  expect(await latestUnfinished(zap())).toBeUndefined();
  const ranked = await begin(zap());
  expect(await latestUnfinished(zap())).toBe(ranked);
});

test('where nothing is ranked, the plain address goes on with a run on a chosen seed', async () => {
  const id = await begin(planOf('pepse', {}, { kind: 'seeded', seed: 'meadow' }), ['+right']);
  expect(await latestUnfinished(planOf('pepse', {}))).toBe(id);
  expect(await latestUnfinished(planOf('pepse', {}, { kind: 'seeded', seed: 'other' }))).toBeUndefined();
});

test("a run on the daily's seed is not the daily", async () => {
  const seed = `zap.baby-zap@${today()}`;
  await begin(zap({ kind: 'seeded', seed }));
  await begin(zap({ kind: 'race', rival: null, replay: replayOf(seed, 3) }));
  expect(await latestUnfinished(zap({ kind: 'daily', day: today() }))).toBeUndefined();
});

test("practice at tomorrow's daily leaves tomorrow's first try, and today's practice resumes", async () => {
  const daily = zap({ kind: 'daily', day: '2031-05-06' });
  const practice = await begin(daily);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2031, 4, 6, 12) });
  expect(await latestUnfinished(daily)).toBeUndefined();
  noteFirstTry('first', 'zap.baby-zap@2031-05-06', { value: 1 });
  expect(await latestUnfinished(daily)).toBe(practice);
});

test('a level resumes whatever it is called now', async () => {
  const level = (name) => planOf('dash', {}, { kind: 'level', title: msg(name), seed: null });
  const id = await begin(level('Before'), ['1']);
  expect(await latestUnfinished(level('Después'))).toBe(id);
  expect((await resume(level('Después'), id)).start.title).toEqual(msg('Después'));
});

test("a player resumes nobody else's run", async () => {
  const id = await begin(zap());
  addPlayer('Dana');
  expect([await latestUnfinished(zap()), await resume(zap(), id)]).toEqual([undefined, undefined]);
});

test('a race that two tabs play on keeps its ghost in both, and takes it along when deleted', async () => {
  const start = STARTS.at(-2);
  const id = await begin(zap(start));
  const tabs = [await resume(zap(), id), await resume(zap(), id)];
  const ids = [await playAndSave(tabs[0], ['rest']), await playAndSave(tabs[1], ['rest'])];
  await deleteRun(ids[0]);
  expect((await readRun(ids[1])).start).toEqual(start);
  await deleteRun(ids[1]);
  expect(await read(-1, (database) => database.count('shelves'))).toBe(0);
});
