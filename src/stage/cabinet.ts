import type { Painter } from './paint.ts';
import type { Screen } from './screen.ts';

/** A config field that the game's page offers, and that travels in the address. The first choice is the default. */
export interface ModeOption {
  field: string;
  label: string;
  choices: readonly { value: string; label: string }[];
}

/** How a mode's `value` is shown and compared. */
export interface Measure {
  label: string;
  best: 'highest' | 'lowest';
  format(value: number): string;
}

export interface Mode {
  id: string;
  title: string;
  blurb: string;
  /** Null in a mode without a result. */
  measure: Measure | null;
  options?: readonly ModeOption[];
  /** Every moment counts, so the clock waits for the first input. */
  againstClock?: boolean;
  /** Left off the game's page, because the screen's own menu leads to it. */
  unlisted?: boolean;
}

/** The little that the home page knows of a game. All else loads when it is wanted. */
export interface Cabinet {
  id: string;
  title: string;
  tagline: string;
  /** The first is what a tap on the card plays. */
  modes: readonly Mode[];
  /** The card's picture. It must not import Pixi, which the home page does without. */
  poster(): Promise<{ paintPoster: Painter }>;
  screen(): Promise<{ screen: Screen }>;
}
