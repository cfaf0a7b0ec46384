import { AS_GOOD, type Judge, type Verdict } from '../../../core/judge.ts';
import { msg } from '../../../core/message.ts';
import { sameCells } from '../rules/lesson.ts';
import { cellsOf, type Piece } from '../rules/pieces.ts';
import type { BlocksEvent, LockEvent } from '../rules/state.ts';
import type { BlocksView } from '../rules/view.ts';
import { type Choice, choicesIn, isFatal } from './choices.ts';
import { type BlocksAdvice, blocksCoach } from './coach.ts';
import { contrast } from './explain.ts';
import { bestOf } from './search.ts';
import { strategyFor } from './strategy.ts';

const ROTATIONS = [0, 1, 2, 3] as const;
/** Losing the game costs more than any placement that survives. */
const FATAL_LOSS = 1e7;
const ALREADY_LOST = msg("This loses the game, but by now so does the coach's move.");

function pieceOn({ kind, cells }: LockEvent): Piece {
  const candidates = ROTATIONS.flatMap((rotation) => {
    const [[x, y]] = cellsOf({ kind, rotation, x: 0, y: 0 });
    return cells.map((cell): Piece => ({ kind, rotation, x: cell[0] - x, y: cell[1] - y }));
  });
  return candidates.find((piece) => sameCells(cellsOf(piece), cells)) ?? candidates[0];
}

/** A decision is one piece, from its first input to its lock. A loss is in the search's own points. */
export const blocksJudge: Judge<BlocksView, BlocksEvent, BlocksAdvice> = {
  // A hold can lose the game with no lock.
  closes: (event) =>
    event.type === 'lock' || event.type === 'retake' || (event.type === 'end' && event.ending === 'blocked'),
  judge({ view, inputs, events }): Verdict<BlocksAdvice> {
    const lock = events.find((event) => event.type === 'lock');
    const hold = inputs.includes('hold');
    const choice: Choice | null = lock ? { hold, piece: pieceOn(lock), spin: lock.spin } : null;
    // The player had a whole tick's inputs to spend, whatever they had already spent on the last piece.
    const better = blocksCoach.advise({ ...view, inputsLeft: Number.POSITIVE_INFINITY });
    const played = {
      ...better,
      inputs: hold ? ['hold', ...inputs.filter((input) => input !== 'hold')] : inputs,
      cells: lock?.cells ?? [],
    };
    const verdict = (loss: number, message = AS_GOOD): Verdict<BlocksAdvice> => ({ loss, message, played, better });
    if (events.at(-1)?.type === 'retake') return verdict(0, msg('Practice went to another position here.'));
    const lesson = view.practice?.lesson;
    if (lesson && lesson.aim !== 'dig') return verdict(0, msg('A lesson has its own aim, so the piece is not rated.'));
    const alike = choicesIn(view).filter(
      (other) => other.hold === (better.inputs[0] === 'hold') && sameCells(cellsOf(other.piece), better.cells),
    );
    const strategy = strategyFor(view);
    if (!lock || !choice || isFatal(view, choice)) {
      const saving = alike.filter((other) => !isFatal(view, other));
      if (saving.length > 0) return verdict(FATAL_LOSS, contrast(view, choice, bestOf(view, saving, strategy).choice));
      return verdict(0, ALREADY_LOST);
    }
    const isSame =
      sameCells(lock.cells, better.cells) &&
      alike.every(({ spin }) => spin === 'none' || lock.spin !== 'none' || lock.rows === 0);
    if (alike.length === 0 || isSame) return verdict(0);
    const best = bestOf(view, alike, strategy);
    const gap = best.rating - bestOf(view, [choice], strategy).rating;
    return gap > 0 ? verdict(Math.min(gap, FATAL_LOSS / 2), contrast(view, choice, best.choice)) : verdict(0);
  },
};
