import { type Board, copyBoard } from '../rules/grid.ts';
import { groupAt, land } from '../rules/landing.ts';
import type { Skill } from './levels.ts';
import type { Shot } from './shots.ts';

const LEAST_BURST = 3;
/** A bubble that stays is better high up: a pair is worth going two rows lower for. */
const EACH_ROW = 0.4;

/** What a shot costs to a player who looks no further than its landing. Lower is better. */
export function costAtAGlance(before: Board, { cell, colour }: Shot, { sees }: Skill): number {
  if (cell === null) return EACH_ROW * before.grid.rows;
  const board = copyBoard(before);
  board.kinds[cell] = colour;
  const joined = groupAt(board, cell).length;
  if (joined < LEAST_BURST) return EACH_ROW * board.grid.cells[cell].row - joined;
  return -(sees === 'colour' ? joined : land(board, cell, colour).removed);
}
