import { describe, expect, test } from 'vitest';
import { indexOf } from './board.ts';
import { zap } from './game.ts';

const Q = {
  name: 'Baby-Q',
  config: { mode: 'baby-q' },
  gate: [9, 9],
  opening: 100_00,
  rate: 100_00,
  rested: 1100_00,
  kept: 0.7,
};
const BIG = { gate: [11, 15], opening: 115_00, rate: 105_00, rested: 1090_00, kept: 0.65 };
const THRESHOLD = { ...BIG, name: 'Baby-Zap, threshold', config: { mode: 'baby-zap' } };
const SPEND = { ...BIG, name: 'Baby-Zap, spend', config: { mode: 'baby-zap', fuel: 'spend' } };

/** A position laid out by hand. Unless told otherwise, the next mines fall harmlessly on the gate. */
function position(config, { K = [], L = [], falling = [], ...fields } = {}) {
  const state = Object.assign(zap.start(zap.parseConfig(config), 'test'), fields);
  const gate = [state.galaxy.height, state.galaxy.width];
  state.coming = [...falling, gate, gate, gate].slice(0, 3);
  state.mines.fill(null);
  for (const cell of K) state.mines[indexOf(state.galaxy, cell)] = 'K';
  for (const cell of L) state.mines[indexOf(state.galaxy, cell)] = 'L';
  return state;
}

function after(config, setUp, input) {
  const state = position(config, setUp);
  expect(zap.apply(state, input)).toBeUndefined();
  const view = zap.observe(state);
  return { ...view, ...zap.status(state), steps: view.lastTurn.map(({ type }) => type) };
}

