import { type Board, copyBoard } from '../rules/grid.ts';
import { groupAt, land } from '../rules/landing.ts';
import type { Skill } from './levels.ts';
import type { Shot } from './shots.ts';

/** Of shots that do equally well, the one that lands highest is taken. */
const EACH_ROW = 0.05;

/** What a shot costs to a player who looks no further than its landing. Lower is better. */
export function costAtAGlance(before: Board, { cell, colour }: Shot, { sees }: Skill): number {
  if (cell === null) return 0;
  const board = copyBoard(before);
  board.kinds[cell] = colour;
  const joined = groupAt(board, cell).length;
  const removed = sees === 'colour' ? 0 : land(board, cell, colour).removed;
  return EACH_ROW * board.grid.cells[cell].row - Math.max(joined, removed);
}
