import type { Cell } from '../rules/board.ts';
import type { BoardLayout } from './layout.ts';

/** The style that pins a tag to a cell. It goes on the ship's side, which leaves the way on in view. */
export function pinnedTo(cell: Cell, layout: BoardLayout): Record<'left' | 'top' | 'translate', string> {
  const { x, y } = layout.placeOf(cell);
  const below = y < layout.down - 2;
  const share = x / (layout.across - 1);
  return {
    left: `${((x + share) / layout.across) * 100}%`,
    top: `${((y + (below ? 1 : 0)) / layout.down) * 100}%`,
    translate: `${-share * 100}% ${below ? '6px' : 'calc(-100% - 6px)'}`,
  };
}
