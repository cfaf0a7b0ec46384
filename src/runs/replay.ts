import type { BaseConfig, Outcome } from '../core/game.ts';

export const REPLAY_VERSION = 1;

/** An input, and the number of ticks that had passed when it was made. */
export type TimedInput = [tick: number, input: string];

/** The kinds of help that keep a run out of rankings and personal bests. */
export type Assist = 'hint' | 'auto' | 'undo' | 'takeover';

export interface Claim {
  outcome: Outcome;
  score: number;
}

export interface Replay<Config extends BaseConfig = BaseConfig> {
  format: 'recade-replay';
  version: number;
  game: string;
  rules: number;
  config: Config;
  seed: string;
  inputs: TimedInput[];
  ticks: number;
  claim: Claim;
  /** Texts rather than `Assist`, so that a kind of help added later does not make a file unreadable. */
  assists: string[];
}

/** A replay as a file's text: one field a line, so that people can read it. */
export function formatReplay(replay: Replay): string {
  const lines = Object.entries(replay).map(([field, value]) => `  "${field}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
