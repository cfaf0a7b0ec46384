import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { exportDevice, importDevice } from '../src/app/device/transfer/transfer.ts';
import { newRun, RecadeError } from '../src/index.ts';
import { wipeDevice } from './device.ts';

const ARCHIVED = readFileSync(new URL('archive/device.json', import.meta.url), 'utf8');
const NOTHING_NEW = { runs: 0, results: 0, entries: 0, levels: 0, packs: 0, problems: [] };

const onDevice = async () => JSON.parse(await exportDevice());

/** The archived export, as another device might have it. */
function edited(change) {
  const file = JSON.parse(ARCHIVED);
  change(file);
  return JSON.stringify(file);
}

/** The export in which the Baby-Q run, of one rest so far, went on. */
const playedOn = (...inputs) =>
  edited(({ runs }) => {
    const saved = runs.find(({ replay }) => replay.game === 'zap');
    const run = newRun('zap', saved.replay.config, saved.replay.seed);
    for (const input of ['rest', ...inputs]) expect(run.apply(input)).toBeUndefined();
    saved.replay = run.replay();
  });

const zapInputs = async () =>
  (await onDevice()).runs.filter(({ replay }) => replay.game === 'zap').map(({ replay }) => replay.inputs.length);

beforeEach(wipeDevice);

test('the archived export opens whole, and a second import adds nothing', async () => {
  expect(await importDevice(ARCHIVED)).toEqual({ runs: 3, results: 2, entries: 1, levels: 1, packs: 0, problems: [] });
  expect(await importDevice(ARCHIVED)).toEqual(NOTHING_NEW);
  expect(await onDevice()).toMatchObject(JSON.parse(ARCHIVED));
});

test("the second release's export opens whole, with its match, its pack and its level of Beat", async () => {
  const text = readFileSync(new URL('archive/device.1.second-release.json', import.meta.url), 'utf8');
  expect(await importDevice(text)).toMatchObject({ results: 2, levels: 1, packs: 1, problems: [] });
  expect(await onDevice()).toMatchObject(JSON.parse(text));
});

test('an export saved again by a Windows editor reads the same', async () => {
  await importDevice(Buffer.from(`\ufeff${ARCHIVED.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(await onDevice()).toMatchObject(JSON.parse(ARCHIVED));
});

test("a player's name in another Unicode form is the same name", async () => {
  await importDevice(ARCHIVED.normalize('NFD'));
  expect((await onDevice()).players.map(({ name }) => name)).toEqual(['Алёна']);
});

test('a run that was played on replaces its earlier self, and one that went two ways is kept twice', async () => {
  await importDevice(ARCHIVED);
  await importDevice(playedOn('rest', 'rest'));
  expect(await importDevice(ARCHIVED)).toEqual(NOTHING_NEW);
  expect(await zapInputs()).toEqual([3]);
  for (let time = 0; time < 2; time++) await importDevice(playedOn('go 1 2'));
  expect((await zapInputs()).sort()).toEqual([2, 3]);
});

test("another person's export overwrites no setting, level, player or entry", async () => {
  await importDevice(ARCHIVED);
  const theirs = edited((file) => {
    file.settings = { motion: 'full', music: 10 };
    file.players = [{ id: 'first', name: '李雷', account: null }];
    Object.assign(file.boards[0].entries[0], { name: '李雷', value: 900, run: null });
    file.shelves.find(({ shelf }) => shelf === 'dash.levels').value.level.tiles = '___';
  });
  expect(await importDevice(theirs)).toEqual({ ...NOTHING_NEW, entries: 1, levels: 1 });
  expect(await importDevice(theirs)).toEqual(NOTHING_NEW);
  const { settings, players, player, boards, shelves } = await onDevice();
  expect(settings).toMatchObject({ motion: 'reduced', music: 10 });
  expect([player, ...players.map(({ name }) => name)]).toEqual(['first', 'Алёна', '李雷']);
  expect(boards[0].entries.map(({ owner, value }) => [owner, value])).toEqual([
    [players[0].id, 210],
    [players[1].id, 900],
  ]);
  const levels = shelves.filter(({ shelf }) => shelf === 'dash.levels');
  expect(levels.map(({ key, value }) => `${key} ${value.level.tiles}`)).toEqual(['泡 _^^_', '泡 (2) ___']);
});

test('a damaged run is named and left out, and the rest comes in', async () => {
  const summary = await importDevice(edited(({ runs }) => runs[1].replay.inputs.push([0, 'dance'])));
  expect(summary).toMatchObject({
    runs: 2,
    levels: 1,
    problems: [expect.stringMatching(/^Run 2 was left out.*dance/)],
  });
});

test('an export of a newer release, or of the wrong shape, changes nothing', async () => {
  const before = await onDevice();
  await expect(importDevice(edited((file) => file.version++))).rejects.toThrow('Update Recade');
  await expect(importDevice(edited((file) => file.results.push(7)))).rejects.toThrow('export.results');
  expect(await onDevice()).toEqual(before);
});

const pathsIn = (value, path = []) =>
  Object.entries(value instanceof Object ? value : {}).flatMap(([key, inner]) => [
    [...path, key],
    ...(key === 'inputs' ? [] : pathsIn(inner, [...path, key])),
  ]);

test('with any value in any place, an export gives a result or a RecadeError, and the device still exports', async () => {
  const places = fc.constantFrom(...pathsIn(JSON.parse(ARCHIVED)));
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom('', '__proto__', 'a b', -1, 1e308, undefined));
  const property = fc.asyncProperty(places, values, async (path, value) => {
    await wipeDevice();
    const text = edited((file) => {
      path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
    });
    await importDevice(text).catch((error) => expect(error).toBeInstanceOf(RecadeError));
    expect((await importDevice(await exportDevice())).problems).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
