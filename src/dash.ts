import { describe, RecadeError } from './core/errors.ts';
import { inEnglish } from './core/message.ts';
import { findObstacle } from './games/dash/coach/obstacle.ts';
import { checkEnergy, checkLevel, checkMoves } from './games/dash/rules/arguments.ts';
import { countPlays } from './games/dash/rules/count.ts';
import { judgePlay } from './games/dash/rules/play.ts';
import { findShortestPlay } from './games/dash/rules/shortest.ts';
import type { Level } from './games/dash/rules/track.ts';

/** No play wins the level. The message says what is in the way. */
export class UnplayableLevelException extends RecadeError {
  override name = 'UnplayableLevelException';

  constructor(message = 'The level cannot be won.') {
    super('unplayable', message);
  }
}

function withEnergy(level: unknown, energy: unknown, target: unknown): Level {
  return checkLevel(level, checkEnergy(energy, 'energy'), target);
}

/** Whether a play ends on the last tile without a crash. Energy plays no part. */
export function isSuccessfulPlay(level: string, play: string): boolean {
  return judgePlay(checkLevel(level, null, 0), checkMoves(play)).success;
}

/** The plays that end on the last tile with at least `target` of the starting `energy`. */
export function successfulPlays(level: string, plays: Iterable<string>, energy: number, target: number): Set<string> {
  const checked = withEnergy(level, energy, target);
  // A lone play is iterable too, and would pass for a list of one-move plays.
  if (typeof plays !== 'object' || typeof plays?.[Symbol.iterator] !== 'function') {
    throw new RecadeError('bad-argument', `The plays must be a list or a set, not ${describe(plays)}.`);
  }
  return new Set([...plays].filter((play) => judgePlay(checked, checkMoves(play)).success));
}

/** A successful play with the fewest moves. Throws an UnplayableLevelException if there is none. */
export function shortestPlay(level: string, energy: number, target: number): string {
  const checked = withEnergy(level, energy, target);
  const play = findShortestPlay(checked);
  if (play === null)
    throw new UnplayableLevelException(`The level cannot be won. ${inEnglish(findObstacle(checked).message)}`);
  return play;
}

/** The exact number of different successful plays. */
export function numberOfPlays(level: string, energy: number, target: number): bigint {
  return countPlays(withEnergy(level, energy, target));
}
