import { describe, expect, test } from 'vitest';
import { botAt, playRound } from '../bench/versus-duel.ts';
import { likelyCells } from '../src/games/bubbles/coach/likely-cells.ts';
import { bubbles } from '../src/games/bubbles/rules/game.ts';
import { boardOf } from '../src/games/bubbles/rules/grid.ts';
import { targetsOn } from '../src/games/bubbles/rules/reach.ts';
import { advise, newMatch, review, verifyMatch } from '../src/index.ts';
import { logicOf } from '../src/library/any-game.ts';
import { costliest } from '../src/runs/review.ts';
import { Recorder } from '../src/runs/run.ts';
import { practice, press, repeated, stack } from './blocks.ts';
import { eventsOf, settle } from './bubbles.ts';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SECOND = 60;

/** Follows a level's advice, all of whose inputs must be taken, and returns the events. */
function follow(run, level, turns = 1) {
  const events = eventsOf(run);
  for (let turn = 0; turn < turns && run.playing; turn++) {
    const { inputs, wait, reason } = advise(run.view(), { level });
    expect(reason).toMatch(/^[A-Z].*\.$/);
    for (const input of inputs) expect(run.apply(input)).toBeUndefined();
    run.tick(wait);
  }
  return events;
}

const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

function receive(run, amount, pattern) {
  expect(run.takeFromReferee({ type: 'garbage', amount, heard: 0, pattern })).toBeUndefined();
  run.tick(30);
  return run;
}

describe.each(['blocks', 'bubbles'])('the bots of %s', (game) => {
  test.each(LEVELS)('level %i plays legally, and gives equal views equal advice', (level) => {
    const match = newMatch(game, { seats: 2 }, `legal ${level}`);
    for (let turn = 0; turn < 12 && match.status().outcome === 'playing'; turn++) {
      const views = [0, 1].map((seat) => match.view(seat));
      const advice = views.map((view) => advise(view, { level }));
      expect(advise(JSON.parse(JSON.stringify(views[0])), { level })).toEqual(advice[0]);
      for (const [seat, { inputs }] of advice.entries()) {
        expect(inputs.at(-1)).toMatch(/^(drop|fire)/);
        for (const input of inputs) expect(match.apply(seat, input)).toBeUndefined();
      }
      match.tick(Math.max(...advice.map(({ wait }) => wait)));
    }
  });

  test.each(LEVELS)('two of level %i soon play differently', (level) => {
    const match = newMatch(game, { seats: 2 }, 'mirror');
    const isMirrored = () => match.view(0).rows.join() === match.view(1).rows.join();
    for (let turn = 0; turn < 60 && isMirrored(); turn++) {
      const advice = [0, 1].map((seat) => advise(match.view(seat), { level }));
      for (const [seat, { inputs }] of advice.entries()) for (const input of inputs) match.apply(seat, input);
      match.tick(Math.max(...advice.map(({ wait }) => wait)));
    }
    expect(isMirrored()).toBe(false);
  });

  test.each([
    [4, 1],
    [7, 3],
    [10, 4],
  ])('level %i beats level %i, in a match that verifies', (strong, weak) => {
    const match = playRound(game, 'short', [botAt(game, weak), botAt(game, strong)]);
    expect(verifyMatch(match.replay())).toMatchObject({ valid: true, places: [2, 1] });
  });

  test("a seat's review finds nothing in the coach's own play, and much in a beginner's", () => {
    const best = (view) => ({ ...advise(view), wait: 2 * SECOND });
    const { seats } = playRound(game, 'review', [best, botAt(game, 1)]).replay();
    const [coached, beginner] = seats.map(({ replay }) => review(replay).decisions);
    expect(coached.length).toBeGreaterThan(8);
    expect(costliest(coached)).toEqual([]);
    expect(seats[1].replay.inputs.some(([, input]) => input.startsWith('garbage'))).toBe(true);
    expect(costliest(beginner, 5)).toHaveLength(5);
  });
});

test.each([
  ['blocks', 'classic'],
  ['blocks', 'marathon'],
  ['blocks', 'sprint'],
  ['bubbles', 'random'],
])('levels play %s %s too, the higher ones better', (game, mode) => {
  const [low, high] = [1, 10].map((level) => {
    const run = Recorder.start(logicOf(game).game, { mode }, 'race');
    follow(run, level, 25);
    return run.status();
  });
  expect(high.score).toBeGreaterThan(low.score);
  expect(high.ticks).toBeLessThan(low.ticks);
});

