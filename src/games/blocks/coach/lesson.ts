import { type LessonProgress, missOf, type Target, targetsAfter } from '../rules/lesson.ts';
import { cellsOf } from '../rules/pieces.ts';
import type { BlocksView } from '../rules/view.ts';
import { type Well, wellFrom, withLocked } from '../rules/well.ts';
import { findAllClear } from './all-clear.ts';
import { type Choice, choicesIn } from './choices.ts';
import { choicesWith, type Hand, handAfter, handIn, sizeOf } from './hand.ts';
import { stackOf } from './stack.ts';

/** A choice after which the rest of the shape can be built, as far as the pieces are known. */
function towards(targets: readonly Target[], well: Well, hand: Hand, choices: Choice[]): Choice | undefined {
  return choices.find((choice) => {
    const { piece, spin } = choice;
    if (missOf(targets, { kind: piece.kind, cells: cellsOf(piece), spin })) return false;
    const { well: next, cleared } = withLocked(well, piece);
    const [rest, left] = [targetsAfter(targets, piece.kind, cleared), handAfter(hand, choice)];
    if (rest.length === 0 || sizeOf(left) === 0) return true;
    return towards(rest, next, left, choicesWith(stackOf(next), left)) !== undefined;
  });
}

/** The next piece of a shape or an all clear. Undefined where none leads there any more. */
export function lessonChoice(view: BlocksView, { aim, targets, pieces }: LessonProgress): Choice | undefined {
  if (aim === 'shapes') return towards(targets, wellFrom(view.rows), handIn(view), choicesIn(view));
  return findAllClear(view, pieces === null ? undefined : pieces - view.pieces)?.[0];
}
