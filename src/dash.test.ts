import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as baseline from '../bench/baselines/dash.mjs';
import { RecadeError } from './core/errors.ts';
import * as library from './dash.ts';

const { isSuccessfulPlay, successfulPlays, shortestPlay, numberOfPlays, UnplayableLevelException } = library;
const TRADE_OFF = '_*^*^_*_^*_*^_^__^^';

function shortestOrNull(level, energy, target) {
  try {
    return shortestPlay(level, energy, target);
  } catch (error) {
    if (error instanceof UnplayableLevelException) return null;
    throw error;
  }
}

function* allTexts(alphabet, length) {
  if (length === 0) yield '';
  else for (const start of allTexts(alphabet, length - 1)) for (const last of alphabet) yield start + last;
}

/** Tries every move everywhere. Returns each play that reaches the end with its energy, and each that goes wrong. */
function bruteForce(level, opening) {
  const finished = [];
  const failed = [];
  const visit = (play, tile, energy) => {
    if (energy < 0 || tile >= level.length || level[tile] === '^') return failed.push(play);
    if (tile === level.length - 1) return finished.push({ play, energy }) + failed.push(`${play}0`, `${play}1`);
    failed.push(play);
    if (energy < 3) visit(`${play}0`, tile, energy + 1);
    else failed.push(`${play}0`);
    for (const hop of [1, 2, 3]) {
      let to = tile + hop;
      while (level[to] === '*') to += 4;
      visit(play + hop, to, energy - hop);
    }
  };
  visit('', 0, opening);
  return { finished, failed };
}

test('only the promised names are exported', () => {
  expect(Object.keys(library).sort()).toEqual([
    'UnplayableLevelException',
    'isSuccessfulPlay',
    'numberOfPlays',
    'shortestPlay',
    'successfulPlays',
  ]);
});

test('the answers published with CPEN-221/ppt-GeometryDash hold', () => {
  const plays = ['3112', '313', '3131', '1231'];
  expect(isSuccessfulPlay('__^^__', '131')).toBe(true);
  expect(successfulPlays('_^^___^*^^^_', plays, 7, 0)).toEqual(new Set(['3112', '313']));
  expect(successfulPlays('_^^___^*^^^_', plays, 0, 0)).toEqual(new Set());
  expect(shortestPlay('___^____^____^*_____^^__', 11, 0)).toHaveLength(17);
  expect(numberOfPlays('_^_^_^_^_^_^_', 11, 0)).toBe(2n);
  expect(numberOfPlays('____', 20, 0)).toBe(4n);
});

describe('every level of up to 8 tiles agrees with brute force', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])('%i tiles', (length) => {
    const wrong = [];
    for (const level of allTexts('_^*', length)) {
      for (const energy of [0, 3, 4, 6, 8]) {
        const { finished, failed } = bruteForce(level, energy);
        const some = [...finished.slice(0, 12).map(({ play }) => play), ...failed.slice(0, 12), ...failed.slice(-12)];
        for (const target of finished.length > 0 ? [0, 1, 2, 3, 4] : [0]) {
          const wins = new Set(finished.filter((end) => end.energy >= target).map(({ play }) => play));
          const shortest = shortestOrNull(level, energy, target);
          const agrees =
            numberOfPlays(level, energy, target) === BigInt(wins.size) &&
            (shortest === null ? wins.size === 0 : wins.has(shortest)) &&
            [...wins].every((play) => play.length >= shortest.length) &&
            [...successfulPlays(level, some, energy, target)].join() === some.filter((play) => wins.has(play)).join();
          if (!agrees) wrong.push({ level, energy, target });
        }
      }
      const { finished, failed } = bruteForce(level, 99);
      if (!finished.every(({ play }) => isSuccessfulPlay(level, `0${play}0`))) wrong.push({ level });
      if (failed.some((play) => !play.endsWith('0') && isSuccessfulPlay(level, play))) wrong.push({ level });
    }
    expect(wrong).toEqual([]);
  });
});