describe('Blocks', () => {
  const DOUBLE_SLOT = ['####......', '###...####', '####.#####'];
  const locks = (run, level, turns) => ofType(follow(run, level, turns), 'lock');
  const holesOf = (run) =>
    stack(run).flatMap((row, y, rows) =>
      [...row].filter((cell, x) => cell === '.' && rows.slice(0, y).some((above) => above[x] !== '.')),
    ).length;

  test('the pace rises with every level, to three pieces a second', () => {
    const view = practice('versus').view();
    expect(LEVELS.map((level) => advise(view, { level }).wait)).toEqual([150, 120, 96, 76, 60, 48, 39, 31, 25, 20]);
  });

  test('level 10 sets up T-spins from an empty well, and keeps back-to-back', () => {
    const clears = locks(practice('versus'), 10, 100).filter(({ rows }) => rows > 0);
    expect(clears.filter(({ spin, rows }) => spin === 'full' && rows >= 2).length).toBeGreaterThanOrEqual(8);
    expect(clears.filter(({ backToBack }) => backToBack).length).toBeGreaterThan(0.7 * clears.length);
  });

  test('level 10 passes up a plain clear that would break its chain, which level 3 takes', () => {
    const rowsCleared = (level) => {
      const run = practice('versus', 'LJOISZT', repeated('#########.', 4));
      run.state.backToBack = true;
      return locks(run, level, 5).find(({ rows }) => rows > 0);
    };
    expect(rowsCleared(10)).toMatchObject({ rows: 4, backToBack: true });
    expect(rowsCleared(3).rows).toBeLessThan(4);
  });

  test('level 10 digs through half of twelve ragged rows, and keeps attacking', () => {
    const run = practice(
      'versus',
      '',
      Array.from({ length: 12 }, (_, y) => `${'#'.repeat((y * 3) % 10)}.`.padEnd(10, '#')),
    );
    follow(run, 10, 80);
    expect(run.playing).toBe(true);
    expect(stack(run).filter((row) => row.includes('#')).length).toBeLessThanOrEqual(6);
    expect(run.ledger().attack).toBeGreaterThan(40);
  });

  test('level 10 cancels garbage that would bury it', () => {
    const run = receive(practice('versus', 'OISZLJ', repeated('#########.', 13)), 8, '0');
    expect(locks(run, 10, 1)[0].rows).toBe(4);
    expect(run.ledger()).toMatchObject({ cancelled: 4, entered: 0 });
  });

  test('level 10 spins a T in above solid rows, and plays on as they rise', () => {
    const run = practice('versus', 'TOOSSZ', DOUBLE_SLOT);
    run.state.ticks = 129 * SECOND;
    run.state.well = [...repeated('==========', 4), ...run.state.well.slice(0, -4)];
    expect(locks(run, 10, 1)[0]).toMatchObject({ spin: 'full', rows: 2 });
    expect(locks(run, 10, 45).filter(({ byItself }) => !byItself)).toHaveLength(45);
    expect(run.playing).toBe(true);
  });

  test.each([3, 4])('two of level %i seldom have the same well after 20 pieces', (level) => {
    const mirrored = Array.from({ length: 30 }, (_, seed) => newMatch('blocks', { seats: 2 }, `s${seed}`)).filter(
      (match) => {
        for (let piece = 0; piece < 20; piece++) {
          for (const seat of [0, 1])
            for (const input of advise(match.view(seat), { level }).inputs) match.apply(seat, input);
          match.tick(20);
        }
        return match.view(0).rows.join() === match.view(1).rows.join();
      },
    );
    expect(mirrored.length).toBeLessThan(6);
  });

  test('level 1 never holds, tucks or looks at the previews', () => {
    expect(ofType(follow(practice('versus'), 1, 30), 'hold')).toEqual([]);
    const [one, other] = ['TOOSSZ', 'TIJLIJ'].map((queue) =>
      advise(practice('versus', queue, DOUBLE_SLOT).view(), { level: 1 }),
    );
    expect(one).toEqual(other);
    expect(one.inputs).not.toContain('down');
  });

  test('level 1 covers holes where level 3 does not, and both clear rows as they come', () => {
    const [careless, careful] = [practice('versus'), practice('versus')];
    const rows = [...locks(careless, 1, 30), ...locks(careful, 3, 30)].map((lock) => lock.rows);
    expect(holesOf(careless)).toBeGreaterThan(2 * holesOf(careful));
    expect(rows.filter((count) => count === 1).length).toBeGreaterThan(rows.filter((count) => count > 1).length);
  });

  test('a review says that letting garbage in lost the game', () => {
    const run = press(receive(practice('versus', 'IOSZLJ', repeated('#########.', 13)), 8, '0'), 'drop');
    expect(run.status().outcome).toBe('lost');
    expect(review(run.replay()).decisions[0].reason).toMatch(
      /^This tops out and loses the game; the I .* clears four rows/,
    );
  });
});

