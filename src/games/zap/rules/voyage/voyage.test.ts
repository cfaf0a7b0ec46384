import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../../core/message.ts';
import { allCells, indexOf, sameCell, stepsBetween } from '../board.ts';
import { zap } from '../game.ts';
import { targetOf } from '../inputs.ts';
import { SECTOR_SIZE, START } from './position.ts';
import { reachOf } from './reach.ts';
import { drawMarks, drawOffers, openSector, traitOf } from './sector.ts';
import { fit } from './state.ts';
import { fittingsOf, UPGRADES } from './upgrades.ts';
import { preview } from './view.ts';

const fresh = (seed = 'a') => zap.start(zap.parseConfig({ mode: 'voyage' }), seed, 1);
const opened = (seed, sector, upgrades = []) =>
  openSector(seed, sector, { hull: 3, fittings: fittingsOf(upgrades), score: 0 });
const check = (property, numRuns = 200) => fc.assert(property, { numRuns, seed: 1 });
const [seeds, sectors, fitted] = [fc.string(), fc.integer({ min: 1, max: 12 }), fc.subarray([...UPGRADES])];
const FAR_CRYSTALS = [
  [8, 1],
  [8, 2],
  [8, 6],
  [8, 7],
];

/** An empty sector with the ship at row 4, column 4, and then whatever is given. */
function staged({ K = [], L = [], upgrades = [], ...fields } = {}) {
  const state = fresh();
  const mines = allCells(SECTOR_SIZE).map(() => null);
  for (const cell of K) mines[indexOf(SECTOR_SIZE, cell)] = 'K';
  for (const cell of L) mines[indexOf(SECTOR_SIZE, cell)] = 'L';
  for (const upgrade of upgrades) fit(state, upgrade);
  Object.assign(state.position, { ship: [4, 4], gate: [9, 4], crystals: FAR_CRYSTALS, marked: [], mines }, fields);
  return state;
}

function after(setup, ...inputs) {
  const state = staged(setup);
  for (const input of inputs) expect(zap.apply(state, input)).toBeUndefined();
  return zap.observe(state);
}

const AT_THE_GATE = { ship: [8, 4], crystals: [[3, 1]] };

describe('a sector', () => {
  test('a voyage opens at the bottom middle, with 3 hull and the tank 2 short of 6', () => {
    expect(zap.observe(fresh())).toMatchObject({
      sector: 1,
      height: 9,
      width: 7,
      ship: [1, 4],
      hull: 3,
      energy: 4,
      cap: 6,
      needed: 3,
    });
  });

  test('Zap without a mode is still Baby-Q', () => {
    expect(zap.parseConfig({})).toEqual({ mode: 'baby-q', fuel: 'spend' });
  });

  test('has its gate on top, a crystal in each quarter, and its threats in their rows and apart', () => {
    check(
      fc.property(seeds, sectors, (seed, sector) => {
        const { gate, crystals, mines, hunters } = opened(seed, sector);
        const mined = allCells(SECTOR_SIZE).filter((_, index) => mines[index]);
        expect(gate[0]).toBe(9);
        expect(crystals.map(([row, column]) => [Math.floor(row / 3), Math.sign(column - 4)])).toEqual([
          [1, -1],
          [1, 1],
          [2, -1],
          [2, 1],
        ]);
        expect(hunters.every(([row]) => row >= 5)).toBe(true);
        expect(mines.indexOf('L') === -1 || mines.indexOf('L') >= 21).toBe(true);
        expect(mined.every((cell) => stepsBetween(cell, START) > 1)).toBe(true);
        const all = [gate, ...crystals, ...hunters, ...mined].map(String);
        expect(new Set(all).size).toBe(all.length);
      }),
    );
  });

  const censusOf = ({ mines, hunters, marked, limit }) => ({
    K: mines.filter((kind) => kind === 'K').length,
    L: mines.filter((kind) => kind === 'L').length,
    hunters: hunters.length,
    marks: marked.length - 1,
    limit,
  });

  test('the first three bring in mines, hunters and L-mines, one each', () => {
    expect([1, 2, 3].map((sector) => censusOf(opened('a', sector)))).toEqual([
      { K: 6, L: 0, hunters: 0, marks: 2, limit: 20 },
      { K: 7, L: 0, hunters: 2, marks: 2, limit: 14 },
      { K: 7, L: 3, hunters: 2, marks: 2, limit: 14 },
    ]);
  });

  test.each([
    ['minefield', { K: 18 }],
    ['battery', { L: 10 }],
    ['pack', { hunters: 10 }],
    ['hail', { marks: 8 }],
  ])('the last has its numbers, and %s adds to one', (trait, raised) => {
    const withTrait = Array.from({ length: 200 }, (_, seed) => String(seed)).filter(
      (seed) => traitOf(seed, 12) === trait,
    );
    expect(withTrait.length).toBeGreaterThan(20);
    for (const seed of withTrait)
      expect(censusOf(opened(seed, 12))).toEqual({ K: 12, L: 7, hunters: 8, marks: 5, limit: 11, ...raised });
  });

  test("every odd move marks the ship's cell, and the other marks do not depend on where it is", () => {
    const marks = (moves, ship) => drawMarks('a', { sector: 4, moves, ship });
    expect(marks(2, [1, 1])).toEqual([[1, 1], ...marks(2, [2, 2]).slice(1)]);
    expect(marks(1, [1, 1])).toEqual(marks(1, [1, 7]));
  });

  test('every sector opens with a move that costs nothing', () => {
    check(
      fc.property(seeds, sectors, fitted, (seed, sector, upgrades) => {
        const view = zap.observe({ ...fresh(seed), upgrades, position: opened(seed, sector, upgrades) });
        const { after: left } = preview(view, [1, 3]);
        expect(left.hull).toBe(view.hull);
        expect(left.energy).toBeGreaterThanOrEqual(view.energy);
      }),
      2000,
    );
  });
});

