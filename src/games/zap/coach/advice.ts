import type { Advice } from '../../../core/coach.ts';
import type { Cell } from '../rules/board.ts';

export interface ZapAdvice extends Advice {
  /** The cell chosen at each move of the plan. A rest repeats the cell. */
  route: Cell[];
}
