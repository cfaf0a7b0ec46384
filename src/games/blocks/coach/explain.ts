import { type Message, type MessageValues, msg } from '../../../core/message.ts';
import { TERMS } from '../rules/config.ts';
import { cellsOf } from '../rules/pieces.ts';
import { restingCells } from '../rules/scoring.ts';
import type { BlocksView } from '../rules/view.ts';
import { garbageRows, solidRows, stackHeight, wellFrom, withLocked } from '../rules/well.ts';
import { findSlot, openColumn, readyRows } from './appraise.ts';
import { type Choice, isFatal } from './choices.ts';
import { countBits, holesIn } from './columns.ts';
import { type Stack, stackOf } from './stack.ts';
import { aimsAtGarbage, isRacing } from './strategy.ts';

function holesOf(stack: Stack): number {
  return stack.reduce((sum, column) => sum + countBits(holesIn(column)), 0);
}

/** What is good about a choice: the `merit` that its clause selects by, and its figures. */
function meritOf(view: BlocksView, { piece, spin }: Choice): MessageValues {
  const well = wellFrom(view.rows);
  const { well: left, cleared } = withLocked(well, piece);
  const [before, after] = [stackOf(well), stackOf(left)];
  const holes = holesOf(after) - holesOf(before);
  const rows = cleared.length;
  const forPoints = !isRacing(view);
  const forSpins = forPoints && TERMS[view.mode].modern;

  if (view.goal !== null && view.lines + rows >= view.goal) return { merit: 'wins', rows };
  const dug = aimsAtGarbage(view) ? garbageRows(cleared.map(({ cells }) => cells)) : 0;
  if (dug > 0) return { merit: 'digs', rows: dug };
  if (rows > 0) {
    if (stackHeight(left) === solidRows(left)) return { merit: 'empties' };
    const chain = view.backToBack && forPoints ? 'yes' : 'no';
    if (spin !== 'none') return { merit: spin === 'mini' ? 'miniSpin' : 'spin', rows, chain };
    if (rows === 4) return { merit: 'four', chain };
    return { merit: holes < 0 ? 'uncovers' : 'clears', rows };
  }
  if (forSpins && findSlot(after) >= 0 && findSlot(before) < 0) return { merit: 'buildsSlot' };
  if (holes < 0) return { merit: spin === 'none' ? 'tucks' : 'spinsIn' };
  if (holes > 0) return { merit: 'covers', cells: holes };
  if (forSpins && findSlot(after) >= 0) return { merit: 'keepsSlot' };
  const open = openColumn(after);
  const ready = forPoints ? readyRows(after, open) : 0;
  if (ready > 0) return { merit: ready === 4 ? 'keepsReady' : 'keepsOpen', column: open + 1 };
  return { merit: restingCells(well, piece) >= 3 ? 'flat' : 'fits' };
}

/** What a piece does, to follow its name in a sentence. */
function meritClause(view: BlocksView, choice: Choice): Message {
  return msg(
    `{merit, select,
  wins {clears {rows, plural, one {# row} other {# rows}} and wins}
  digs {clears {rows, plural, one {# row} other {# rows}} of garbage}
  empties {empties the well}
  spin {makes a T-spin {rows, plural, =1 {single} =2 {double} other {triple}}{chain, select, yes {, back to back} other {}}}
  miniSpin {makes a mini T-spin {rows, plural, =1 {single} =2 {double} other {triple}}{chain, select, yes {, back to back} other {}}}
  four {clears four rows{chain, select, yes {, back to back} other {}}}
  uncovers {clears {rows, plural, one {# row} other {# rows}} and uncovers a hole}
  clears {clears {rows, plural, one {# row} other {# rows}} to keep the stack low}
  buildsSlot {builds a slot for a T-spin}
  tucks {tucks in under the overhang}
  spinsIn {spins in under the overhang}
  covers {covers {cells, plural, one {# cell} other {# cells}} for now, but suits the coming pieces best}
  keepsSlot {keeps the T-spin slot open}
  keepsReady {keeps {column, plural, =1 {the left edge} =10 {the right edge} other {column #}} ready for four rows}
  keepsOpen {leaves no hole and keeps {column, plural, =1 {the left edge} =10 {the right edge} other {column #}} open}
  flat {lies flat and leaves no hole}
  other {fits without a hole}}`,
    meritOf(view, choice),
  );
}

/** Why a choice is good, in one short sentence. */
export function explain(view: BlocksView, choice: Choice): Message {
  return msg('{hold, select, yes {Hold: the} other {The}} {kind} {merit}.', {
    hold: choice.hold ? 'yes' : 'no',
    kind: choice.piece.kind,
    merit: meritClause(view, choice),
  });
}

/** A clause that stands by itself, without its full stop. */
function flawOf(view: BlocksView, played: Choice | null, better: Choice): Message {
  if (!played) return msg('This hold brings a piece that has no room, and loses the game');
  const well = wellFrom(view.rows);
  const [mine, best] = [played, better].map(({ piece }) => withLocked(well, piece));
  const [before, after, ideal] = [well, mine.well, best.well].map(stackOf);
  const holes = holesOf(after) - holesOf(before);
  const open = openColumn(before);
  if (isFatal(view, played)) return msg('This tops out and loses the game');
  const [height, idealHeight] = [mine.well, best.well].map(stackHeight);
  if (height > TERMS[view.mode].visibleRows && height > idealHeight)
    return msg('This piles over the top, which risks the game');
  if (holes > 0 && holesOf(after) > holesOf(ideal))
    return msg('This covers {holes, plural, one {# hole} other {# holes}}', { holes });
  if (mine.cleared.length < best.cleared.length) return msg('This misses a clear');
  if (!isRacing(view) && mine.cleared.length > best.cleared.length) return msg('This spends rows on a small clear');
  if (readyRows(before, open) > 0 && after[open] > ideal[open])
    return msg('This blocks {column, plural, =1 {the left edge} =10 {the right edge} other {column #}}', {
      column: open + 1,
    });
  return height > idealHeight ? msg('This piles the stack higher') : msg('This suits the coming pieces less');
}

/** What is wrong with one choice, and where the better one goes and why. Null is a hold with no room for its piece. */
export function contrast(view: BlocksView, played: Choice | null, better: Choice): Message {
  const middle = cellsOf(better.piece).reduce((sum, [x]) => sum + x, 0) / 4;
  const place = middle < 3 ? 'left' : middle > 6 ? 'right' : 'middle';
  return msg(
    `{flaw}; {hold, select, yes {after a hold, the} other {the}} {kind} {place, select,
  left {on the left}
  right {on the right}
  other {in the middle}} {merit}.`,
    {
      flaw: flawOf(view, played, better),
      hold: better.hold ? 'yes' : 'no',
      kind: better.piece.kind,
      place,
      merit: meritClause(view, better),
    },
  );
}
