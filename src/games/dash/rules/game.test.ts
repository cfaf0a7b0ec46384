import { expect, test } from 'vitest';
import { inEnglish } from '../../../core/message.ts';
import { Random } from '../../../core/random.ts';
import { advise, newRun } from '../../../index.ts';
import { judgePlay } from './play.ts';
import { drawLevel } from './random-level.ts';
import { parOf } from './shortest.ts';
import { starsFor } from './stars.ts';

function played(tiles, energy, target, play) {
  const run = newRun('dash', { mode: 'level', level: { tiles, energy, target } }, '');
  for (const move of play) expect(run.apply(move)).toBeUndefined();
  return run;
}

test('a move that the energy does not allow is refused', () => {
  const run = played('________', 4, 0, '');
  expect(run.apply('0')).toBe('illegal');
  run.apply('3');
  expect(run.apply('2')).toBe('illegal');
  expect(run.apply('4')).toBe('malformed');
  expect(run.apply('1\n')).toBe('malformed');
  expect(run.view()).toMatchObject({ tile: 3, energy: 1, moves: 1 });
  expect(run.moves()).toEqual(['0', '1']);
});

test('moves that lose at once come last', () => {
  expect(played('_^__', 4, 2, '').moves()).toEqual(['2', '1', '3']);
  expect(played('___', 3, 2, '').moves()).toEqual(['1', '2', '3']);
  expect(played('_*___', 3, 0, '').moves()).toEqual(['2', '3', '1']);
});

test.each([
  ['__^__', 9, 0, '11', 'lost', 1, null, /Move 2 lands on the spike at tile 2/],
  ['___', 9, 0, '3', 'lost', 0, null, /past the last tile/],
  ['_*___^_', 9, 0, '1', 'lost', 0, null, /carried onto the spike at tile 5/],
  ['____', 3, 1, '3', 'lost', 3, null, /short of the target of 1/],
  ['____', 3, 1, '201', 'won', 3, 3, /3 moves. Par is 3/],
  ['_*^^^_', null, 0, '001', 'won', 5, 3, /Par is 1/],
  ['^_', 3, 0, '', 'lost', 0, null, /starts on a spike/],
  ['_', 0, 0, '', 'won', 0, 0, /0 moves/],
])(
  '%s with energy %s and target %s, played %s, is %s',
  (tiles, energy, target, play, outcome, score, value, reason) => {
    const run = played(tiles, energy, target, play);
    const { message, ...status } = run.status();
    expect(status).toEqual({ outcome, score, value, ticks: 0, reason: expect.stringMatching(reason) });
    expect(inEnglish(message)).toBe(status.reason);
    expect(run.apply('1')).toBe('finished');
  },
);

test('a played level holds at most 1,000 tiles, and a target needs energy', () => {
  expect(played('_'.repeat(1000), null, 0, '').view().par).toBe(333);
  expect(() => played('_'.repeat(1001), null, 0, '')).toThrow(/limit of 1,000/);
  expect(() => played('__', null, 1, '')).toThrow(/needs a starting energy/);
});

test('par earns three stars, and two more moves two', () => {
  expect([10, 11, 12, 13].map((moves) => starsFor(moves, 10))).toEqual([3, 2, 2, 1]);
});

test.each([
  ['110', 'Move 3 (0) rests with 3 energy, but resting is allowed only below 3.'],
  ['33', 'Move 2 (3) costs 3 energy, but only 2 is left.'],
  ['31', 'Move 2 (1) lands on the spike at tile 4.'],
  ['32', 'After move 2, the play stops on tile 5, short of the last tile, 6.'],
  ['3201', 'Move 4 (1) reaches the last tile with 0 energy, short of the target of 1.'],
  ['320010', 'Move 6 (0) comes after the last tile was reached.'],
  ['32001', 'Reaches the last tile in 5 moves with 1 energy left.'],
])('the play %s is explained', (play, reason) => {
  expect(inEnglish(judgePlay({ tiles: '____^__', energy: 5, target: 1 }, play).message)).toBe(reason);
});

test('a seed always draws the same level', () => {
  expect(drawLevel('hello')).toMatchInlineSnapshot(`
    {
      "energy": 18,
      "target": 2,
      "tiles": "__*_^_*___^_*^_*_^_^_*__^__*____",
    }
  `);
});

test('random levels differ, can be won, and are missed by the longest safe move', () => {
  const levels = Array.from({ length: 150 }, (_, seed) => drawLevel(String(seed)));
  expect(new Set(levels.map(({ tiles }) => tiles)).size).toBe(levels.length);
  for (const level of levels) {
    expect(parOf(level)).not.toBeNull();
    for (const patient of [true, false]) {
      const run = played(level.tiles, level.energy, level.target, '');
      while (run.status().outcome === 'playing') {
        const { tiles, tile, energy } = run.view();
        const isSafe = (hop) =>
          !/spike|past/.test(inEnglish(judgePlay({ tiles: tiles.slice(tile), energy: null }, `${hop}`).message));
        const hop = [3, 2, 1].find((one) => isSafe(one) && (patient || one <= energy));
        if (run.apply(hop && hop <= energy ? `${hop}` : '0')) break;
      }
      expect(run.status().value).not.toBe(parOf(level));
    }
  }
});

test('advice wins in the fewest moves from anywhere, or says that it cannot and ends the run', () => {
  const random = Random.fromSeed('detours');
  const outcomes = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const run = played('__*_^_^__*_^^_*__^_^_', 17, 4, '');
    for (let step = 0; step < seed % 8 && run.moves().length > 0; step++) run.apply(random.pick(run.moves()));
    if (run.status().outcome !== 'playing') continue;
    const { tiles, tile, energy, target, moves } = run.view();
    const left = parOf({ tiles: tiles.slice(tile), energy, target });
    if (left === null) expect(advise(run.view()).reason).toMatch(/no longer be won/);
    while (run.status().outcome === 'playing') expect(run.apply(advise(run.view()).inputs[0])).toBeUndefined();
    expect(run.status().value).toBe(left === null ? null : moves + left);
    outcomes.add(run.status().outcome);
  }
  expect(outcomes).toEqual(new Set(['won', 'lost']));
});

test('without energy, advice on a blocked level does not idle for ever', () => {
  const run = played('___^^^_', null, 0, '2');
  run.apply(advise(run.view()).inputs[0]);
  expect(run.status().outcome).toBe('lost');
});
