import { counted } from '../../../core/words.ts';
import { type Board, copyBoard } from '../rules/grid.ts';
import { EMPTY, isSpecial, KIND_NAMES } from '../rules/kinds.ts';
import { groupAt, isCleared, type Landing, land } from '../rules/landing.ts';
import { targetsOn } from '../rules/reach.ts';
import type { Path } from '../rules/tracer.ts';

function effectOf({ links, fallen, removed }: Landing): string {
  const specials = links.filter(({ source }) => isSpecial(source.kind));
  if (specials.length > 0) {
    const cause = specials.length > 1 ? `a chain of ${specials.length}` : `the ${KIND_NAMES[specials[0].source.kind]}`;
    return `set off ${cause}, which takes ${counted(removed, 'bubble')}`;
  }
  const [{ source, burst }] = links;
  return `burst ${burst.length} ${KIND_NAMES[source.kind]}${fallen.length > 0 ? ` and drop ${fallen.length} more` : ''}`;
}

function mostRemoved(board: Board, colour: string): number {
  const counts = targetsOn(board).map(({ cell }) => (cell === null ? 0 : land(copyBoard(board), cell, colour).removed));
  return Math.max(0, ...counts);
}

function purposeOf(before: Board, queue: string, cell: number | null): string {
  const name = KIND_NAMES[queue[0]];
  if (cell === null) return `let the ${name} fall, since it is of no use`;
  const board = copyBoard(before);
  const landing = land(board, cell, queue[0]);
  if (landing.removed > 0) return isCleared(board) ? 'clear the board' : effectOf(landing);
  if (groupAt(board, cell).length > 1) return `pair the ${name}, ready for a third`;
  const next = queue[1];
  if (next && mostRemoved(board, next) > 0)
    return `park the ${name} here, and leave the way open for ${KIND_NAMES[next]}`;
  const alone = board.grid.cells[cell].neighbours.every((other) => board.kinds[other] === EMPTY);
  return `park the ${name} ${alone ? 'on its own' : 'where it does the least harm'}`;
}

/** What a shot is for, as a sentence. */
export function explainShot(board: Board, queue: string, { legs, cell }: Path): string {
  const purpose = purposeOf(board, queue, cell);
  if (legs.length === 1) return `${purpose[0].toUpperCase()}${purpose.slice(1)}.`;
  return `Bank off the ${legs[0].vx < 0 ? 'left' : 'right'} wall to ${purpose}.`;
}
