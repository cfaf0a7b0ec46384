import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_FILE_BYTES, MOST_INPUTS, MOST_TICKS } from '../formats/limits.ts';
import { formatReplay } from '../formats/replay.ts';
import { loadRun, newRun, RecadeError, verify } from '../index.ts';

const run = newRun('blocks', { mode: 'classic' }, 'héllo 泡');
run.tick(12);
run.apply('left');
run.apply('cw');
run.tick(31);
run.apply('drop');
run.tick(17);
const replay = run.replay();
const text = formatReplay(replay);
const valid = { valid: true, ...run.status() };

const lostRun = newRun('zap', { mode: 'baby-q' }, 'a');
lostRun.apply('go 9 9');
const lost = lostRun.replay();

test('a replay has the documented shape', () => {
  expect(JSON.parse(text)).toMatchObject({
    format: 'recade-replay',
    version: 1,
    game: 'blocks',
    rules: 1,
    config: { mode: 'classic' },
    seed: 'héllo 泡',
    inputs: [
      [12, 'left'],
      [12, 'cw'],
      [43, 'drop'],
    ],
    ticks: 60,
    claim: { outcome: 'playing', score: run.status().score },
    assists: [],
  });
});

test('a loaded run goes on as the original would, and keeps its assists', () => {
  const [loaded, twin] = [loadRun({ ...replay, assists: ['hint'] }), loadRun(text)];
  for (const each of [loaded, twin]) each.apply('drop');
  expect(loaded.replay()).toEqual({ ...twin.replay(), assists: ['hint'] });
  expect(loaded.replay().inputs).toHaveLength(4);
});

describe('a replay saved in another way still opens', () => {
  const utf16 = Buffer.from(text, 'utf16le');
  test.each([
    ['with a byte-order mark, as text', `\ufeff${text}`],
    ['with a byte-order mark, as bytes', Buffer.from(`\ufeff${text}`)],
    ['as an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['in UTF-16 without a mark', utf16],
    ['in big-endian UTF-16 without a mark', Buffer.from(utf16).swap16()],
    ['with Windows line ends and an end-of-file mark', `${text.replaceAll('\n', '\r\n')}\u001a`],
    ['re-indented', JSON.stringify(replay, null, '\t')],
    ['without a claim or assists', { ...replay, claim: undefined, assists: undefined }],
    ['with fields of someone else', { ...replay, comment: 'mine' }],
  ])('%s', (_, source) => expect(verify(source)).toEqual(valid));
});

describe('a bad replay is refused with its cause', () => {
  test.each([
    ['damaged', /empty/, ' \n'],
    ['damaged', /cut off/, text.slice(0, -40)],
    ['damaged', /^.*not valid JSON.*NaN.*$/, '{\n"rules": NaN\n}'],
    ['damaged', /not valid JSON/, text.replace('"seed":', '"seed"')],
    ['damaged', /not a JSON object/, 'GIF89a'],
    ['damaged', /nested more than 32/, `{"config":${'['.repeat(1e6)}`],
    ['damaged', /it is null/, null],
    ['damaged', /it is nothing/, undefined],
    ['damaged', /"format" is "recade-level"/, { ...replay, format: 'recade-level' }],
    ['damaged', /version must be/, { ...replay, version: '1' }],
    ['damaged', /replay.game must be/, { ...replay, game: 7 }],
    ['damaged', /config.mode must be/, { ...replay, config: { mode: 7 } }],
    ['damaged', /replay.seed is missing/, { ...replay, seed: undefined }],
    ['damaged', /replay.ticks must be a whole number, not 1.5/, { ...replay, ticks: 1.5 }],
    ['damaged', /Input 1 must be/, { ...replay, inputs: ['left'] }],
    [
      'damaged',
      /Input 2 goes back in time/,
      {
        ...replay,
        inputs: [
          [5, 'left'],
          [4, 'left'],
        ],
      },
    ],
    ['damaged', /Input 3 is at tick 43, but the replay lasts 40/, { ...replay, ticks: 40 }],
    [
      'damaged',
      /broken getter/,
      {
        get format() {
          throw new Error('broken getter');
        },
      },
    ],
    ['too-new', /Update Recade/, { format: 'recade-replay', version: 2 }],
    ['too-new', /no game named "chess". Update Recade/, { ...replay, game: 'chess' }],
    ['too-new', /no game named "__proto__"/, { ...replay, game: '__proto__' }],
    ['too-new', /no mode of blocks named "zen". Update Recade/, { ...replay, config: { mode: 'zen', depth: 3 } }],
    ['too-new', /version 99 of the rules of blocks classic. Update/, { ...replay, rules: 99, inputs: 'new shape' }],
    ['too-large', /32 MiB/, ' '.repeat(MOST_FILE_BYTES + 1)],
    ['too-large', /24 hours/, { ...replay, ticks: MOST_TICKS + 1 }],
    ['too-large', /250,000 inputs/, { ...replay, inputs: new Array(MOST_INPUTS + 1).fill([0, 'cw']) }],
    ['too-large', /200 characters/, { ...replay, seed: 'x'.repeat(201) }],
    ['mismatch', /claims the score 9999/, { ...replay, claim: { ...replay.claim, score: 9999 } }],
    ['mismatch', /claims the outcome "won"/, { ...replay, claim: { ...replay.claim, outcome: 'won' } }],
    ['mismatch', /Input 1, "hold", cannot be made/, { ...replay, inputs: [[0, 'hold']] }],
    ['mismatch', /Input 1, "fly", is not an input/, { ...replay, inputs: [[0, 'fly']] }],
    ['mismatch', /Input 2, "rest", comes after the end/, { ...lost, inputs: [...lost.inputs, [0, 'rest']] }],
    ['mismatch', /turn-based/, { ...lost, ticks: 5 }],
    ['mismatch', /the run ends at tick/, { ...replay, ticks: 1e6 }],
  ])('%s: %s', (code, cause, source) => {
    expect(verify(source)).toEqual({ valid: false, code, reason: expect.stringMatching(cause) });
    expect(() => loadRun(source)).toThrow(RecadeError);
  });
});

test('a replay cut off anywhere says so', () => {
  for (let length = 1; length < text.trimEnd().length; length++) {
    expect(verify(text.slice(0, length))).toMatchObject({ code: 'damaged', reason: expect.stringMatching(/cut off/) });
  }
});

test('any value in any field gives a verdict with a documented code', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(replay)), fc.anything(), (field, value) => {
      const verdict = verify({ ...replay, [field]: value });
      expect(verdict.valid ? 'valid' : verdict.code).toMatch(/^(valid|damaged|too-new|too-large|mismatch)$/);
    }),
    { numRuns: 1000, seed: 1 },
  );
});