describe('a move', () => {
  test.each([
    ['go 5 5', 4],
    ['go 4 3', 4],
    ['rest', 6],
    ['go 4 4', 6],
    ['go 6 4', 2],
    ['go 6 5', 1],
    ['go 6 6', 1],
    ['go 7 4', 1],
  ])('%s leaves %i of 4 energy', (input, energy) => expect(after({}, input).energy).toBe(energy));

  test('a rest adds 3', () => expect(after({ energy: 1 }, 'rest').energy).toBe(4));

  test.each([
    [{}, 'go 7 5', 'illegal'],
    [{ energy: 2 }, 'go 7 4', 'illegal'],
    [{ ship: [1, 1] }, 'go 0 1', 'illegal'],
    [{ ship: [8, 4] }, 'go 9 4', 'illegal'],
    [{}, 'take 1', 'illegal'],
    [{}, 'take one', 'malformed'],
  ])('with %j, %s is %s', (setup, input, refusal) => expect(zap.apply(staged(setup), input)).toBe(refusal));

  test('a straight jump zaps what it crosses, for 1 energy each and ten times their square', () => {
    expect(after({ K: [[5, 4]], hunters: [[6, 4]] }, 'go 7 4')).toMatchObject({
      mines: [],
      hunters: [],
      energy: 3,
      score: 40,
    });
    expect(after({ L: [[5, 5]] }, 'go 6 6')).toMatchObject({ mines: [], energy: 2, score: 10 });
    expect(
      after(
        {
          K: [
            [5, 4],
            [5, 5],
          ],
        },
        'go 6 5',
      ).mines,
    ).toHaveLength(2);
  });

  test('a crystal gives 2 energy, the third opens the gate, and the fourth repairs and scores', () => {
    expect(
      after(
        {
          crystals: [
            [5, 4],
            [8, 1],
          ],
          hull: 1,
        },
        'go 5 4',
      ),
    ).toMatchObject({ energy: 6, needed: 0, hull: 1, score: 0 });
    expect(after({ crystals: [[5, 4]], hull: 1 }, 'go 5 4')).toMatchObject({ hull: 2, score: 100 });
    expect(after({ crystals: [[5, 4]] }, 'go 5 4').hull).toBe(3);
    expect(after({ crystals: [[5, 4]] }, 'go 6 4').crystals).toHaveLength(1);
  });

  test('the gate scores 200 and 10 a spare move, nothing follows it, and hull carries over', () => {
    const setup = { ...AT_THE_GATE, moves: 14, hull: 2, energy: 0, hunters: [[9, 5]] };
    expect(after(setup, 'go 9 4')).toMatchObject({ sector: 2, score: 250, hull: 2, energy: 4, moves: 0, ship: [1, 4] });
  });
});

