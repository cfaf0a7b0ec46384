import type { Board } from '../rules/grid.ts';
import { EMPTY } from '../rules/kinds.ts';

/**
 * A quick guess at where a shot can land, highest first: the cells that would hold a bubble, at the end of a passage
 * from below that is two bubbles wide. Following every aim would take most of a search's time.
 */
export function likelyCells({ grid, kinds }: Board): number[] {
  const isPassage = new Array<boolean>(kinds.length).fill(false);
  const cells: number[] = [];
  for (let cell = kinds.length - 1; cell >= 0; cell--) {
    if (kinds[cell] !== EMPTY) continue;
    const { row, neighbours } = grid.cells[cell];
    let isReached = row === grid.rows - 1;
    let isWide = false;
    let holds = row === 0;
    for (const other of neighbours) {
      if (kinds[other] !== EMPTY) holds = true;
      else if (Math.abs(other - cell) === 1) isWide = true;
      else if (isPassage[other]) isReached = true;
    }
    isPassage[cell] = isReached && isWide;
    if (isReached && holds) cells.push(cell);
  }
  return cells.reverse();
}
