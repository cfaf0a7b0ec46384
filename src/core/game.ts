import type { Message } from './message.ts';
import type { Versus } from './versus.ts';

export const TICKS_PER_SECOND = 60;

export type Outcome = 'playing' | 'won' | 'lost' | 'ended';

/** Why an input was not taken: it is no input of this game, cannot be made now, or comes after the end. */
export type Refusal = 'malformed' | 'illegal' | 'finished';

export interface GameStatus {
  outcome: Outcome;
  score: number;
  /** What runs of one mode are compared by; null until it is earned. */
  value: number | null;
  ticks: number;
  /** Why the run ended, as a sentence; null while it goes on. */
  message: Message | null;
}

export interface Status extends GameStatus {
  /** The message in English. */
  reason: string | null;
}

export interface BaseConfig {
  mode: string;
}

export interface BaseView {
  game: string;
  rules: number;
  mode: string;
  ticks: number;
}

export type Emit<Event> = (event: Event) => void;

/** A game's rules: pure and deterministic, so that a seed and the inputs reproduce a run anywhere. */
export interface Game<
  Config extends BaseConfig = BaseConfig,
  State = unknown,
  View extends BaseView = BaseView,
  Event = unknown,
> {
  readonly id: string;
  /** The first is the default. */
  readonly modes: readonly Config['mode'][];
  /** Validates, bounds and fills in every default. Throws a RecadeError. */
  parseConfig(raw: unknown): Config;
  /** `rules` is a version of the config's mode, up to the newest in the manifest. A released one never changes. */
  start(config: Config, seed: string, rules: number): State;
  /** Mutates. A refusal changes nothing and emits nothing. */
  apply(state: State, input: string, emit?: Emit<Event>): Refusal | undefined;
  /** A sixtieth of a second passes. Turn-based games have none. */
  tick?(state: State, emit?: Emit<Event>): void;
  clone(state: State): State;
  /** Asked after every tick and input, so it must be cheap. */
  status(state: State): GameStatus;
  /** What a run is worth when the length limit ends it. Without this it has no value. */
  valueAtLimit?(state: State): number | null;
  /** A detached copy of all that a player may know, and nothing more. */
  observe(state: State): View;
  /** Legal inputs; a useful sample where there are too many. */
  moves(view: View): string[];
  /** Only a game with the mode `versus` has it. */
  readonly versus?: Versus<State>;
}
