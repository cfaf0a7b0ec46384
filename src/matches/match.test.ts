import { describe, expect, test } from 'vitest';
import { INTO_THE_GAP, newReferee, quads } from '../../test/matches.ts';
import { newMatch, newRun, verify, verifyMatch } from '../index.ts';
import { logicOf } from '../library/any-game.ts';
import { manifests } from '../manifests.ts';
import { findBoard } from '../ranking/boards.ts';
import { rankedValue, replayUnderTicket } from '../ranking/ranked-run.ts';
import { loadMatch } from './load.ts';
import { LocalMatch } from './match.ts';
import { playOut } from './play.ts';
import { Referee } from './referee.ts';

const GAMES = ['blocks', 'bubbles'];
const start = (settings) => new LocalMatch(newReferee('blocks', { config: quads(4), ...settings }));

/** Clears four rows. The first time that is an attack of 4, then 5, then 6 twice. */
function quad(match, seat) {
  for (const input of INTO_THE_GAP) expect(match.apply(seat, input)).toBeUndefined();
  match.tick();
}

const books = (match, seat) => {
  const { sent, cancelled, entered, waiting } = match.status().seats[seat];
  return { sent, cancelled, entered, waiting };
};
const amounts = (match, seat) => match.view(seat).incoming.map(({ amount }) => amount);
const targets = (match) => match.replay().log.flatMap(({ type, target }) => (type === 'attack' ? [target] : []));

describe('seats', () => {
  test.each(GAMES)('each of 2 to 100 seats of %s is an ordinary run on the one seed', (game) => {
    const alone = newRun(game, { mode: 'versus' }, 'shared').view();
    for (const seats of [2, 100]) {
      const match = newMatch(game, { seats }, 'shared');
      for (const seat of [0, seats - 1]) expect(match.view(seat)).toMatchObject({ ...alone, seat });
      expect(match.view(0).opponents).toHaveLength(seats - 1);
    }
  });

  test.each([
    [{ seats: 1 }, /settings.seats/],
    [{ seats: 101 }, /settings.seats/],
    [{ teams: [0, 1, 1] }, /one number for each of the 2 seats/],
    [{ teams: [3, 3] }, /two teams/],
    [{ handicaps: [24, 100] }, /settings.handicaps/],
    [{ handicaps: [100, 201] }, /settings.handicaps/],
    [{ handicaps: [0.5, 1] }, /whole number/],
    [{ config: { mode: 'sprint' } }, /must be "versus"/],
    [{ config: { handicap: 50 } }, /settings.handicaps/],
    [{ sets: 3 }, /sets/],
  ])('the settings %j are refused', (settings, message) => {
    expect(() => newMatch('blocks', settings)).toThrow(message);
  });

  test('a game without the mode, and a seat that is not there, are refused', () => {
    expect(() => newMatch('zap')).toThrow('zap has no mode "versus"');
    const match = start();
    for (const act of [
      () => match.view(2),
      () => match.apply(-1, 'drop'),
      () => match.moves('0'),
      () => match.forfeit(2),
    ])
      expect(act).toThrow('from 0 to 1');
  });
});

