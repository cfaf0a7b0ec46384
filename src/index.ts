import { type catalog, findEntry, type GameId } from './catalog.ts';
import { freshSeed } from './runs/fresh-seed.ts';
import { loadRecorder } from './runs/load.ts';
import { Recorder, type Run } from './runs/run.ts';

export type { GameId } from './catalog.ts';
export type { Advice } from './core/coach.ts';
export { RecadeError } from './core/errors.ts';
export type { Status } from './core/game.ts';
export { advise } from './runs/advise.ts';
export { type Verification, verify } from './runs/load.ts';
export type { Replay } from './runs/replay.ts';
export { type Review, review } from './runs/review.ts';
export type { Run } from './runs/run.ts';

type Rules<Id extends GameId> = (typeof catalog)[Id][number]['game'];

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

/** Starts a run. Any text is a seed; without one, a fresh seed is drawn. */
export function newRun<Id extends GameId>(
  game: Id,
  config?: WithDefaults<Config<Id>>,
  seed: string = freshSeed(),
): Run<Config<Id>, View<Id>> {
  return publish(Recorder.start(findEntry(game).game, config === undefined ? {} : config, seed));
}

/** The run at the end of a replay (an object, or a file's text or bytes), ready to go on. */
export function loadRun(replay: unknown): Run<Config, View> {
  return publish(loadRecorder(replay));
}