describe('what follows a move', () => {
  test('a mine or a hunter under the ship costs 1 hull, and is used up', () => {
    expect(after({ L: [[5, 4]] }, 'go 5 4')).toMatchObject({ hull: 2, mines: [] });
    expect(after({ hunters: [[5, 4]] }, 'go 5 4')).toMatchObject({ hull: 2, hunters: [] });
  });

  test('a marked mine hits the ship, stacks on a K-mine, kills a hunter, or stays', () => {
    const marked = [
      [4, 4],
      [1, 1],
      [1, 7],
      [9, 1],
      [9, 7],
    ];
    expect(after({ sector: 3, marked, K: [[1, 1]], L: [[9, 7]], hunters: [[1, 7]] }, 'rest')).toMatchObject({
      hull: 2,
      hunters: [],
      score: 20,
      fell: marked,
      mines: [
        { at: [1, 1], kind: 'L' },
        { at: [9, 1], kind: 'K' },
        { at: [9, 7], kind: 'L' },
      ],
    });
  });

  test('a ray drains 3 from one cell and 2 from two, once', () => {
    expect(after({ L: [[5, 5]] }, 'go 5 4')).toMatchObject({ energy: 1, hull: 3, mines: [{ kind: 'K' }] });
    expect(after({ L: [[7, 4]], energy: 2 }, 'go 5 4')).toMatchObject({ energy: 0, hull: 3 });
    expect(
      after(
        {
          L: [
            [6, 5],
            [5, 7],
          ],
        },
        'go 5 4',
      ).energy,
    ).toBe(4);
    expect(after({ sector: 3, K: [[5, 5]], marked: [[5, 5]] }, 'go 5 4').energy).toBe(1);
  });

  test('no L-mine forms before the third sector', () => {
    expect(after({ sector: 2, K: [[1, 1]], marked: [[1, 1]] }, 'rest').mines).toEqual([{ at: [1, 1], kind: 'K' }]);
  });

  test('a ship that cannot pay a ray loses its energy and 1 hull', () => {
    expect(after({ L: [[5, 5]], energy: 2 }, 'go 5 4')).toMatchObject({ energy: 0, hull: 2 });
  });

  test('hunters step toward the ship, hit it, die on mines, and never share a cell', () => {
    expect(after({ hunters: [[7, 1]] }, 'rest').hunters).toEqual([[6, 2]]);
    expect(after({ hunters: [[5, 5]] }, 'rest')).toMatchObject({ hull: 2, hunters: [] });
    expect(after({ hunters: [[6, 4]], K: [[5, 4]] }, 'rest')).toMatchObject({
      hull: 3,
      hunters: [],
      mines: [],
      score: 20,
    });
    expect(
      after(
        {
          hunters: [
            [6, 5],
            [7, 4],
            [6, 4],
          ],
        },
        'rest',
      ).hunters,
    ).toEqual([
      [5, 4],
      [6, 5],
      [6, 4],
    ]);
  });

  test('from the limit on, each move that misses the gate costs 1 hull', () => {
    expect([18, 19, 25].map((moves) => after({ moves }, 'go 4 5').hull)).toEqual([3, 2, 2]);
    expect(after({ ...AT_THE_GATE, moves: 25 }, 'go 9 4')).toMatchObject({ hull: 3, score: 200 });
  });

  test.each([
    ['mine', { K: [[5, 4]], marked: [[5, 4]] }, /landed on a mine/],
    ['fall', { marked: [[5, 4]], hunters: [[6, 4]] }, /fell on a marked cell/],
    [
      'ray',
      {
        L: [
          [5, 5],
          [5, 3],
        ],
        energy: 0,
      },
      /ray/,
    ],
    [
      'hunter',
      {
        hunters: [
          [6, 4],
          [6, 5],
        ],
      },
      /hunter/,
    ],
    ['storm', { moves: 19 }, /storm/],
  ])('the last hull lost to a %s ends the voyage, which says so and keeps its score', (ending, setup, words) => {
    const state = staged({ ...setup, hull: 1, score: 730 });
    zap.apply(state, 'go 5 4');
    expect(zap.observe(state)).toMatchObject({ ending, hull: 0 });
    expect(zap.status(state)).toMatchObject({ outcome: 'lost', score: 730, value: 730 });
    expect(inEnglish(zap.status(state).message)).toMatch(words);
    expect(zap.apply(state, 'rest')).toBe('finished');
  });

  test('the twelfth gate wins', () => {
    const state = staged({ ...AT_THE_GATE, sector: 12, moves: 19 });
    zap.apply(state, 'go 9 4');
    expect(zap.status(state)).toMatchObject({ outcome: 'won', value: 200 });
  });
});

