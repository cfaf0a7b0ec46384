import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../core/random.ts';
import { dash } from '../games/dash/rules/game.ts';
import { levelFile, openLevelFile, packLevel, unpackLevel } from './level-file.ts';
import { packLink, unpackLink } from './link.ts';

const level = { tiles: '__^^_*^^^_', energy: 3, target: 1 };
const file = levelFile('dash', '泡 <b>x</b>', level);

test('any JSON value comes back from a link', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      expect(packLink(value)).toMatch(/^[\w-]+$/);
      expect(JSON.stringify(unpackLink(packLink(value)))).toBe(JSON.stringify(value));
    }),
  );
});

test('a link that was handed out keeps opening', () => {
  expect(
    unpackLevel(
      dash,
      '1N1kmhKtWKkstKs7Mz1OyMtRRykvMTVWyUnq2eaGCTZJdhY1-kp2SjlJxamoKUBTIykktS81RsqpWKsnMSS0GisXHx8XFa8UBCaBsal5qUXqlkpWxjlJJYlF6agnQzNpaAA',
    ),
  ).toEqual(file);
});

test('a link opens after being wrapped or followed by punctuation', () => {
  const code = packLevel(file);
  expect(unpackLevel(dash, `${code.slice(0, 30)}\r\n${code.slice(30)}).`)).toEqual(file);
});

test('a cut or changed link is an error, never another level', () => {
  const code = packLevel(file);
  for (let at = 1; at < code.length - 2; at++) {
    expect(() => unpackLink(code.slice(0, at))).toThrow(/cut off/);
    expect(() => unpackLink(code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1))).toThrow(
      /cut off/,
    );
  }
  expect(() => unpackLink('')).toThrow(/cut off/);
  expect(() => unpackLink(`2${code.slice(1)}`)).toThrow(/newer Recade/);
});

test('a link cannot unpack without bound', () => {
  expect(() => unpackLink(packLink('_'.repeat(5_000_000)))).toThrow(/limit of 4 MiB/);
});

test('the longest Dash level makes a short link', () => {
  const random = Random.fromSeed('tiles');
  const tiles = Array.from({ length: 1000 }, () => random.pick('_^*')).join('');
  expect(packLevel(levelFile('dash', 'Long', { ...level, tiles })).length).toBeLessThan(700);
});

test('a level file gets its defaults', () => {
  const bare = { format: 'recade-level', version: 1, game: 'dash', level: { tiles: '__' } };
  expect(openLevelFile(bare, [dash])).toEqual(levelFile('dash', 'Untitled', { tiles: '__', energy: null, target: 0 }));
});

test.each([
  [{ version: 2 }, 'too-new', /Update Recade/],
  [{ format: 'recade-replay' }, 'damaged', /not a Recade level/],
  [{ game: 'chess' }, 'too-new', /no game named "chess". Update Recade/],
  [{ game: 'zap' }, 'mismatch', /for "zap"/],
  [{ level: { tiles: '_x' } }, 'damaged', /"x" at tile 1/],
  [{ level: {} }, 'damaged', /The file's level.tiles is missing/],
  [{ seed: 's'.repeat(201) }, 'too-large', /200 characters/],
])('a level file with %j is refused', (change, code, message) => {
  const open = () => openLevelFile(JSON.stringify({ ...file, ...change }), [dash]);
  expect(open).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
