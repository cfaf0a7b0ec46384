import { TICKS_PER_SECOND } from '../core/game.ts';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a stall, no more than this is caught up, so that nothing happens unseen. */
export const LONGEST_FRAME_MS = 100;

// Frame times that are meant to be a whole tick come out a hair short of one.
const SLACK_MS = 1e-6;

/** A run or a match that is played or watched. */
export interface Clocked {
  /** Lets milliseconds pass. */
  advance(elapsed: number): void;
}

/** Turns frames of any length into whole ticks, and keeps the remainder for drawing between them. */
export class Clock {
  private owed = 0;

  take(elapsed: number, speed = 1): number {
    this.owed += Math.min(elapsed, LONGEST_FRAME_MS) * speed;
    const ticks = Math.max(0, Math.floor((this.owed + SLACK_MS) / TICK_MS));
    this.owed -= ticks * TICK_MS;
    return ticks;
  }

  /** The ticks up to the one that is nearest to a moment after the last frame. The next frame has that many fewer. */
  takeEarly(sinceFrame: number): number {
    const ticks = Math.max(0, Math.round((this.owed + Math.min(sinceFrame, LONGEST_FRAME_MS)) / TICK_MS));
    this.owed -= ticks * TICK_MS;
    return ticks;
  }

  /** Makes a moment after the last frame the start. */
  startAt(sinceFrame: number): void {
    this.owed = -Math.min(sinceFrame, LONGEST_FRAME_MS);
  }

  get blend(): number {
    return Math.max(0, this.owed / TICK_MS);
  }
}