describe('the referee', () => {
  test("it turns one seat's attack into a garbage input of another", () => {
    const match = start();
    quad(match, 0);
    expect(match.replay().seats[1].replay.inputs).toEqual([[0, expect.stringMatching(/^garbage 4 0 \d$/)]]);
  });

  test.each([
    ['blocks', 'garbage 1 0 3'],
    ['bubbles', 'garbage 1 0 3b'],
  ])("a player's own garbage, win or forfeit is refused in %s", (game, garbage) => {
    const [match, run] = [newMatch(game, {}, 'a'), newRun(game, { mode: 'versus' }, 'a')];
    for (const input of [garbage, 'win', 'forfeit']) {
      expect([match.apply(0, input), run.apply(input)]).toEqual(['malformed', 'malformed']);
    }
    expect(match.replay()).toEqual(newMatch(game, {}, 'a').replay());
  });

  test("a run of another mode takes none of the referee's inputs", () => {
    const replay = newRun('blocks', { mode: 'sprint' }, 'a').replay();
    for (const input of ['win', 'garbage 1 0 3'])
      expect(verify({ ...replay, inputs: [[0, input]], claim: {} })).toMatchObject({ code: 'mismatch' });
  });

  test('holes follow the second seed alone', () => {
    const holes = (seed, garbageSeed) => {
      const { game } = logicOf('blocks');
      const match = new LocalMatch(new Referee({ game, settings: { config: quads(4) }, seed, garbageSeed }));
      for (let count = 0; count < 4; count++) quad(match, 0);
      return match.replay().seats[1].replay.inputs;
    };
    expect(holes('a', 'x')).toEqual(holes('b', 'x'));
    expect(holes('a', 'x')).not.toEqual(holes('a', 'y'));
  });

  test('a view holds what waits for the seat, and the other boards without their queues', () => {
    const match = start();
    quad(match, 0);
    const [mine, theirs] = [match.view(0), match.view(1)];
    expect(theirs.incoming).toEqual([{ amount: 4, ripeIn: 29 }]);
    const { cells: _, ...piece } = theirs.piece;
    expect(mine.opponents).toEqual([
      { seat: 1, team: 1, outcome: 'playing', incoming: theirs.incoming, rows: theirs.rows, piece },
    ]);
  });
});