describe.each([Q, THRESHOLD, SPEND])('$name', ({ config, gate, opening, rate, rested, kept }) => {
  const spends = config !== THRESHOLD.config;
  const paid = (energy, price) => (spends ? energy - price : energy);
  const hit = (energy) => Math.floor((energy * Math.round(kept * 100)) / 100);
  const turn = (setUp, input) => after(config, { energy: 1000_00, ...setUp }, input);
  const [top, right] = gate;
  const toGate = `go ${top} ${right}`;
  const nearGate = [top, right - 2];

  test('the ship opens at the bottom left of an empty board', () => {
    expect(zap.observe(zap.start(zap.parseConfig(config), 'a'))).toMatchObject({
      height: top,
      width: right,
      ship: [1, 1],
      energy: opening,
      moves: 0,
      mines: [],
      fell: [],
      marked: [],
    });
  });

  test.each(['rest', 'go 1 1'])('%s adds the rest bonus', (input) => {
    expect(turn({}, input)).toMatchObject({ energy: rested, ship: [1, 1], moves: 1 });
  });

  test('percentages round down to a hundredth', () => {
    expect(turn({ energy: 100_09 }, 'rest').energy).toBe(config === Q.config ? 110_09 : 109_09);
    expect(turn({ energy: 100_00, falling: [[1, 1]] }, 'rest').energy).toBe(config === Q.config ? 77_00 : 70_85);
  });

  test('a jump on the first move survives only as a straight step on threshold fuel', () => {
    const survivors = zap
      .moves(zap.observe(position(config)))
      .filter((input) => input !== 'rest' && after(config, {}, input).outcome === 'playing');
    expect(survivors).toEqual(spends ? [] : ['go 1 2', 'go 2 1']);
  });

  test('a jump is priced by distance, rounded up, and passes over what lies between', () => {
    expect(
      turn(
        {
          K: [
            [2, 2],
            [3, 3],
          ],
        },
        'go 4 5',
      ),
    ).toMatchObject({ ship: [4, 5], energy: paid(1000_00, 5 * rate) });
    expect(turn({}, 'go 2 2').lastTurn[0].price).toBe(config === Q.config ? 141_43 : 148_50);
  });

  test('a jump that cannot be paid for loses, and the ship stays with its energy', () => {
    expect(turn({ energy: 5 * rate - 1, falling: [[2, 2]] }, 'go 4 5')).toMatchObject({
      outcome: 'lost',
      ending: 'overreach',
      ship: [1, 1],
      energy: 5 * rate - 1,
      moves: 1,
      score: 0,
      value: null,
      fell: [],
    });
  });

  test('a jump away from the gate is a jump like any other', () => {
    expect(turn({ ship: [5, 5] }, 'go 5 3')).toMatchObject({
      outcome: 'playing',
      ship: [5, 3],
      energy: paid(1000_00, 2 * rate),
    });
  });

  test('stars and cells off the board are refused, and nothing changes', () => {
    const state = position(config, { energy: 9000_00 });
    const before = zap.observe(state);
    const cells = [
      [top - 1, right],
      [top, right - 1],
      [top - 1, right - 1],
      [0, 1],
      [1, -1],
      [top + 1, 1],
      [1, right + 1],
    ];
    for (const [row, column] of cells) expect(zap.apply(state, `go ${row} ${column}`)).toBe('illegal');
    for (const input of ['go', 'go 1', 'go 1.5 2', 'go 1 2 3', 'Rest'])
      expect(zap.apply(state, input)).toBe('malformed');
    expect(zap.observe(state)).toEqual(before);
    expect(zap.moves(before)).toHaveLength(top * right - 3);
  });

  test('jumping onto a K-mine pays the price, then the penalty, uses it up and sends the ship home', () => {
    expect(turn({ K: [[1, 3]] }, 'go 1 3')).toMatchObject({
      ship: [1, 1],
      energy: hit(paid(1000_00, 2 * rate)),
      mines: [],
    });
  });

  test('a mine that falls on the ship hits, and a later one can hit again at home', () => {
    expect(
      turn(
        {
          ship: [4, 4],
          falling: [
            [4, 4],
            [1, 1],
            [4, 4],
          ],
        },
        'rest',
      ),
    ).toMatchObject({
      ship: [1, 1],
      energy: hit(hit(rested)),
      mines: [{ at: [4, 4], kind: 'K' }],
      fell: [
        [4, 4],
        [1, 1],
        [4, 4],
      ],
    });
  });

  test('a mine at home hits a ship that jumps there, and is cleared by one that is thrown there', () => {
    expect(turn({ ship: [1, 2], K: [[1, 1]] }, 'go 1 1')).toMatchObject({
      energy: hit(paid(1000_00, rate)),
      mines: [],
    });
    expect(turn({ ship: [4, 4], K: [[1, 1]], falling: [[4, 4]] }, 'rest')).toMatchObject({
      energy: hit(rested),
      mines: [],
    });
  });

  test('a mine that falls on a star or the gate vanishes', () => {
    const falling = [[top - 1, right - 1], gate, [top, right - 1]];
    expect(turn({ falling }, 'rest')).toMatchObject({ mines: [], fell: falling });
  });

  test('a mine that falls on a mine stacks only in Baby-Zap, and only once', () => {
    const kind = config === Q.config ? 'K' : 'L';
    expect(turn({ K: [[5, 5]], falling: [[5, 5]] }, 'rest').mines).toEqual([{ at: [5, 5], kind }]);
    expect(
      turn(
        {
          falling: [
            [5, 5],
            [5, 5],
            [5, 5],
          ],
        },
        'rest',
      ).mines,
    ).toEqual([{ at: [5, 5], kind }]);
  });

  test('exactly 20 survives, less fails life support, and the first ending stops the turn', () => {
    const least = Math.ceil(2000 / kept) + (spends ? rate : 0);
    // On threshold fuel a jump's price would be more than these energies, so there the mine falls on a resting ship.
    const hitWith = (energy) =>
      spends
        ? turn({ energy, K: [[1, 2]] }, 'go 1 2')
        : turn({ energy: Math.round(energy / 1.09), falling: [[1, 1]] }, 'rest');
    expect(hitWith(least)).toMatchObject({ outcome: 'playing', energy: 20_00 });
    const failed = hitWith(least - 1);
    expect(failed).toMatchObject({ outcome: 'lost', ending: 'life-support', energy: spends ? 19_99 : 19_98 });
    expect(failed.steps.slice(-2)).toEqual(['hit', 'end']);
  });

  test('the gate wins with enough energy, before any mine falls', () => {
    const energy = 2 * rate + (spends ? 20_00 : 0);
    const score = 71_000 + paid(energy, 2 * rate) / 100;
    expect(turn({ ship: nearGate, energy, moves: 29 }, toGate)).toMatchObject({
      outcome: 'won',
      score,
      value: score,
      fell: [],
    });
  });

  test('the gate with too little energy loses', () => {
    const energy = 2 * rate + (spends ? 20_00 : 0) - 1;
    expect(turn({ ship: nearGate, energy }, toGate)).toMatchObject({
      outcome: 'lost',
      ending: spends ? 'life-support' : 'overreach',
    });
  });

  test('move 100 may win, with at most 999 points for energy', () => {
    expect(turn({ ship: nearGate, energy: 5000_00, moves: 99 }, toGate)).toMatchObject({ outcome: 'won', score: 1999 });
  });

  test('otherwise move 100 loses, after its mines have fallen, and nothing more is taken', () => {
    expect(turn({ moves: 98 }, 'rest').outcome).toBe('playing');
    expect(turn({ moves: 99 }, 'rest')).toMatchObject({
      ending: 'out-of-moves',
      score: 0,
      steps: ['rest', 'fall', 'fall', 'fall', 'end'],
    });
    const state = position(config, { moves: 99 });
    expect([zap.apply(state, 'rest'), zap.apply(state, 'rest')]).toEqual([undefined, 'finished']);
  });

  test('the seed fixes every falling mine, whatever the player does', () => {
    const fell = (inputAt) => {
      const state = zap.start(zap.parseConfig(config), 'fixed');
      return Array.from({ length: 60 }, (_, move) => {
        state.energy = 5000_00;
        zap.apply(state, inputAt(move));
        return zap.observe(state).fell;
      });
    };
    expect(fell((move) => `go ${1 + (move % 7)} ${1 + (move % 5)}`)).toEqual(fell(() => 'rest'));
  });

  test('three mines fall after a move, evenly over all cells', () => {
    const counts = new Map();
    for (let seed = 0; seed < top * right * 60; seed++) {
      const state = zap.start(zap.parseConfig(config), String(seed));
      zap.apply(state, 'rest');
      for (const cell of zap.observe(state).fell) counts.set(String(cell), (counts.get(String(cell)) ?? 0) + 1);
    }
    expect(counts.size).toBe(top * right);
    expect(Math.max(...[...counts.values()].map((count) => Math.abs(count - 180)))).toBeLessThan(55);
  });
});

