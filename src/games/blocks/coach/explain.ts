import { counted } from '../../../core/words.ts';
import { TERMS } from '../rules/config.ts';
import { cellsOf } from '../rules/pieces.ts';
import { restingCells } from '../rules/scoring.ts';
import type { BlocksView } from '../rules/view.ts';
import { stackHeight, WIDTH, wellFrom, withLocked } from '../rules/well.ts';
import { findSlot, openColumn, readyRows } from './appraise.ts';
import { type Choice, isFatal } from './choices.ts';
import { countBits, holesIn } from './columns.ts';
import { type Stack, stackOf } from './stack.ts';
import { isRacing } from './strategy.ts';

const SPIN_NAMES = ['', 'single', 'double', 'triple'];

function holesOf(stack: Stack): number {
  return stack.reduce((sum, column) => sum + countBits(holesIn(column)), 0);
}

function nameOfColumn(x: number): string {
  if (x === 0) return 'the left edge';
  return x === WIDTH - 1 ? 'the right edge' : `column ${x + 1}`;
}

function whatItDoes(view: BlocksView, { piece, spin }: Choice): string {
  const well = wellFrom(view.rows);
  const { well: left, cleared } = withLocked(well, piece);
  const [before, after] = [stackOf(well), stackOf(left)];
  const holes = holesOf(after) - holesOf(before);
  const rows = counted(cleared.length, 'row');
  const forPoints = !isRacing(view);
  const forSpins = forPoints && TERMS[view.mode].modern;

  if (view.goal !== null && view.lines + cleared.length >= view.goal) return `clears ${rows} and wins`;
  if (cleared.length > 0) {
    if (stackHeight(left) === 0) return 'empties the well';
    const chain = view.backToBack && forPoints ? ', back to back' : '';
    if (spin !== 'none') return `makes a ${spin === 'mini' ? 'mini ' : ''}T-spin ${SPIN_NAMES[cleared.length]}${chain}`;
    if (cleared.length === 4) return `clears four rows${chain}`;
    return holes < 0 ? `clears ${rows} and uncovers a hole` : `clears ${rows} to keep the stack low`;
  }
  if (forSpins && findSlot(after) >= 0 && findSlot(before) < 0) return 'builds a slot for a T-spin';
  if (holes < 0) return `${spin === 'none' ? 'tucks' : 'spins'} in under the overhang`;
  if (holes > 0) return `covers ${counted(holes, 'cell')} for now, but suits the coming pieces best`;
  if (forSpins && findSlot(after) >= 0) return 'keeps the T-spin slot open';
  const open = openColumn(after);
  const ready = forPoints ? readyRows(after, open) : 0;
  if (ready === 4) return `keeps ${nameOfColumn(open)} ready for four rows`;
  if (ready > 0) return `leaves no hole and keeps ${nameOfColumn(open)} open`;
  return restingCells(well, piece) >= 3 ? 'lies flat and leaves no hole' : 'fits without a hole';
}

/** Why a choice is good, in one short sentence. */
export function explain(view: BlocksView, choice: Choice): string {
  return `${choice.hold ? 'Hold: the' : 'The'} ${choice.piece.kind} ${whatItDoes(view, choice)}.`;
}

function flawOf(view: BlocksView, played: Choice, better: Choice): string {
  const well = wellFrom(view.rows);
  const [mine, best] = [played, better].map(({ piece }) => withLocked(well, piece));
  const [before, after, ideal] = [well, mine.well, best.well].map(stackOf);
  const holes = holesOf(after) - holesOf(before);
  const open = openColumn(before);
  if (isFatal(view, played)) return 'tops out and loses the game';
  const [height, idealHeight] = [mine.well, best.well].map(stackHeight);
  if (height > TERMS[view.mode].visibleRows && height > idealHeight) return 'piles over the top, which risks the game';
  if (holes > 0 && holesOf(after) > holesOf(ideal)) return `covers ${counted(holes, 'hole')}`;
  if (mine.cleared.length < best.cleared.length) return 'misses a clear';
  if (!isRacing(view) && mine.cleared.length > best.cleared.length) return 'spends rows on a small clear';
  if (readyRows(before, open) > 0 && after[open] > ideal[open]) return `blocks ${nameOfColumn(open)}`;
  return height > idealHeight ? 'piles the stack higher' : 'suits the coming pieces less';
}

/** What is wrong with one choice, and where the better one goes and why. Null is a hold with no room for its piece. */
export function contrast(view: BlocksView, played: Choice | null, better: Choice): string {
  const middle = cellsOf(better.piece).reduce((sum, [x]) => sum + x, 0) / 4;
  const place = middle < 3 ? 'on the left' : middle > 6 ? 'on the right' : 'in the middle';
  const piece = `${better.hold ? 'after a hold, ' : ''}the ${better.piece.kind} ${place}`;
  const flaw = played ? flawOf(view, played, better) : 'hold brings a piece that has no room, and loses the game';
  return `This ${flaw}; ${piece} ${whatItDoes(view, better)}.`;
}
