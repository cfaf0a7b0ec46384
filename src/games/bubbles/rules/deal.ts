import type { Random } from '../../../core/random.ts';
import type { Board } from './grid.ts';
import { BASIC_COLOURS, COLOURS } from './kinds.ts';
import type { Level } from './level.ts';

export const QUEUE_LENGTH = 4;

/** The ammunition. It never changes: firing gives a new one. */
export interface Magazine {
  /** The loaded bubble first. */
  readonly queue: string;
  readonly dealt: number;
  readonly random: Random;
}

function dealable(level: Level, board: Board): ArrayLike<string> {
  const pool = level.deal === 'board' ? board.kinds : BASIC_COLOURS + level.rows.join('');
  const colours = [...COLOURS].filter((colour) => pool.includes(colour));
  return colours.length > 0 ? colours : BASIC_COLOURS;
}

export function filled(magazine: Magazine, level: Level, board: Board): Magazine {
  let { queue, dealt } = magazine;
  const random = magazine.random.clone();
  for (; queue.length < QUEUE_LENGTH && dealt < level.shots; dealt++) {
    queue += level.queue[dealt] ?? random.pick(dealable(level, board));
  }
  return { queue, dealt, random };
}

/** The new bubble is dealt as the shot leaves, from the board as it is then. */
export function afterFiring(magazine: Magazine, level: Level, board: Board): Magazine {
  return filled({ ...magazine, queue: magazine.queue.slice(1) }, level, board);
}