describe('upgrades', () => {
  const SECOND_GATE = { ...AT_THE_GATE, sector: 2, hull: 1 };

  test('an even sector ends in a choice of two upgrades and a repair, and nothing else can be done', () => {
    const state = staged(SECOND_GATE);
    zap.apply(state, 'go 9 4');
    const view = zap.observe(state);
    expect(view).toMatchObject({ sector: 2, nextTrait: 'battery' });
    expect(zap.moves(view)).toEqual(['take 1', 'take 2', 'take 3']);
    for (const input of ['rest', 'go 8 4', 'take 0', 'take 4']) expect(zap.apply(state, input)).toBe('illegal');
    expect(after(SECOND_GATE, 'go 9 4', 'take 2')).toMatchObject({ sector: 3, upgrades: [view.offers[1]], offers: [] });
    expect(after(SECOND_GATE, 'go 9 4', 'take 3')).toMatchObject({ hull: 3, upgrades: [] });
  });

  test('none is offered twice', () => {
    expect(drawOffers('a', 2, UPGRADES.slice(2)).sort()).toEqual(['magnet', 'repair', 'shock']);
  });

  test.each([
    [
      'shock',
      {
        K: [
          [6, 5],
          [7, 5],
        ],
        hunters: [[7, 4]],
      },
      'go 6 4',
      { mines: [{ at: [7, 5] }], hunters: [], energy: 2, score: 0 },
    ],
    ['shock', { K: [[6, 4]] }, 'go 5 4', { mines: [{ at: [6, 4] }] }],
    [
      'magnet',
      {
        crystals: [
          [5, 5],
          [6, 5],
          [6, 4],
        ],
      },
      'go 5 4',
      { crystals: [[6, 5]] },
    ],
    [
      'insulator',
      {
        L: [
          [5, 5],
          [7, 4],
        ],
      },
      'go 5 4',
      { energy: 1, hull: 3 },
    ],
    [
      'scoop',
      {
        crystals: [
          [5, 4],
          [8, 1],
        ],
        energy: 0,
      },
      'go 5 4',
      { energy: 4 },
    ],
    ['drive', { ship: [1, 4] }, 'go 6 4', { energy: 0 }],
    ['tank', AT_THE_GATE, 'go 9 4', { energy: 9, cap: 9 }],
    ['dynamo', {}, 'go 5 4', { energy: 5 }],
    ['plating', { marked: [[4, 4]] }, 'rest', { hull: 5, mostHull: 5 }],
    ['plating', AT_THE_GATE, 'go 9 4', { limit: 18 }],
  ])('%s, with %j and %s', (upgrade, setup, input, expected) => {
    expect(after({ ...setup, upgrades: [upgrade] }, input)).toMatchObject(expected);
  });
});

test('the preview of every move in reach equals what then happens', () => {
  const seen = new Set();
  check(
    fc.property(
      seeds,
      sectors,
      fitted,
      fc.array(fc.nat(), { minLength: 25, maxLength: 25 }),
      (seed, sector, upgrades, picks) => {
        const state = { ...fresh(seed), upgrades, position: opened(seed, sector, upgrades) };
        // Random play seldom gets far, so some sectors begin nearly won.
        if (picks[0] % 2)
          Object.assign(state.position, {
            ship: [9, state.position.gate[1] > 3 ? 2 : 5],
            hunters: [],
            crystals: state.position.crystals.slice(3),
          });
        for (const pick of picks) {
          const view = JSON.parse(JSON.stringify(zap.observe(state)));
          if (view.ending || view.offers.length > 0) return;
          const inputs = zap.moves(view);
          expect(inputs).toHaveLength(reachOf(state.position).length);
          for (const input of inputs) {
            const to = targetOf(view.ship, input);
            const { after: foreseen, events } = preview(view, to);
            const [real, happened] = [zap.clone(state), []];
            const { position } = real;
            zap.apply(real, input, (event) => happened.push(event));
            expect(happened.filter(({ type }) => type !== 'sector' && type !== 'end')).toEqual(events);
            expect({ ...position, marked: [] }).toEqual(foreseen);
            expect(position.exit === 'gate').toBe(sameCell(to, view.gate));
            for (const { type } of events) seen.add(type);
          }
          zap.apply(state, inputs[pick % inputs.length]);
        }
      },
    ),
    60,
  );
  expect([...seen].sort()).toEqual([
    'chase',
    'crystal',
    'damage',
    'destroy',
    'fall',
    'gate',
    'jump',
    'ray',
    'refund',
    'rest',
    'shock',
  ]);
});
