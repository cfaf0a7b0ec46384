import { loadRecorder, logicOf } from './library/any-game.ts';
import type { Catalog, GameId } from './manifests.ts';
import { garbageSeedFrom, LocalMatch, type Match } from './matches/match.ts';
import { Referee } from './matches/referee.ts';
import { freshSeed } from './runs/fresh-seed.ts';
import { Recorder, type Run } from './runs/run.ts';

export { RecadeError } from './core/errors.ts';
export type { Status } from './core/game.ts';
export type { Message } from './core/message.ts';
export type { MatchReplay } from './formats/match.ts';
export type { Replay } from './formats/replay.ts';
export {
  advise,
  type ExplainedAdvice as Advice,
  type MatchVerification,
  review,
  type Verification,
  verify,
  verifyMatch,
} from './library/any-game.ts';
export type { GameId } from './manifests.ts';
export type { Match } from './matches/match.ts';
export type { MatchStatus } from './matches/referee.ts';
export type { Review } from './runs/review.ts';
export type { Run } from './runs/run.ts';

type Rules<Id extends GameId> = Awaited<ReturnType<Catalog[Id]['load']>>['logic']['game'];

/** A game's complete settings. */
export type Config<Id extends GameId = GameId> = ReturnType<Rules<Id>['parseConfig']>;

/** All that a player of a game may know. */
export type View<Id extends GameId = GameId> = ReturnType<Rules<Id>['observe']>;

type WithDefaults<Full> = Full extends readonly unknown[]
  ? Readonly<Full>
  : Full extends object
    ? { [Field in keyof Full]?: WithDefaults<Full[Field]> }
    : Full;

/** Only the promised methods leave the package, so that nothing else can come to be relied on. */
function publish<Id extends GameId>(recorder: Recorder): Run<Config<Id>, View<Id>> {
  const run: Run = {
    apply: (input) => recorder.apply(input),
    tick: (count) => recorder.tick(count),
    status: () => recorder.status(),
    view: () => recorder.view(),
    moves: () => recorder.moves(),
    replay: () => recorder.replay(),
  };
  return run as Run<Config<Id>, View<Id>>;
}

/** Starts a run. Any text is a seed; without one, a fresh seed is drawn. The mode's newest rules are the default. */
export function newRun<Id extends GameId>(
  game: Id,
  config?: WithDefaults<Config<Id>>,
  seed: string = freshSeed(),
  options?: { rules?: number },
): Run<Config<Id>, View<Id>> {
  return publish(Recorder.start(logicOf(game).game, config === undefined ? {} : config, seed, options?.rules));
}

/** The run at the end of a replay (an object, or a file's text or bytes), ready to go on. */
export function loadRun(replay: unknown): Run<Config, View> {
  return publish(loadRecorder(replay));
}

export interface MatchSettings<Id extends GameId = GameId> {
  /** From 2, the default, to 100. */
  seats?: number;
  /** A number for each seat. Seats with equal ones are a team. */
  teams?: readonly number[];
  /** For each seat, the percentage of its attacks that it makes, from 25 to 200. */
  handicaps?: readonly number[];
  /** For every seat's run. */
  config?: WithDefaults<Config<Id>>;
}

/** Starts a match in a game that has the mode `versus`. One seed gives the same match again. */
export function newMatch<Id extends GameId>(
  game: Id,
  settings: MatchSettings<Id> = {},
  seed: string = freshSeed(),
): Match<View<Id>, Partial<View<Id>>> {
  const local = new LocalMatch(
    new Referee({ game: logicOf(game).game, settings, seed, garbageSeed: garbageSeedFrom(seed) }),
  );
  const match: Match = {
    apply: (seat, input) => local.apply(seat, input),
    tick: (count) => local.tick(count),
    view: (seat) => local.view(seat),
    moves: (seat) => local.moves(seat),
    status: () => local.status(),
    replay: () => local.replay(),
  };
  return match as Match<View<Id>, Partial<View<Id>>>;
}
