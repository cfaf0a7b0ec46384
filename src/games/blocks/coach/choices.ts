import { TERMS } from '../rules/config.ts';
import { entering } from '../rules/deal.ts';
import { cellsOf, type Kind, lowestRow, type Piece, spawned } from '../rules/pieces.ts';
import type { Spin } from '../rules/scoring.ts';
import type { BlocksView } from '../rules/view.ts';
import { fits, isCovered, type Well, wellFrom, withLocked } from '../rules/well.ts';
import { findersFor } from './placements.ts';
import { type Stack, stackOf } from './stack.ts';
import { threatIn } from './threat.ts';

/** One thing to do with this turn: a place to lock a piece, after a hold or not. */
export interface Choice {
  hold: boolean;
  piece: Piece;
  spin: Spin;
}

export function placementsOf(stack: Stack, from: Piece, hold: boolean, kick: number | null, modern: boolean): Choice[] {
  const finder = findersFor(modern)[from.kind];
  const count = finder.find(stack, from, kick);
  return finder.found
    .slice(0, count)
    .map(({ rotation, x, y, spin }) => ({ hold, spin, piece: { kind: from.kind, rotation, x, y } }));
}

/** Every placement of the falling piece, and of the one that a hold would bring. */
export function choicesIn(view: BlocksView): Choice[] {
  const { modern } = TERMS[view.mode];
  const well = wellFrom(view.rows);
  const placementsFrom = (from: Piece, hold: boolean): Choice[] =>
    fits(well, from) ? placementsOf(stackOf(well), from, hold, hold ? null : view.kick, modern) : [];
  const { kind, rotation, x, y } = view.piece;
  const swapped = view.canHold
    ? placementsFrom(entering(well, view.hold ?? (view.queue[0] as Kind), modern), true)
    : [];
  return [...placementsFrom({ kind, rotation, x, y }, false), ...swapped];
}

/** Whether a placement is under an overhang, where no plain drop gets. */
export function isTucked(well: Well, { piece }: Choice): boolean {
  return isCovered(well, cellsOf(piece));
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