test('random longer levels agree with the baseline', () => {
  const pieces = fc.constantFrom('_', '__', '_^', '^_', '_*', '*_', '_^^', '_**', TRADE_OFF);
  const levels = fc.array(pieces, { maxLength: 24, size: 'max' }).map((middle) => `_${middle.join('')}_`);
  const plays = fc.array(fc.stringMatching(/^[0-3]{0,12}$/), { maxLength: 4 });
  let winnable = 0;
  fc.assert(
    fc.property(
      levels,
      fc.nat(110),
      fc.nat(5),
      fc.constantFrom(0, 0, 0, 1e15),
      plays,
      (level, share, low, lift, tries) => {
        const [energy, target] = [lift + Math.round((level.length * share) / 100), lift + low];
        const play = shortestOrNull(level, energy, target);
        expect(play?.length ?? null).toBe(baseline.shortestLength(level, energy, target));
        expect(numberOfPlays(level, energy, target)).toBe(baseline.numberOfPlays(level, energy, target));
        const all = play === null ? tries : [play, play.replaceAll('0', ''), ...tries];
        expect(successfulPlays(level, all, energy, target)).toEqual(
          baseline.successfulPlays(level, all, energy, target),
        );
        for (const one of all) expect(isSuccessfulPlay(level, one)).toBe(baseline.isSuccessfulPlay(level, one));
        if (play === null) return;
        winnable++;
        expect(baseline.successfulPlays(level, [play], energy, target).size).toBe(1);
      },
    ),
    { numRuns: 3000, seed: 1 },
  );
  expect(winnable).toBeGreaterThan(1000);
});

test('the best play can lie between the fewest hops and the most teleports', () => {
  expect(shortestPlay(`${TRADE_OFF.repeat(2)}_`, 18, 0)).toHaveLength(9);
});

test('teleports chain, and do nothing on the first tile', () => {
  expect(isSuccessfulPlay('_*^^^*^^^_', '1')).toBe(true);
  expect(isSuccessfulPlay('*___', '03')).toBe(true);
  expect(isSuccessfulPlay('___*', '3')).toBe(false);
});

test('a level of one tile is won by the empty play', () => {
  expect(shortestPlay('_', 2, 2)).toBe('');
  expect(numberOfPlays('*', 0, 0)).toBe(1n);
  expect(numberOfPlays('_', 1, 2)).toBe(0n);
});

test('counts stay exact past 2^53', () => {
  const count = numberOfPlays('_'.repeat(33), 3, 0);
  expect(count).toBeGreaterThan(2n ** 53n);
  expect(count).toBe(baseline.numberOfPlays('_'.repeat(33), 3, 0));
});

test('an unwinnable level throws a RecadeError that says what blocks it', () => {
  expect(() => shortestPlay('___^^^_', 9, 0)).toThrow(/beyond tile 2/);
  expect(() => shortestPlay('_^^_', 3, 1)).toThrow(/At most 0 energy/);
  expect(new UnplayableLevelException()).toMatchObject({ code: 'unplayable', name: 'UnplayableLevelException' });
  expect(new UnplayableLevelException()).toBeInstanceOf(RecadeError);
});

test.each([
  [() => isSuccessfulPlay('__x_', '1'), /"x" at tile 2/],
  [() => isSuccessfulPlay('_\u200b', '1'), /U\+200B at tile 1/],
  [() => isSuccessfulPlay('', ''), /empty/],
  [() => isSuccessfulPlay('_^_', '114'), /"4" as move 3/],
  [() => isSuccessfulPlay('___', 2), /must be text, not 2/],
  [() => successfulPlays('___', '11', 3, 0), /a list or a set/],
  [() => successfulPlays('___', null, 3, 0), /a list or a set/],
  [() => shortestPlay('___', -1, 0), /energy .* not -1/],
  [() => shortestPlay('___', null, 0), /energy .* not null/],
  [() => numberOfPlays('___', 3, 0.5), /target .* not 0.5/],
  [() => numberOfPlays('_'.repeat(1_000_001), 3, 0), /1,000,001 tiles/],
])('bad input is named: %#', (call, message) => {
  expect(call).toThrow(message);
  expect(call).toThrow(RecadeError);
});

describe('large levels', () => {
  test('10,000 tiles are answered at a middling energy', () => {
    const level = `${TRADE_OFF.repeat(526)}______`;
    const play = shortestPlay(level, 4700, 0);
    expect(successfulPlays(level, [play], 4700, 0).size).toBe(1);
    expect(play.length).toBeLessThan(shortestPlay(level, 4600, 0).length);
    expect(numberOfPlays(level, 4700, 0)).toBeGreaterThan(2n ** 1000n);
  });

  test('a million tiles are answered where the work is light', () => {
    expect(shortestPlay('_'.repeat(1e6), 3, 0)).toHaveLength(333_333 + 999_996);
    expect(shortestPlay(`_${'*'.repeat(999_996)}_`, 1, 0)).toBe('1');
    expect(numberOfPlays(`${'_^^'.repeat(333_333)}_`, 3, 0)).toBe(1n);
    expect(numberOfPlays(`${'_'.repeat(999_990)}^^^_`, 500_000, 0)).toBe(0n);
  });

  test('heavy work is refused', () => {
    const level = `${TRADE_OFF.repeat(50_000)}_`;
    for (const call of [shortestPlay, numberOfPlays]) {
      expect(() => call(level, 450_000, 0)).toThrow(
        expect.objectContaining({ code: 'too-large', message: expect.stringContaining('work limit') }),
      );
    }
  });
});
