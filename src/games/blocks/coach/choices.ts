import { TERMS } from '../rules/config.ts';
import { entering } from '../rules/deal.ts';
import { cellsOf, type Kind, lowestRow, type Piece, spawned } from '../rules/pieces.ts';
import type { Spin } from '../rules/scoring.ts';
import type { BlocksView } from '../rules/view.ts';
import { fits, type Well, wellFrom, withLocked } from '../rules/well.ts';
import { findersFor } from './placements.ts';
import { stackOf } from './stack.ts';
import { threatIn } from './threat.ts';

/** One thing to do with this turn: a place to lock a piece, after a hold or not. */
export interface Choice {
  hold: boolean;
  piece: Piece;
  spin: Spin;
}

/** Every placement of the falling piece, and of the one that a hold would bring. */
export function choicesIn(view: BlocksView): Choice[] {
  const { modern } = TERMS[view.mode];
  const well = wellFrom(view.rows);
  const placementsFrom = (from: Piece, hold: boolean): Choice[] => {
    const finder = findersFor(modern)[from.kind];
    const count = fits(well, from) ? finder.find(stackOf(well), from, hold ? null : view.kick) : 0;
    return finder.found
      .slice(0, count)
      .map(({ rotation, x, y, spin }) => ({ hold, spin, piece: { kind: from.kind, rotation, x, y } }));
  };
  const { kind, rotation, x, y } = view.piece;
  const swapped = view.canHold
    ? placementsFrom(entering(well, view.hold ?? (view.queue[0] as Kind), modern), true)
    : [];
  return [...placementsFrom({ kind, rotation, x, y }, false), ...swapped];
}

/** Whether a placement is under an overhang, where no plain drop gets. */
export function isTucked(well: Well, { piece }: Choice): boolean {
  return cellsOf(piece).some(([x, y]) => well.some((row, above) => above > y && row[x] !== '.'));
}

/**
 * Whether a choice loses the game at once: it locks above the well, or leaves no room for the next piece once the rows
 * that are due have risen.
 */
export function isFatal(view: BlocksView, { hold, piece }: Choice): boolean {
  const { well, cleared } = withLocked(wellFrom(view.rows), piece);
  if (view.goal !== null && view.lines + cleared.length >= view.goal) return false;
  const next = view.queue[hold && !view.hold ? 1 : 0] as Kind;
  const { solidRising, rising } = threatIn(view);
  const risen = solidRising + (cleared.length === 0 ? rising : 0);
  return lowestRow(piece) >= TERMS[view.mode].visibleRows || !fits(well, spawned(next), 0, -risen);
}
