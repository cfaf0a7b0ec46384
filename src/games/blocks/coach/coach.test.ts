import { describe, expect, test } from 'vitest';
import { locked, practice, press, repeated } from '../../../../test/blocks.ts';
import { Random } from '../../../core/random.ts';
import { withReason } from '../../../core/reason.ts';
import { TERMS } from '../rules/config.ts';
import { cellsOf, KINDS, moved } from '../rules/pieces.ts';
import { spinOf } from '../rules/scoring.ts';
import { fits, isGrounded, turned, wellFrom } from '../rules/well.ts';
import { choicesIn } from './choices.ts';
import { blocksCoach } from './coach.ts';
import { routeTo } from './route.ts';
import { bestOf } from './search.ts';
import { strategyFor } from './strategy.ts';

const SPINS = ['none', 'mini', 'full'];
const DOUBLE_SLOT = ['####......', '###...####', '####.#####'];
const place = (cells) => cells.toSorted().join(' ');

function follow(run) {
  const advice = blocksCoach.advise(run.view());
  const events = [];
  run.listener = (event) => events.push(event);
  press(run, advice.inputs.join(' ')).tick(advice.wait);
  return { ...withReason(advice), lock: events.find(({ type }) => type === 'lock') };
}

/** Every placement and its best spin, by trying each input from each position. */
function plainPlacements({ rows, piece: start, mode }) {
  const well = wellFrom(rows);
  const { modern } = TERMS[mode];
  const found = {};
  const steps = new Map([['start', { piece: start, kick: null }]]);
  for (const { piece, kick } of steps.values()) {
    const key = place(cellsOf(piece));
    const spin = modern ? SPINS.indexOf(spinOf(well, piece, kick)) : 0;
    if (isGrounded(well, piece)) found[key] = SPINS[Math.max(spin, SPINS.indexOf(found[key]))];
    const shifts = [moved(piece, -1, 0), moved(piece, 1, 0), moved(piece, 0, -1)].filter((to) => fits(well, to));
    const turns = ['cw', 'ccw', ...(modern ? ['flip'] : [])].flatMap((turn) => turned(well, piece, turn) ?? []);
    for (const step of [...shifts.map((to) => ({ piece: to, kick: null })), ...turns]) {
      steps.set(`${step.piece.rotation} ${step.piece.x} ${step.piece.y} ${step.kick}`, step);
    }
  }
  return found;
}

describe.each(['classic', 'ultra'])('placements in %s', (mode) => {
  test.each(KINDS)('the %s has those of a plain search, and each has a route that locks it there', (kind) => {
    const random = Random.fromSeed(`${mode} ${kind}`);
    for (let round = 0; round < 8; round++) {
      const rows = Array.from({ length: random.between(0, 17) }, () =>
        random.shuffled('#'.repeat(random.between(1, 6)).padEnd(10, '.')).join(''),
      );
      const run = practice(mode, kind, rows);
      if (round % 2) press(run, 'sink');
      const view = run.view();
      const choices = choicesIn(view).filter(({ hold }) => !hold);
      const expected = plainPlacements(view);
      expect(Object.fromEntries(choices.map(({ piece, spin }) => [place(cellsOf(piece)), spin]))).toEqual(expected);
      expect(choices).toHaveLength(Object.keys(expected).length);
      for (const choice of choices) {
        const inputs = routeTo(wellFrom(rows), { piece: view.piece, kick: null, inputs: [] }, choice, mode === 'ultra');
        const { cells, spin } = locked(run.clone(), inputs.join(' '));
        expect([place(cells), spin]).toEqual([place(cellsOf(choice.piece)), choice.spin]);
      }
    }
  });
});

test('it spins a T into a slot, says so, and outlines where it lands', () => {
  const { lock, reason, cells } = follow(practice('ultra', 'TOOSSZ', DOUBLE_SLOT));
  expect(lock).toMatchObject({ spin: 'full', rows: 2 });
  expect([reason, place(cells)]).toEqual(['The T makes a T-spin double.', place(lock.cells)]);
});

test('it leaves a T that the player has already spun in', () => {
  expect(follow(press(practice('ultra', 'TOOSSZ', DOUBLE_SLOT), 'cw sink cw')).inputs).toEqual(['drop']);
});

test('it tucks under an overhang', () => {
  const { inputs, lock } = follow(practice('classic', 'OOO', ['##........', '....######', '....######']));
  expect([place(lock.cells), inputs.at(-2)]).toEqual(['0,0 0,1 1,0 1,1', 'left']);
});

test('it holds to win a sprint a piece sooner', () => {
  const run = practice('sprint', 'SI', repeated('#########.', 4));
  run.state.lines = 36;
  expect(follow(run).reason).toBe('Hold: the I clears 4 rows and wins.');
  expect(run.status().outcome).toBe('won');
});

test('any placement can be rated, and one that shuts out a coming I rates lower', () => {
  const view = practice('classic', 'LII', repeated('#########.', 4)).view();
  const choices = choicesIn(view);
  const ratings = choices.map((choice) => bestOf(view, [choice], strategyFor(view)).rating);
  const coversTheEdge = ({ piece }) => cellsOf(piece).some(([x]) => x === 9);
  const best = (covering) => Math.max(...ratings.filter((_, at) => coversTheEdge(choices[at]) === covering));
  expect(best(false)).toBeGreaterThan(best(true));
  expect(coversTheEdge(bestOf(view, choices, strategyFor(view)).choice)).toBe(false);
});

test('it waits when the tick has too few inputs left, and has nothing to say after the end', () => {
  expect(blocksCoach.advise(press(practice('classic', 'O'), 'cw*64').view())).toMatchObject({ inputs: [], wait: 1 });
  expect(blocksCoach.advise(practice('classic', 'O', repeated('....#.....', 22)).view()).inputs).toEqual([]);
});

test('it digs out of a high, ragged stack', () => {
  const rows = Array.from({ length: 17 }, (_, y) => `${'#'.repeat((y * 3) % 10)}.`.padEnd(10, '#'));
  const run = practice('ultra', '', rows);
  for (let piece = 0; piece < 80; piece++) follow(run);
  expect(run.view().rows.at(-13)).toBe('..........');
});

test('it wins a marathon by real inputs, every piece landing on its outline, at level 15 too', () => {
  const run = practice('marathon');
  while (run.playing) {
    const { cells, lock } = follow(run);
    expect([place(lock.cells), lock.byItself]).toEqual([place(cells), false]);
  }
  expect(run.view()).toMatchObject({ ending: 'goal', level: 15 });
  expect(run.status().score).toBeGreaterThan(400_000);
});

test('it wins a sprint in few pieces, and scores well in classic', () => {
  const [sprint, classic] = [practice('sprint'), practice('classic')];
  while (sprint.playing) follow(sprint);
  for (let piece = 0; piece < 600; piece++) follow(classic);
  expect(sprint.view().ending).toBe('goal');
  expect(sprint.view().pieces).toBeLessThanOrEqual(104);
  expect(classic.status().score / 600).toBeGreaterThan(155);
});
