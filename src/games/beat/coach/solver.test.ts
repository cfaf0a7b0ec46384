import { describe, expect, test } from 'vitest';
import { Random } from '../../../core/random.ts';
import { levelFile } from '../../../formats/level-file.ts';
import { advise, newRun, review } from '../../../index.ts';
import { solveWith } from '../../../runs/solve.ts';
import { CAMPAIGN, CAMPAIGN_LEVELS } from '../levels/campaign.ts';
import { logic } from '../logic.ts';
import { courseOf } from '../rules/course.ts';
import { copyCube, cubeAtRunUp, press, step } from '../rules/cube.ts';
import { drawn, phraseOf } from '../rules/level.ts';
import { EASY, EXPERT, HARD, NORMAL } from '../rules/phrases.ts';
import { TEMPO_OF, TEMPOS } from '../rules/tempo.ts';
import { gradeOf, study } from './proof.ts';
import { WIDEST } from './solver.ts';

const levelWith = (phrases, bpm = 150) => ({ bpm, song: 1, phrases });

/** The definition word for word, with a tap tried on every tick. */
function worthByBruteForce(level) {
  const course = courseOf(level);
  const states = new Map();
  function after(state, presses) {
    const choice = presses ? 'pressed' : 'waited';
    if (choice in state) return state[choice];
    const cube = copyCube(state.cube);
    if (presses) press(cube);
    const key = step(course, cube, false) ? 'crashed' : Object.values(cube).join();
    if (!states.has(key)) states.set(key, key === 'crashed' ? null : { cube });
    state[choice] = states.get(key);
    return state[choice];
  }
  function worth(state) {
    if (!state) return 0;
    if (state.cube.tick >= course.length) return WIDEST;
    if ('worth' in state) return state.worth;
    let best = worth(after(state, false));
    let least = WIDEST;
    for (let [width, waited] = [1, state]; waited && width <= least; width++, waited = after(waited, false)) {
      least = Math.min(least, worth(after(waited, true)));
      best = Math.max(best, Math.min(width, least));
    }
    state.worth = best;
    return best;
  }
  return worth({ cube: cubeAtRunUp(course) });
}

function smallLevel(seed) {
  const random = Random.fromSeed(String(seed));
  const rows = Array.from({ length: 8 }, () => Array(32).fill('.'));
  for (let count = random.between(3, 9); count > 0; count--) {
    const [cell, row] = random.pick([
      ['^', 0],
      ['^', 0],
      ['^', 0],
      ['#', 0],
      ['#', 1],
      ['o', 2],
      ['=', 0],
      ['*', 1],
      ['v', 3],
      ['v', 7],
      ['u', 4],
      ['d', 4],
    ]);
    const tile = random.below(18);
    rows[row].fill(cell, tile, tile + ('^#'.includes(cell) ? random.between(1, 3) : 1));
  }
  return levelWith([phraseOf(rows.map((row) => row.join('')))], random.pick(TEMPOS));
}

function coached(config, seed = '') {
  const run = newRun('beat', config, seed);
  for (let turn = 0; turn < 2000 && run.status().outcome === 'playing'; turn++) {
    const { inputs, wait } = advise(run.view());
    for (const input of inputs) run.apply(input);
    run.tick(wait);
  }
  return run;
}

function crashesOf(config, inputs, seed = '') {
  const run = newRun('beat', config, seed);
  for (const input of inputs) run.apply(input);
  const { phrases, bpm } = run.view().level;
  run.tick((phrases.length + 1) * TEMPO_OF[bpm].ticksPerPhrase);
  return run.view().crashes;
}

test('the windows agree with brute force on small levels, and each route wins', () => {
  const windows = Array.from({ length: 40 }, (_, seed) => {
    const level = smallLevel(seed);
    const { window } = study(level);
    expect(window, level.phrases[0]).toBe(worthByBruteForce(level));
    expect(solveWith(logic, levelFile('beat', '', level)).replay?.ticks ?? null).toBe(
      window ? logic.solver.par(level) : null,
    );
    return window;
  });
  expect(new Set(windows).size).toBeGreaterThan(5);
  expect(windows).toContain(0);
});

test.each([
  [12, 'easy'],
  [11, 'normal'],
  [9, 'normal'],
  [8, 'hard'],
  [7, 'hard'],
  [6, 'expert'],
  [5, 'expert'],
  [4, 'unfair'],
  [0, undefined],
])('a window of %i ticks is %s', (window, grade) => expect(gradeOf(window)?.id).toBe(grade));