describe('cancelling', () => {
  test('an attack cancels waiting garbage one for one, oldest first, and the rest is sent', () => {
    const match = start();
    quad(match, 0);
    quad(match, 0);
    expect(amounts(match, 1)).toEqual([4, 5]);
    quad(match, 1);
    expect([amounts(match, 0), amounts(match, 1)]).toEqual([[], [5]]);
    quad(match, 0);
    quad(match, 1);
    quad(match, 1);
    expect([amounts(match, 0), amounts(match, 1)]).toEqual([[], []]);
    quad(match, 1);
    expect([books(match, 0), books(match, 1)]).toEqual([
      { sent: 15, cancelled: 0, entered: 0, waiting: 6 },
      { sent: 6, cancelled: 15, entered: 0, waiting: 0 },
    ]);
  });

  const crossings = [1, 5, 60, 600].flatMap((latency) =>
    [
      [0, 1],
      [1, 0],
    ].flatMap((order) => [100, 150].map((handicap) => ({ latency, order, handicap }))),
  );
  test.each(crossings)(
    'attacks that cross cancel equally: latency $latency, heard in the order $order, at $handicap%',
    ({ latency, order, handicap }) => {
      const referee = newReferee('blocks', { config: quads(4), handicaps: [100, handicap] }, 'test', latency);
      const runs = referee.seats.map(({ run }) => run);
      const lead = Math.min(latency, 20);
      runs[order[0]].tick(lead);
      for (const seat of order) {
        for (const input of INTO_THE_GAP) runs[seat].apply(input);
        referee.hear(seat);
      }
      runs[order[1]].tick(lead);
      for (const seat of order) while (referee.deliver(seat));
      const surplus = handicap === 150 ? [{ amount: 2, ripeIn: 30 }] : [];
      expect(runs.map((run) => run.view().incoming)).toEqual([surplus, []]);
      expect(referee.status().seats[order[1]].cancelled).toBe(4);
      expect(verifyMatch(referee.replay())).toEqual({ valid: true, ...referee.status() });
    },
  );

  test('garbage may come as late as the latency, and no later', () => {
    const arrivingAt = (tick) => {
      const referee = newReferee('blocks', { config: quads(4) }, 'test', 10);
      for (const input of INTO_THE_GAP) referee.seats[0].run.apply(input);
      referee.hear(0);
      for (const { run } of referee.seats) run.tick(tick);
      const onTheWay = verifyMatch(referee.replay()).valid;
      referee.deliver(1);
      return [onTheWay, verifyMatch(referee.replay()).valid];
    };
    expect([arrivingAt(10), arrivingAt(11)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });
});

describe('targets', () => {
  test('the target is the opponent who has been sent least, and of equals the next one round', () => {
    const match = start({ seats: 4 });
    expect([0, 1, 2, 3].map((seat) => match.view(seat).target)).toEqual([1, 2, 3, 0]);
    for (let count = 0; count < 4; count++) quad(match, 2);
    expect(targets(match)).toEqual([3, 0, 1, 3]);
  });

  test('a board that has lost neither attacks nor is attacked', () => {
    const match = start({ seats: 3 });
    match.forfeit(1);
    quad(match, 0);
    quad(match, 0);
    expect([match.apply(1, 'drop'), match.moves(1), match.view(1).target]).toEqual(['finished', [], null]);
    expect(targets(match)).toEqual([2, 2]);
  });

  test('a team never attacks itself, and wins together', () => {
    const match = start({ seats: 4, teams: [7, 7, 2, 2] });
    for (let count = 0; count < 3; count++) quad(match, 0);
    expect(targets(match)).toEqual([2, 3, 2]);
    for (const seat of [1, 2, 3]) {
      match.forfeit(seat);
      match.tick();
    }
    expect(match.status()).toMatchObject({ outcome: 'ended', places: [1, 1, 2, 2] });
  });
});

test.each([
  [25, [1, 1, 1, 2]],
  [90, [3, 5, 5, 5]],
  [100, [4, 5, 6, 6]],
  [200, [8, 10, 12, 12]],
])('a handicap of %i%% scales attacks, and carries the remainder', (handicap, sent) => {
  const match = start({ handicaps: [handicap, 100] });
  for (let count = 0; count < 4; count++) quad(match, 0);
  expect(amounts(match, 1)).toEqual(sent);
});

describe('places', () => {
  test('seats place by the tick of their loss, and equal ticks tie', () => {
    const match = start({ seats: 5 });
    match.forfeit(4);
    match.tick();
    match.forfeit(0);
    match.forfeit(2);
    match.tick();
    expect(match.status()).toMatchObject({ outcome: 'playing', places: null });
    match.forfeit(3);
    match.tick(100);
    expect(match.status()).toMatchObject({ outcome: 'ended', ticks: 2, places: [3, 1, 3, 2, 5] });
    expect(match.status().seats.map(({ outcome }) => outcome)).toEqual(['lost', 'won', 'lost', 'lost', 'lost']);
  });

  test.each(GAMES)('two who play %s alike lose in one tick, and share the first place', (game) => {
    const match = new LocalMatch(newReferee(game));
    const idle = () => ({ inputs: game === 'blocks' ? ['drop'] : [], wait: 30 });
    playOut(match, [idle, idle]);
    expect(verifyMatch(match.replay())).toMatchObject({
      places: [1, 1],
      seats: [{ outcome: 'lost' }, { outcome: 'lost' }],
    });
  });

  test('a board that lags must last as long as the loser did before it wins', () => {
    const referee = newReferee('blocks', {}, 'test', 60);
    const [ahead, behind] = referee.seats.map(({ run }) => run);
    ahead.tick(50);
    ahead.takeFromReferee({ type: 'forfeit' });
    referee.hear(0);
    referee.decide();
    expect(referee.ended).toBe(false);
    behind.tick(49);
    behind.takeFromReferee({ type: 'forfeit' });
    referee.hear(1);
    referee.decide();
    expect(verifyMatch(referee.replay())).toMatchObject({ valid: true, places: [1, 2] });
  });
});

test('a saved match goes on as the original would', async () => {
  const match = start({ seats: 3, handicaps: [90, 100, 100] });
  quad(match, 0);
  const loaded = new LocalMatch(await loadMatch(JSON.stringify(match.replay())));
  for (const each of [match, loaded]) for (const seat of [0, 1, 2, 2]) quad(each, seat);
  expect(loaded.replay()).toEqual(match.replay());
});

test.each(GAMES)("a seat's own replay of %s enters no ranking", (id) => {
  const match = new LocalMatch(newReferee(id));
  match.forfeit(1);
  const { run } = match.referee.seats[0];
  expect(run.status()).toMatchObject({ outcome: 'won', value: null });
  expect(() => rankedValue(run)).toThrow();
  expect(() => findBoard(`${id}.versus`)).toThrow(/board/);
  for (const mode of manifests.find((manifest) => manifest.id === id).modes.filter(({ board }) => board)) {
    const terms = { board: `${id}.${mode.id}`, seed: run.seed, mostTicks: 100 };
    expect(() => replayUnderTicket(run.game, run.replay(), terms)).toThrow('and the run is not');
  }
});
