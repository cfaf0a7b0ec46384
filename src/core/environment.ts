// A game as reinforcement learning wants it: arrays to observe, and numbered actions.
import type { Game } from './game.ts';

export const ARRAY_TYPES = { int8: Int8Array, int32: Int32Array, float32: Float32Array };
export type NumberArray = Int8Array | Int32Array | Float32Array;

/** One array of an observation, and the range of its values. */
export interface Field {
  type: keyof typeof ARRAY_TYPES;
  shape: number[];
  low: number;
  high: number;
}

const MOST_INT32 = 0x7fff_ffff;

export function codes(shape: number[], high: number, low = 0): Field {
  return { type: 'int8', shape, low, high };
}

export function reals(shape: number[], high: number, low = -high): Field {
  return { type: 'float32', shape, low, high };
}

export const FLAG = codes([1], 1);
export const COUNT: Field = { type: 'int32', shape: [1], low: 0, high: MOST_INT32 };
/** What a field holds where a view has null. */
export const NONE = -1;
export const COUNT_OR_NONE: Field = { ...COUNT, low: NONE };

/** Rows of characters, each half as wide as it is high. A run's pictures all have one size. */
export interface Picture {
  rows: string[];
  /** By character, as `#rrggbb`. Any other is background. */
  colours: Record<string, string>;
}

/** The observations and actions of one environment. They give away no more than a view does. */
export interface Spaces<View = unknown, Name extends string = string> {
  fields: Record<Name, Field>;
  actionCount: number;
  /** The ticks that pass after an action, unless the user says otherwise. Turn-based games have none. */
  ticksPerStep?: number;
  /** Fills the arrays, and sets each legal action in the mask to 1. All are zero before. */
  observe(view: View, arrays: Record<Name, NumberArray>, mask: NumberArray): void;
  /** Asked only about a legal action. */
  inputsFor(view: View, action: number): readonly string[];
  /** Time goes on passing for as long as this holds. */
  isBusy?(view: View): boolean;
}

/** What a game's `environment.ts` exports as `environment`. */
export interface Environment<View = unknown> {
  game: Game;
  /** What the rest is given as its view: the game's own, or something quicker. */
  look(state: unknown): View;
  /** By the name of their kind of action, the default first. Each is given the first view of some run. */
  spaces: Record<string, (first: View) => Spaces<View>>;
  draw(view: View): Picture;
}
