import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { levelFile } from '../src/formats/level-file.ts';
import { formatPack, openPack, packFile } from '../src/formats/pack.ts';
import { everyLogic } from '../src/library/logic.ts';
import { recade, scratchFolder } from './cli.ts';
import { archivedPath } from './engines/archived.ts';

const GAMES = everyLogic.map(({ game }) => game);
const folder = scratchFolder(afterAll);
const level = (name, tiles) => levelFile('dash', name, { tiles, energy: 9, target: 0 });
const PACK = packFile('dash', 'Épines', 'Zoë', [level('One', '__^__'), level('Två', '___^^_')]);
const TEXT = formatPack(PACK);

test.each([
  ['as it is written', Buffer.from(TEXT)],
  ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['in Windows-1252', Buffer.from(TEXT, 'latin1')],
  [
    'with levels that leave out what the pack says',
    JSON.stringify({ ...PACK, levels: PACK.levels.map(({ name, level }) => ({ name, level })) }),
  ],
])('a pack opens %s', (_, source) => {
  expect(openPack(source, GAMES)).toEqual({ game: 'dash', name: 'Épines', author: 'Zoë', levels: PACK.levels });
});

test.each([
  [TEXT.slice(0, -20), 'damaged', /The pack is cut off/],
  [{ ...PACK, version: 2 }, 'too-new', /version 2/],
  [{ ...PACK, game: 'chess' }, 'too-new', /no game named/],
  [{ ...PACK, levels: Array(101).fill(PACK.levels[0]) }, 'too-large', /at most 100 levels, not 101/],
  [{ ...PACK, levels: 'none' }, 'damaged', /levels must be a list/],
])('a bad pack is refused with its cause (%#)', (source, code, message) => {
  expect(() => openPack(source, GAMES)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('solve proves each level of a pack, and names a damaged one without losing the rest', () => {
  const levels = [
    PACK.levels[0],
    level('Walled', '_^^^_'),
    level('Odd', '_x_'),
    levelFile('bubbles', 'Other', { rows: [] }),
    7,
  ];
  const { status, json } = recade(['solve', '-', '--json'], JSON.stringify({ ...PACK, levels }));
  expect([status, json]).toMatchObject([
    2,
    [
      { name: 'One', solved: true, moves: 2 },
      { name: 'Walled', solved: false },
      { damaged: true, reason: expect.stringMatching(/^Level 3 of the pack: .*tile 1/i) },
      { damaged: true, reason: expect.stringMatching(/for "bubbles", not for "dash"/) },
      { damaged: true, reason: expect.stringMatching(/^Level 5 .* not a JSON object/) },
    ],
  ]);
  expect(recade(['solve', archivedPath('packs/dash.1.json')]).status).toBe(0);
});

test('the arena plays each level of a pack', () => {
  const [file, replays] = [folder.write('pack.json', TEXT), join(folder.path, 'replays')];
  const { json } = recade(['arena', 'dash', '--levels', file, '--replays', replays, '--json']);
  expect(json).toMatchObject([
    {
      games: 2,
      wins: 2,
      runs: [
        { level: 'One', value: 2 },
        { level: 'Två', value: 2 },
      ],
    },
  ]);
  expect(readdirSync(replays)).toHaveLength(2);
  expect(recade(['arena', 'bubbles', '--levels', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"dash"'),
  });
  expect(recade(['arena', 'zap', '--levels', file]).stderr).toContain('zap has no levels');
});
