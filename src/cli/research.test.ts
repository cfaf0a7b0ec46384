import { afterAll, expect, test } from 'vitest';
import { playGame } from '../../bench/baselines/blocks.ts';
import { recade, scratchFolder } from '../../test/cli.ts';
import { Random } from '../core/random.ts';

const folder = scratchFolder(afterAll);
const research = (words, input = '') => recade(['research', '--json', ...words.split(' ')], input);
const counts = ({ json: { piecesPerSecond, ...rest } }) => rest;

const random = Random.fromSeed('letters');
const dealt = [];
const plainGames = [0, 1, 2].map(() => playGame(6, () => dealt[dealt.push(random.below(7)) - 1]));
const letters = dealt.map((piece) => 'IOTSZJL'[piece]).join('');

test('a sequence is played game after game, and only games that ended count', () => {
  const lines = plainGames.map((game) => game.lines);
  const mean = (lines[0] + lines[1] + lines[2]) / 3;
  const error = Math.sqrt(lines.reduce((sum, rows) => sum + (rows - mean) ** 2, 0) / 6);
  expect(research('--height 6 --sequence -', `${letters}OOOOO`).json).toEqual({
    games: 3,
    lines: 3 * mean + 2,
    pieces: letters.length + 5,
    meanLines: mean,
    standardError: expect.closeTo(error),
    piecesPerSecond: expect.any(Number),
  });
  expect(research('--height 6 --games 1 --sequence -', letters).json).toMatchObject({ games: 1, ...plainGames[0] });
});

test('a sequence reads the same in small letters, with separators, in UTF-16', () => {
  const text = `\ufeff${letters.toLowerCase().replace(/(.)(.)/g, '$1, $2\r\n')}`;
  const file = folder.write('pieces.txt', Buffer.from(text, 'utf16le'));
  expect(counts(research(`--height 6 --sequence ${file}`))).toEqual(
    counts(research('--height 6 --sequence -', letters)),
  );
});

test.each([
  ['--sequence -', 'IOT\nSZX', '"X" at line 2, column 3'],
  ['--sequence -', ' \n', 'has no pieces'],
  ['--height 3', '', 'from 4 to 30'],
  ['--player me', '', 'dellacherie, dt-10, tuned, best'],
])('%s with %j is bad input', (words, input, message) => {
  expect(research(words, input)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ['--height 6 --games 30', { games: 30 }],
  ['--height 6 --max-pieces 3000 --player best', { pieces: 3000 }],
  ['--height 20 --max-pieces 3000', { games: 0, pieces: 3000, meanLines: null }],
])('%s gives the same on one thread as on three', (words, expected) => {
  const alone = counts(research(`${words} --threads 1`));
  expect(alone).toMatchObject(expected);
  expect(counts(research(`${words} --threads 3`))).toEqual(alone);
});

// As the first release printed them. From height 16 on, a tall stack leaves the vector path.
test.each([
  ['--games 6', { games: 6, lines: 8981, pieces: 22_586, standardError: 603.6644441335859 }],
  ['--height 4 --games 200 --seed 0', { games: 200, lines: 1897, pieces: 6441, standardError: 0.5972709081216347 }],
  ['--height 7 --games 40 --seed paper', { games: 40, lines: 7794, pieces: 20_094, standardError: 30.009924640409828 }],
  ['--height 15 --max-pieces 200000 --seed tall', { games: 1, lines: 79_985, meanLines: 22_569 }],
  ['--height 16 --max-pieces 200000 --seed tall', { games: 0, lines: 79_995 }],
])("Dellacherie with %s gives the first release's results", (words, expected) => {
  expect(research(`${words} --threads 1`).json).toMatchObject(expected);
});

test('the seed chooses the pieces, and the plain output gives the mean', () => {
  const { lines } = research('--height 5 --games 4 --seed 0').json;
  expect(research('--height 5 --games 4 --seed 1').json.lines).not.toBe(lines);
  expect(recade('research --height 5 --games 4 --seed 0'.split(' ')).stdout).toContain(`${(lines / 4).toFixed(1)} ±`);
});