describe('Bubbles', () => {
  function position(rows, queue, shifted = false) {
    const run = Recorder.start(bubbles, { mode: 'versus' }, 'test');
    run.state.board = boardOf({ rows, width: 8, shifted }, 13);
    run.state.magazine = { ...run.state.magazine, queue };
    return run;
  }
  const removedBy = (run, level) => ofType(follow(run, level), 'land')[0].removed;

  test('the pace rises with every level, to a shot and a half a second', () => {
    const low = position(repeated('bbbbbbbb', 10), 'bbbb').view();
    expect(LEVELS.map((level) => advise(low, { level }).wait)).toEqual([210, 200, 160, 124, 102, 84, 70, 58, 49, 40]);
  });

  test('a bot waits for a long shot to land', () => {
    const run = position(['bg'], 'rrrr');
    expect(ofType(follow(run, 10), 'land')).toHaveLength(1);
  });

  test.each([false, true])('level 10 swaps for a large drop, with the grid shifted: %s', (shifted) => {
    const rows = shifted
      ? ['gg..yrp', '.o......', 'rp.....', '.y......']
      : ['.gg..yrp', '.o.....', '.rp.....', '.y.....'];
    const run = position(rows, 'bgbb', shifted);
    receive(run, 4, '0b1b2b3b');
    expect(advise(run.view(), { level: 10 })).toMatchObject({
      inputs: ['swap', expect.stringMatching(/^fire/)],
      reason: expect.stringMatching(/^Swap first\. .*urst 3 green and drop 4 more\.$/),
    });
    follow(run, 10);
    expect(run.ledger()).toMatchObject({ cancelled: 4, entered: 0 });
  });

  test('level 3 sees only its own colour, and level 7 what would fall', () => {
    const rows = ['.bb..bbb', '.r.....', '.op.....', '.y.....'];
    expect(removedBy(position(rows, 'bggg'), 3)).toBe(4);
    expect(removedBy(position(rows, 'bggg'), 7)).toBeGreaterThanOrEqual(7);
  });

  test('level 1 never swaps, and aims at only a few angles', () => {
    const events = follow(Recorder.start(bubbles, { mode: 'versus' }, 'rough'), 1, 20);
    const degrees = ofType(events, 'fire').map(({ leg }) => Math.round((Math.atan2(leg.vx, -leg.vy) * 180) / Math.PI));
    expect(ofType(events, 'swap')).toEqual([]);
    expect(degrees.length).toBeGreaterThan(10);
    expect(degrees.filter((angle) => angle % 22 !== 0)).toEqual([]);
  });

  test('level 2 makes no bank shot, and level 10 does', () => {
    const banks = (level) => ofType(follow(Recorder.start(bubbles, { mode: 'versus' }, 'banks'), level, 15), 'bounce');
    expect(banks(2)).toEqual([]);
    expect(banks(10).length).toBeGreaterThan(0);
  });

  /** A string of bubbles that ends in two red ones just above the line, with a new row due after the next shot. */
  function underANewRow() {
    const run = position(['bgbg.ppp', ...[...'oyoyoyoyo'].map((kind) => `...${kind}`), '...r', '...r'], 'prpp');
    run.state.fired = 11;
    return run;
  }

  test('level 10 makes room for the row that is coming', () => {
    const run = underANewRow();
    expect(ofType(follow(run, 10), 'row')).toHaveLength(1);
    expect(run.playing).toBe(true);
  });

  test('a review passes over a swap, and judges the shot after it', () => {
    const reviews = ['fire -1 1', 'fire 0 1', 'fire 1 1'].map((shot) => {
      const run = Recorder.start(bubbles, { mode: 'versus' }, 'swap');
      for (const input of ['swap', shot]) run.apply(input);
      return review(settle(run).replay()).decisions;
    });
    for (const [swap] of reviews) expect(swap).toMatchObject({ loss: 0, better: ['swap'] });
    expect(Math.max(...reviews.map(([, shot]) => shot.loss))).toBeGreaterThan(0);
  });

  test("the search's guess at where shots can land is mostly right", () => {
    const run = Recorder.start(bubbles, { mode: 'versus' }, 'guess');
    const counts = { real: 0, guessed: 0, both: 0 };
    for (let turn = 0; turn < 40; turn++) {
      follow(run, 7);
      const board = boardOf(run.view());
      const [real, guessed] = [targetsOn(board).map(({ cell }) => cell), likelyCells(board)];
      counts.real += real.length;
      counts.guessed += guessed.length;
      counts.both += guessed.filter((cell) => real.includes(cell)).length;
    }
    expect(counts.both / counts.real).toBeGreaterThan(0.85);
    expect(counts.both / counts.guessed).toBeGreaterThan(0.85);
  });
});
