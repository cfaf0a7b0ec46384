import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GARBAGE_SEED, playInStep, playOutOfStep, randomMatch, randomReferee } from '../../test/matches.ts';
import { formatMatch } from '../formats/match.ts';
import { verify, verifyMatch } from '../index.ts';

const settings = fc
  .integer({ min: 2, max: 8 })
  .chain((seats) => {
    const each = (value) => fc.array(value, { minLength: seats, maxLength: seats });
    return fc.record(
      { seats: fc.constant(seats), teams: each(fc.nat(3)), handicaps: each(fc.integer({ min: 25, max: 200 })) },
      { requiredKeys: ['seats'] },
    );
  })
  .filter(({ teams }) => !teams || new Set(teams).size > 1);

const sum = (seats, field) => seats.reduce((total, seat) => total + seat[field], 0);

function checkConserved(referee) {
  const { seats } = referee.status();
  const sent = sum(seats, 'sent');
  const accounted = sum(seats, 'cancelled') + sum(seats, 'entered') + sum(seats, 'waiting');
  if (sent !== accounted)
    expect.fail(`At tick ${referee.ticks}, ${sent} were sent and ${accounted} are accounted for.`);
}

const isGarbage = ([, input]) => input.startsWith('garbage ');
const withWord = (input, index, change) =>
  input
    .split(' ')
    .with(index, change(input.split(' ')[index]))
    .join(' ');
const inOrder = (inputs) => inputs.toSorted(([one], [other]) => one - other);

/** Each takes a seat's inputs and the index of a garbage input among them. */
const FORGERIES = {
  dropped: (inputs, at) => inputs.toSpliced(at, 1),
  doubled: (inputs, at) => inputs.toSpliced(at, 0, inputs[at]),
  invented: (inputs, at) => [[0, inputs[at][1]], ...inputs],
  delayed: (inputs, at) => inOrder(inputs.with(at, [inputs[at][0] + 1, inputs[at][1]])),
  hastened: (inputs, at) => inOrder(inputs.with(at, [inputs[at][0] - 1, inputs[at][1]])),
  ...Object.fromEntries(
    Object.entries({
      resized: [1, (amount) => (amount > 1 ? amount - 1 : 2)],
      'crossing other attacks': [2, (heard) => Number(heard) + 1],
      'moved to another column': [3, (pattern) => ((Number(pattern[0]) + 1) % 7) + pattern.slice(1)],
    }).map(([name, edit]) => [
      name,
      (inputs, at) => inputs.with(at, [inputs[at][0], withWord(inputs[at][1], ...edit)]),
    ]),
  ),
};

describe.each([
  ['blocks', 'in step', 24],
  ['blocks', 'out of step', 24],
  ['bubbles', 'in step', 6],
  ['bubbles', 'out of step', 6],
])('random matches of %s, %s', (game, timing, count) => {
  const terms = fc.sample(fc.tuple(settings, fc.string(), fc.constantFrom(1, 2, 7, 30, 120, 600)), {
    numRuns: count,
    seed: 1,
  });
  const play = ([given, seed, latency], afterTick) => {
    if (timing === 'out of step') {
      const referee = randomReferee(game, given, seed, latency);
      return playOutOfStep(referee, seed, () => afterTick?.(referee));
    }
    const match = randomMatch(game, given, seed);
    return playInStep(match, seed, () => afterTick?.(match.referee)).referee;
  };
  let played = null;
  const finished = () => {
    played ??= terms.map((each) => play(each, checkConserved));
    return played;
  };

  test('what was sent is always what was cancelled, entered and still waits', () => {
    const seats = finished().flatMap((referee) => referee.status().seats);
    for (const field of ['cancelled', 'entered']) expect(sum(seats, field), field).toBeGreaterThan(0);
  });

  test("a board's own books agree with the referee's, once all its garbage has come", () => {
    for (const { run, received, onTheWay } of finished().flatMap(({ seats }) => seats)) {
      const { cancelled, entered, waiting } = run.ledger();
      const arrived = received - onTheWay.reduce((total, { garbage }) => total + garbage.amount, 0);
      expect(cancelled + entered + sum(waiting, 'amount')).toBe(arrived);
    }
  });

  test('nobody attacks their own team, or a board that has lost', () => {
    for (const { log, settings } of finished()) {
      const out = new Set();
      for (const { type, seat, target } of log) {
        expect([out.has(seat), out.has(target)]).toEqual([false, false]);
        if (type === 'knockout') out.add(seat);
        else expect(settings.teams[target]).not.toBe(settings.teams[seat]);
      }
    }
  });

  test('the replay gives the same places, and each seat is a run of its own', () => {
    for (const referee of finished()) {
      expect(referee.status().places).toContain(1);
      expect(verifyMatch(formatMatch(referee.replay()))).toEqual({ valid: true, ...referee.status() });
      for (const { run } of referee.seats) expect(verify(run.replay())).toEqual({ valid: true, ...run.status() });
    }
  });

  test('an unfinished match verifies too', () => {
    for (const [index, each] of terms.entries()) {
      const attacks = 1 + (index % 4);
      const referee = play(each, ({ log }) => log.length >= attacks);
      expect(verifyMatch(referee.replay())).toEqual({ valid: true, ...referee.status() });
    }
  });

  test.each(Object.keys(FORGERIES))('a garbage input that was %s is a mismatch', (name) => {
    let forged = 0;
    for (const referee of finished()) {
      const places = referee.seats.flatMap(({ run }, seat) =>
        run
          .inputs()
          .flatMap((input, at) => (isGarbage(input) && input[0] > 0 && input[0] < run.ticks ? { seat, at } : [])),
      );
      if (places.length === 0) continue;
      for (const { seat, at } of fc.sample(fc.constantFrom(...places), { numRuns: 2, seed: forged++ })) {
        const match = referee.replay();
        const { replay } = match.seats[seat];
        replay.inputs = FORGERIES[name](replay.inputs, at);
        expect(verifyMatch(match)).toMatchObject({ valid: false, code: 'mismatch' });
      }
    }
    expect(forged).toBeGreaterThan(count / 2);
  });
});

test.each(['blocks', 'bubbles'])('no view of %s shows a seed, or where waiting garbage will go', (game) => {
  const match = randomMatch(game, { seats: 3, handicaps: [200, 200, 200] }, 'the first seed');
  let waiting = 0;
  playInStep(match, 'views', () => {
    const view = match.view(0);
    expect(JSON.stringify([view, match.status()])).not.toMatch(new RegExp(`${GARBAGE_SEED}|first seed|pattern`));
    for (const garbage of [view, ...view.opponents].flatMap(({ incoming }) => incoming)) {
      expect(Object.keys(garbage)).toEqual(['amount', 'ripeIn']);
      waiting++;
    }
    return waiting > 200;
  });
  expect(waiting).toBeGreaterThan(0);
});