describe.each([THRESHOLD, SPEND])('L-mines in $name', ({ config }) => {
  const rest = (setUp) => after(config, { ship: [5, 5], energy: 1000_00, ...setUp }, 'rest');

  test.each([
    [[5, 6], 872_00],
    [[4, 5], 872_00],
    [[5, 3], 981_00],
    [[7, 5], 981_00],
  ])('one at %j zaps, becomes a K-mine, and leaves the ship where it is', (at, energy) => {
    expect(rest({ L: [at] })).toMatchObject({ energy, ship: [5, 5], mines: [{ at, kind: 'K' }] });
  });

  test.each([[[6, 6]], [[3, 4]], [[5, 8]]])('one at %j is out of line or range', (at) => {
    expect(rest({ L: [at] })).toMatchObject({ energy: 1090_00, mines: [{ at, kind: 'L' }] });
  });

  test('all in range fire through anything, by row then column, compounding', () => {
    const { lastTurn, energy } = rest({
      L: [
        [6, 5],
        [5, 7],
        [5, 6],
        [3, 5],
      ],
      K: [[4, 5]],
    });
    expect(lastTurn.filter(({ type }) => type === 'zap').map(({ from }) => from)).toEqual([
      [3, 5],
      [5, 6],
      [5, 7],
      [6, 5],
    ]);
    expect(energy).toBe(565_05);
  });

  test('a new one fires at once, after the falling mines', () => {
    expect(rest({ K: [[5, 6]], falling: [[5, 6]] })).toMatchObject({
      energy: 872_00,
      steps: ['rest', 'fall', 'fall', 'fall', 'zap'],
    });
  });

  test('rays aim at the final cell', () => {
    expect(
      rest({
        L: [
          [1, 2],
          [5, 6],
        ],
        falling: [[5, 5]],
      }),
    ).toMatchObject({
      energy: 566_80,
      mines: [
        { at: [1, 2], kind: 'K' },
        { at: [5, 6], kind: 'L' },
      ],
    });
  });

  test('a fatal zap stops the others', () => {
    const { ending, mines } = rest({
      energy: 22_00,
      L: [
        [4, 5],
        [6, 5],
      ],
    });
    expect([ending, mines.map(({ kind }) => kind)]).toEqual(['life-support', ['K', 'L']]);
  });

  test('jumping onto one is a hit that uses it up', () => {
    const energy = config.fuel === 'spend' ? 513_50 : 650_00;
    expect(after(config, { energy: 1000_00, L: [[3, 1]] }, 'go 3 1')).toMatchObject({
      ship: [1, 1],
      energy,
      mines: [],
    });
  });
});

describe('Gauntlet', () => {
  const config = zap.parseConfig({ mode: 'gauntlet' });

  test('it has threshold fuel, a cap of 300 and 26 moves', () => {
    expect(after(config, { energy: 290_00 }, 'rest').energy).toBe(300_00);
    expect(after(config, { energy: 300_00, moves: 25 }, 'go 3 3')).toMatchObject({
      energy: 300_00,
      ending: 'out-of-moves',
    });
    expect(after(config, { energy: 300_00, moves: 25, ship: [9, 13] }, 'go 11 15').score).toBe(1300);
  });

  test('it opens with 20 K-mines and 10 L-mines, away from home, the stars and the gate', () => {
    for (let seed = 0; seed < 100; seed++) {
      const { mines } = zap.observe(zap.start(config, String(seed)));
      expect(['K', 'L'].map((wanted) => mines.filter(({ kind }) => kind === wanted).length)).toEqual([20, 10]);
      expect(
        mines.filter(({ at: [row, column] }) => Math.hypot(row - 1, column - 1) <= 2 || (row >= 10 && column >= 14)),
      ).toEqual([]);
    }
  });

  test('the marked cells are where the next mines fall', () => {
    const state = zap.start(config, 'marks');
    for (let move = 0; move < 10; move++) {
      const { marked } = zap.observe(state);
      zap.apply(state, 'rest');
      expect(marked).toHaveLength(3);
      expect(zap.observe(state).fell).toEqual(marked);
    }
  });
});

test('only Baby-Zap has a choice of fuel', () => {
  expect(['baby-q', 'baby-zap', 'gauntlet'].map((mode) => zap.parseConfig({ mode }).fuel)).toEqual([
    'spend',
    'threshold',
    'threshold',
  ]);
  expect(() => zap.parseConfig({ mode: 'gauntlet', fuel: 'spend' })).toThrow(/always "threshold"/);
});
