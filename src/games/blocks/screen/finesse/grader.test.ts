import { describe, expect, test } from 'vitest';
import { practice, repeated } from '../../../../../test/blocks.ts';
import { packRun, unpackRun } from '../../../../formats/run-link.ts';
import { playByCoach } from '../../../../library/any-game.ts';
import { loadReplay } from '../../../../runs/load.ts';
import { fewestKeys } from '../../coach/fewest-keys.ts';
import { KINDS } from '../../rules/pieces.ts';
import { BlocksControls } from '../controls.ts';
import { gradeRun } from '../training/training.ts';
import { GESTURE } from './grader.ts';

/** Taps keys on the real controls. One that ends in "!" is held for half a second. */
function type(run, script) {
  const shown = { view: { peek: () => run.view() }, listen: () => undefined };
  const controls = new BlocksControls(shown, {
    send: (input) => run.apply(input),
    notePress: (action) => run.notePress(action),
  });
  for (const word of script.split(' ')) {
    const action = word.replace('!', '');
    controls.press(action);
    for (let tick = 0; tick < (word === action ? 0 : action === 'down' ? 70 : 30); tick++) {
      controls.tick();
      run.tick();
    }
    controls.release(action);
    run.tick();
  }
  return run;
}

const faultsIn = (run) => gradeRun(run).pieces.map(({ faults }) => faults);

test.each(KINDS)('the fewest presses for the %s agree with a search over real presses', (kind) => {
  const fewest = new Map();
  const seen = new Set();
  const byCost = [[practice('practice', kind)]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const run of byCost[cost] ?? []) {
      const { piece, ghost } = run.view();
      if (seen.has(`${piece.rotation} ${piece.x}`)) continue;
      seen.add(`${piece.rotation} ${piece.x}`);
      if (!fewest.has(String(ghost.toSorted()))) fewest.set(String(ghost.toSorted()), [ghost, cost]);
      for (const key of ['left', 'right', 'left!', 'right!', 'cw', 'ccw', 'flip']) {
        const dearer = cost + (key === 'flip' ? 2 : 1);
        byCost[dearer] = [...(byCost[dearer] ?? []), type(run.clone(), key)];
      }
    }
  }
  expect(fewest.size).toBe({ I: 17, O: 9, S: 17, Z: 17 }[kind] ?? 34);
  for (const [cells, cost] of fewest.values()) {
    const keys = fewestKeys(kind, cells);
    const script = [...keys.map((key) => key.replace(/held-(.*)/, '$1!')), 'down'].join(' ');
    expect(keys).toHaveLength(cost);
    expect(type(practice('practice', kind), script).view().ghost.toSorted()).toEqual(cells.toSorted());
  }
});

describe('faults', () => {
  test.each([
    ['left! drop', 0],
    ['left left left drop', 2],
    ['left! left drop', 1],
    ['flip drop', 0],
    ['flip cw drop', 2],
    ['left right down! drop', 2],
    ['left left hold drop', 2],
  ])('%s has %i', (script, faults) => {
    expect(faultsIn(type(practice('sprint', 'TT'), script))).toEqual([faults]);
  });

  test('a piece under an overhang is exempt, and one beside it is not', () => {
    const rows = ['###.......', '..........'];
    const [tucked, beside] = ['left right down! left drop', 'left right down! right drop'].map((script) =>
      gradeRun(type(practice('practice', 'I', rows), script)),
    );
    expect(tucked.pieces).toMatchObject([{ fewest: null, faults: 0 }]);
    expect(beside.pieces).toMatchObject([{ fewest: ['right'], faults: 2 }]);
  });

  test('held keys are told from taps, and keys per piece counts every press', () => {
    const grader = gradeRun(type(practice('sprint', 'TTT'), 'left! right drop hold down drop'));
    expect(grader.pieces.map(({ keys }) => keys)).toEqual([['held-left', 'right'], []]);
    expect(grader.keysPerPiece).toBe(3);
  });

  test('gestures, the coach and a piece left alone are not graded', () => {
    const run = practice('marathon', 'TTTT', repeated('.#########', 2));
    run.notePress(GESTURE);
    type(run, 'left left left drop');
    playByCoach(run, 1);
    while (run.view().pieces < 3) run.tick();
    expect(gradeRun(type(run, 'cw ccw drop')).pieces).toMatchObject([{ number: 4, faults: 2 }]);
  });
});

describe('presses in a replay', () => {
  const played = () => type(practice('sprint', 'TT'), 'left left left drop right! drop');

  test('come back from a file and stay with a second try, but not in a link', async () => {
    const run = await loadReplay(JSON.stringify(played().replay()));
    expect(faultsIn(run)).toEqual([2, 0]);
    expect(faultsIn(type(run.asItWas(4, 4), 'cw ccw drop'))).toEqual([2, 2]);
    expect(faultsIn(await loadReplay(unpackRun(packRun(run.replay()))))).toEqual([]);
  });

  test.each([
    [undefined],
    ['many'],
    [[[1, 0]]],
    [
      [
        [5, 1, 'left'],
        [4, 1, 'left'],
      ],
    ],
  ])('%j changes no outcome, and gives no finesse', async (presses) => {
    const run = await loadReplay({ ...played().replay(), presses });
    expect(run.view()).toEqual(played().view());
    expect(faultsIn(run)).toEqual([]);
  });
});
