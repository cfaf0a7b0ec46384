// Quick players that attack often and do not depend on the coaches, and two ways to play a match with them.
import { Random } from '../src/core/random.ts';
import { boardOf, copyBoard } from '../src/games/bubbles/rules/grid.ts';
import { land } from '../src/games/bubbles/rules/landing.ts';
import { targetsOn } from '../src/games/bubbles/rules/reach.ts';
import { inputFor } from '../src/games/bubbles/rules/tracer.ts';
import { logicOf } from '../src/library/any-game.ts';
import { LocalMatch } from '../src/matches/match.ts';
import { Referee } from '../src/matches/referee.ts';

export const GARBAGE_SEED = 'the second seed';
const OPEN_ROW = '#########.';

/** A well in which each of the first pieces can clear four rows. The last row keeps it from being emptied. */
export const quads = (count) => ({
  rows: [...new Array(4 * count).fill(OPEN_ROW), '.#########'],
  queue: 'I'.repeat(2 * count),
});

export const INTO_THE_GAP = ['cw', 'right', 'right', 'right', 'right', 'drop'];

export const newReferee = (game, settings = {}, seed = 'test', latency = 0) =>
  new Referee({ game: logicOf(game).game, settings, seed, garbageSeed: GARBAGE_SEED, latency });

/** The shot that removes most, and how many that is. */
function greediest(view) {
  const board = boardOf(view);
  return targetsOn(board)
    .map(({ aim, cell }) => ({ input: inputFor(aim), removed: land(copyBoard(board), cell, view.queue[0]).removed }))
    .reduce((best, each) => (each.removed > best.removed ? each : best));
}

const PLAYERS = {
  blocks(view, random) {
    const stray = [...new Array(random.below(4)).fill('left'), 'drop'];
    return {
      inputs: view.piece.kind === 'I' && random.below(4) > 0 ? INTO_THE_GAP : stray,
      wait: 1 + random.below(40),
    };
  },
  bubbles(view, random) {
    if (view.flying.length > 0 || view.reload > 0) return { inputs: [], wait: 10 };
    const inputs = view.fired < 14 ? [greediest(view).input] : ['swap', `fire ${random.below(3) - 1} 20`];
    return { inputs, wait: 20 + random.below(40) };
  },
};

const CONFIGS = { blocks: quads(3), bubbles: {} };

export const randomReferee = (game, settings, seed, latency) =>
  newReferee(game, { ...settings, config: CONFIGS[game] }, seed, latency);

export const randomMatch = (game, settings, seed) => new LocalMatch(randomReferee(game, settings, seed));

/** Plays on one clock until the end, or until `afterTick` returns true. */
export function playInStep(match, seed, afterTick = () => false) {
  const { seats, game } = match.referee;
  const random = Random.fromSeed(seed);
  const nextTurn = seats.map(() => random.below(10));
  do {
    for (const [seat, { run }] of seats.entries()) {
      if (!run.playing || run.ticks < nextTurn[seat]) continue;
      const { inputs, wait } = PLAYERS[game.id](run.view(), random);
      for (const input of inputs) match.apply(seat, input);
      nextTurn[seat] = run.ticks + wait;
    }
    match.tick();
  } while (!afterTick() && match.playing);
  return match;
}

/** Plays as over a slow line: boards run ahead of each other, and garbage comes late, each by up to the latency. */
export function playOutOfStep(referee, seed, afterTick = () => false) {
  const { seats, game, latency } = referee;
  const random = Random.fromSeed(seed);
  const nextTurn = seats.map(() => random.below(10));
  do {
    const living = seats.filter(({ run }) => run.playing);
    const slowest = Math.min(...living.map(({ run }) => run.ticks));
    const seat = seats.indexOf(random.pick(living.filter(({ run }) => run.ticks < slowest + latency)));
    const { run, onTheWay } = seats[seat];
    const isDue = () => onTheWay.some(({ attack }) => run.ticks >= attack.tick + latency);
    while ((isDue() || random.below(2 * latency) === 0) && referee.deliver(seat));
    if (run.ticks >= nextTurn[seat]) {
      const { inputs, wait } = PLAYERS[game.id](run.view(), random);
      for (const input of inputs) {
        run.apply(input);
        referee.hear(seat);
      }
      nextTurn[seat] = run.ticks + wait;
    }
    run.tick();
    referee.hear(seat);
    referee.decide();
  } while (!afterTick() && !referee.ended);
  return referee;
}
