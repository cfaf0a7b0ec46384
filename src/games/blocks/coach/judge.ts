import { AS_GOOD, type Judge, type Verdict } from '../../../core/judge.ts';
import { type Cell, cellsOf, type Piece } from '../rules/pieces.ts';
import type { BlocksEvent, LockEvent } from '../rules/state.ts';
import type { BlocksView } from '../rules/view.ts';
import { type Choice, choicesIn } from './choices.ts';
import { type BlocksAdvice, blocksCoach } from './coach.ts';
import { contrast } from './explain.ts';
import { bestOf } from './search.ts';
import { strategyFor } from './strategy.ts';

const ROTATIONS = [0, 1, 2, 3] as const;

function sameCells(one: readonly Cell[], other: readonly Cell[]): boolean {
  return one.every(([x, y]) => other.some((cell) => cell[0] === x && cell[1] === y));
}

function pieceOn({ kind, cells }: LockEvent): Piece {
  const candidates = ROTATIONS.flatMap((rotation) => {
    const [[x, y]] = cellsOf({ kind, rotation, x: 0, y: 0 });
    return cells.map((cell): Piece => ({ kind, rotation, x: cell[0] - x, y: cell[1] - y }));
  });
  return candidates.find((piece) => sameCells(cellsOf(piece), cells)) ?? candidates[0];
}

/** A decision is one piece, from its first input to its lock. A loss is in the search's own points. */
export const blocksJudge: Judge<BlocksView, BlocksEvent, BlocksAdvice> = {
  closes: ({ type }) => type === 'lock',
  judge({ view, inputs, events }): Verdict<BlocksAdvice> {
    const lock = events[events.length - 1] as LockEvent;
    const choice: Choice = { hold: inputs.includes('hold'), piece: pieceOn(lock), spin: lock.spin };
    // The player had a whole tick's inputs to spend, whatever they had already spent on the last piece.
    const better = blocksCoach.advise({ ...view, inputsLeft: Number.POSITIVE_INFINITY });
    const played = {
      ...better,
      inputs: choice.hold ? ['hold', ...inputs.filter((input) => input !== 'hold')] : inputs,
      cells: lock.cells,
    };
    const alike = choicesIn(view).filter(
      ({ hold, piece }) => hold === (better.inputs[0] === 'hold') && sameCells(cellsOf(piece), better.cells),
    );
    const isSame =
      sameCells(lock.cells, better.cells) &&
      alike.every(({ spin }) => spin === 'none' || lock.spin !== 'none' || lock.rows === 0);
    if (alike.length === 0 || isSame) return { loss: 0, reason: AS_GOOD, played, better };
    const strategy = strategyFor(view);
    const best = bestOf(view, alike, strategy);
    const gap = best.rating - bestOf(view, [choice], strategy).rating;
    const loss = gap > 0 ? Math.min(gap, Number.MAX_SAFE_INTEGER) : 0;
    return { loss, reason: loss > 0 ? contrast(view, choice, best.choice) : AS_GOOD, played, better };
  },
};