test('it marks the tightest press, the place that nothing passes, and a phrase that a crash makes a trap', () => {
  expect(study(levelWith(['..^......^^^......^'])).tightest).toMatchObject({ tick: 48, opens: 46, window: 5 });
  expect(study(levelWith(['', '.....^^^^^']))).toMatchObject({ window: 0, blocked: 40 });
  expect(study(levelWith(['', '^^']))).toMatchObject({ window: 11, traps: [1] });
  const { solved, reason } = solveWith(logic, levelFile('beat', '', levelWith(['', '.....^^^^^'])));
  expect([solved, reason]).toEqual([false, 'Nothing gets past bar 3, beat 3.']);
});

test("a ship's window comes from its narrowest gap", () => {
  const wall = (gap) =>
    drawn(
      ...Array.from(
        { length: 8 },
        (_, row) => `${row ? '.' : 's'}...........${row >= 2 && row < 2 + gap ? '.' : '#'}`,
      ).reverse(),
    );
  expect([4, 3, 2, 0].map((gap) => study(levelWith([wall(gap)])).window)).toEqual([14, 10, 6, 0]);
});

describe.each(CAMPAIGN.flatMap(({ title, levels }) => levels.map((each) => ({ ...each, title }))))(
  '$id',
  ({ level, title }) => {
    test('it has 48 bars, the grade of its chapter and no trap, and every jump is on an eighth note', () => {
      const { window, traps, presses } = study(level);
      expect([level.phrases.length, gradeOf(window).name, traps]).toEqual([24, title, []]);
      const eighth = TEMPO_OF[level.bpm].ticksPerBeat / 2;
      expect(presses.filter(({ kind, tick }) => kind !== 'thrust' && tick % eighth !== 0)).toEqual([]);
    });

    test('the coach wins it on the beat, and never pressing and always holding both crash', () => {
      const run = coached({ level });
      expect(run.status().reason).toBe('Finished without a crash.');
      const pressed = run.replay().inputs.map(([tick]) => tick - TEMPO_OF[level.bpm].ticksPerBar);
      const jumps = study(level).presses.filter(({ kind }) => kind !== 'thrust');
      expect(pressed).toEqual(expect.arrayContaining(jumps.map(({ tick }) => tick)));
      expect([[], ['+jump']].map((inputs) => crashesOf({ level }, inputs))).not.toContain(0);
    });
  },
);

test('each level of the campaign has a song of its own', () => {
  expect(new Set(CAMPAIGN_LEVELS.map(({ level }) => level.song)).size).toBe(12);
});

test.each([
  [EASY, 12],
  [NORMAL, 9],
  [HARD, 7],
  [EXPERT, 5],
])('random phrases are no tighter than their grade (%#)', (phrases, least) => {
  for (const phrase of phrases) expect(study(levelWith([phrase, phrase])).window, phrase).toBeGreaterThanOrEqual(least);
});

test.each(['0', '1', '2', '3'])(
  'the coach wins the random level of seed %s, where doing nothing or holding crashes',
  (seed) => {
    expect(coached({ mode: 'random' }, seed).status().reason).toBe('Finished without a crash.');
    expect([[], ['+jump']].map((inputs) => crashesOf({ mode: 'random' }, inputs, seed))).not.toContain(0);
  },
);

test('the coach goes round a practice loop without a crash', () => {
  const run = coached({ level: levelWith(['', '..^.......^^^']), practice: { first: 2, last: 2 } });
  expect(run.view()).toMatchObject({ crashes: 0 });
  expect(run.view().streak).toBeGreaterThan(100);
});

test('a review says of each press whether it was early or late', () => {
  const run = newRun('beat', { level: levelWith(['..^.......^.......^......^^^']) }, '');
  for (const tick of [0, 96 + 1, 96 + 48 - 5, 96 + 96 + 4, 96 + 144 + 3]) {
    run.tick(tick - run.status().ticks);
    run.apply('+jump');
    run.apply('-jump');
  }
  run.tick(100);
  expect(review(run.replay()).decisions.map(({ reason, loss }) => [reason, loss])).toEqual([
    ['A jump in the run-up does no harm.', 0],
    ['In time.', 0],
    ['83 ms early.', 5],
    ['67 ms late.', 4],
    ['50 ms late, which leads to a crash.', 30],
    ['The press did not come in time. Jump on beat 1.', 30],
  ]);
});
