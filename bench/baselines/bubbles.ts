// The plain ways that Bubbles' search is measured against.
import { waitAfter } from '../../src/games/bubbles/coach/search.ts';
import { type Board, boardOf, copyBoard } from '../../src/games/bubbles/rules/grid.ts';
import { groupAt, land } from '../../src/games/bubbles/rules/landing.ts';
import { fanOfAims, mergeAims, type Target, targetsOn } from '../../src/games/bubbles/rules/reach.ts';
import type { BubblesView } from '../../src/games/bubbles/rules/state.ts';
import { inputFor, trace } from '../../src/games/bubbles/rules/tracer.ts';

const FAN = fanOfAims();

export function targetsByTracing(board: Board): Target[] {
  return mergeAims(
    FAN,
    FAN.map((aim) => trace(board, aim).cell ?? -1),
  );
}

/** The shot that removes the most bubbles. Failing that, one beside its own colour; of equals, the highest. */
export function greedyShot(view: BubblesView): { input: string; wait: number } {
  const before = boardOf(view);
  const targets = targetsOn(before);
  const gains = targets.map(({ cell }) => {
    if (cell === null) return 0;
    const board = copyBoard(before);
    const { removed } = land(board, cell, view.queue[0]);
    return removed > 0 ? 2 + removed : groupAt(board, cell).length;
  });
  const { aim } = targets[gains.indexOf(Math.max(...gains))];
  return { input: inputFor(aim), wait: waitAfter(before, aim) };
}
