// All that shared code may know of a game. The home page loads every manifest, so one imports no rules and no art.
import type { Coach } from './coach.ts';
import type { BaseView, Game } from './game.ts';
import type { Judge } from './judge.ts';
import type { Measure } from './measures.ts';
import type { Message } from './message.ts';
import type { LevelSolver } from './solver.ts';

/** The parts of a game that draw nothing. */
export interface Logic {
  readonly game: Game;
  readonly coach: Coach;
  /** Only a game that is played in separate decisions has one. */
  readonly judge?: Judge;
  /** Only a game that is played on designed levels has one. */
  readonly solver?: LevelSolver;
}

/** A config field that the game's page offers, and that travels in the address. The first choice is the default. */
export interface ModeOption {
  field: string;
  label: Message;
  choices: readonly { value: string; label: Message }[];
  /** The config's default, if that is not the first choice. */
  initial?: string;
}

/** The quickest that a hand can play. A ranked run that is quicker is refused. */
export interface Pace {
  mostPerSecond: number;
  /** The tick of an event that counts, heard when `ticks` had passed. Undefined for any other event. */
  tickOf(event: unknown, ticks: number): number | undefined;
  refusal: Message;
}

/** How far a run has come, where its score does not say. More is further. */
export interface Progress {
  of(view: BaseView): number;
  format(progress: number): Message;
}

export interface Mode {
  id: string;
  /** The newest version of this mode's rules. Every earlier one stays playable, and keeps its board. */
  rules: number;
  title: Message;
  blurb: Message;
  /** Null in a mode without a result. */
  measure: Measure | null;
  /** Runs with the default settings enter a board. */
  board?: boolean;
  /** There is a challenge for each day, with a board of its own if the mode has one. */
  daily?: boolean;
  /** Its board is the one that `recade serve --rank-file` keeps a file in step with. One mode of one game has this. */
  rankFile?: boolean;
  pace?: Pace;
  /** Places those in a race who have no value. Without it, their scores do. */
  progress?: Progress;
  options?: readonly ModeOption[];
  /** Every moment counts, so the clock waits for the first input. */
  againstClock?: boolean;
  /** Each seed draws another level, so a result is compared only with those on its seed. */
  seedIsLevel?: boolean;
  /** Left off the game's page, because the screen's own menu leads to it. */
  unlisted?: boolean;
}

export interface Manifest {
  /** Also the name of its folder, in which the page finds `screen/screen.tsx` and `screen/poster.ts`. */
  id: string;
  /** Its place among the games, from 1. */
  position: number;
  /** The id of a game on whose card and page it is offered, in place of a card of its own. */
  sharesCardOf?: string;
  title: string;
  tagline: Message;
  /** The colour of its card, buttons and glow. */
  hue: string;
  /** The first is what a tap on the card plays. */
  modes: readonly Mode[];
  /** Whether the last move can be taken back, which marks the run as assisted. Turn-based games only. */
  undoable?: boolean;
  /** Where bots are compared unless a mode is named: one that ends, and that varies with the seed. */
  botMode: string;
  /** Its round in a room's ready list. Without one, that is a race in `botMode`. */
  party?: { kind: 'race' | 'duels' | 'battle'; mode?: string; seconds?: number; retries?: boolean };
  /**
   * The config fields that are part of a slot even at their defaults, with dots for those inside another.
   * Stored bests and saves depend on this list, so it never changes, and a new game leaves it out.
   */
  slotFields?: readonly string[];
  load(): Promise<{ logic: Logic }>;
}
