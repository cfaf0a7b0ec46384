import { expect, test } from 'vitest';
import { inEnglish, msg } from '../core/message.ts';
import { levelFile } from '../formats/level-file.ts';
import { dash } from '../games/dash/rules/game.ts';
import { slotOf } from '../runs/slot.ts';
import { prepareLevel } from './addresses.ts';
import { blankDraft, Design } from './design.ts';
import { nameProblem, tidyName } from './names.ts';
import { LevelStore } from './store.ts';

const level = (tiles) => ({ tiles, energy: null, target: 0 });
const builtIn = (id, tiles) => ({ id, name: msg('Level {id}', { id }), level: level(tiles) });
const kind = {
  game: 'dash',
  rules: dash,
  blank: level('___'),
  campaign: [{ title: msg('Only'), levels: [builtIn('a', '__'), builtIn('b', '_^_')] }],
  stars: () => 3,
};

function servicesWith(stored = new Map(), results = []) {
  const storage = {
    get: async (key) => stored.get(key),
    entries: async () => [...stored],
    put: async (key, value) => stored.set(key, value),
  };
  return { storage: () => storage, results: async () => results };
}

test('a gesture is undone as one, and a new edit drops what could be redone', () => {
  const design = new Design(kind, blankDraft(kind));
  for (const tiles of ['^__', '^^_']) design.edit({ level: level(tiles) }, 'drag');
  design.edit({ level: level('^^*') });
  design.edit({ level: level('^^*') });
  design.undo();
  expect(design.level.tiles).toBe('^^_');
  design.undo();
  expect(design.level.tiles).toBe('___');
  expect(design.unsaved.value).toBe(false);
  design.redo();
  design.edit({ level: level('*') }, 'drag');
  design.redo();
  expect(design.level.tiles).toBe('*');
  design.undo();
  expect(design.level.tiles).toBe('^^_');
});

test.each(['.', '/', '\\', '__proto__', '泡', '<b>x</b>', '=1+1'])('the name %s saves and loads', async (name) => {
  const store = new LevelStore(servicesWith(), dash);
  expect(nameProblem(kind, tidyName(` ${name} `))).toBeUndefined();
  await store.save(levelFile('dash', name, level('_*')));
  expect(await store.load(name)).toMatchObject({ name, level: level('_*') });
});

test.each([
  ['  ', /needs a name/],
  ['\u200b\u3164', /needs a name/],
  ['a\u0007', /control/],
  ['x'.repeat(61), /60 characters/],
  ['level A', /built-in/],
])('the name %j is refused', (name, problem) => {
  expect(inEnglish(nameProblem(kind, tidyName(name)))).toMatch(problem);
});

test('a damaged level is listed as such, beside the sound ones', async () => {
  const stored = new Map([
    ['bad', levelFile('dash', 'bad', level('x'))],
    ['good', levelFile('dash', 'good', level('_'))],
  ]);
  const [bad, ...rest] = await new LevelStore(servicesWith(stored), dash).list();
  expect(bad).toEqual({ name: 'bad', damage: expect.anything() });
  expect(inEnglish(bad.damage)).toContain('"x" at tile 0');
  expect(rest).toEqual([{ name: 'good', file: stored.get('good') }]);
});

test('the campaign goes on after the last win, unless the coach played it', async () => {
  const win = (assists) => ({ slot: slotOf(dash, { mode: 'level', level: level('__') }), outcome: 'won', assists });
  const next = async (assists) =>
    (await prepareLevel(kind, { params: new URLSearchParams(), services: servicesWith(undefined, [win(assists)]) }))
      .title;
  expect(inEnglish(await next(['undo']))).toBe('2. Level b');
  expect(inEnglish(await next(['auto']))).toBe('1. Level a');
});
