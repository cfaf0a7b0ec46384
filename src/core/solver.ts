import type { BaseView } from './game.ts';
import type { Message } from './message.ts';

/** Inputs to make, and the ticks to let pass after them. */
export interface SolutionStep {
  inputs: string[];
  wait: number;
}

export type Solution = { solved: true; steps: SolutionStep[] } | { solved: false; message: Message };

/** One level of a set, or what is wrong with it. */
export type SetMember<Level> = { name: string; level: Level } | DamagedLevel;

export interface DamagedLevel {
  name: string;
  damage: string;
}

/** For a game whose config can be `{ mode: 'level', level }`. Unlike a coach, it may know the seed. */
export interface LevelSolver<Level = unknown> {
  solve(level: Level, seed: string, rules: number): Solution;
  /** What the game's designer shows about a level. Without this, it gets what `recade solve` reports. */
  study?(level: Level, seed: string): unknown;
  /** Set where a level plays the same on every seed. */
  ignoresSeed?: boolean;
  /** The best value that a win can have, where that is quick to find exactly. */
  par?(level: Level): number | null;
  /** Where on its level a run was lost or given up, as numbers that the level's picture understands. */
  failureSpots?(view: BaseView): number[];
  /** Reads another program's set of levels. Undefined if the lines are not one. */
  readSet?(lines: readonly string[]): SetMember<Level>[] | undefined;
}
