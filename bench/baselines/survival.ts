// The plain players that Survival and its coach are measured against.
import type { Advice } from '../../src/core/coach.ts';
import type { Random } from '../../src/core/random.ts';
import { waitAfter } from '../../src/games/bubbles/coach/search.ts';
import { boardOf, copyBoard } from '../../src/games/bubbles/rules/grid.ts';
import { groupAt, land } from '../../src/games/bubbles/rules/landing.ts';
import { targetsOn } from '../../src/games/bubbles/rules/reach.ts';
import type { BubblesView } from '../../src/games/bubbles/rules/state.ts';
import { inputFor } from '../../src/games/bubbles/rules/tracer.ts';

export type Player = (view: BubblesView, random: Random) => Pick<Advice, 'inputs' | 'wait'>;

/** Any cell within reach. */
export const randomPlayer: Player = (view, random) => {
  const board = boardOf(view);
  const { aim } = random.pick(targetsOn(board));
  return { inputs: [inputFor(aim)], wait: waitAfter(board, aim) };
};

/** The shot of either bubble that scores most. Failing that, one beside its own colour; of equals, the highest. */
export const greedyPlayer: Player = (view) => {
  const before = boardOf(view);
  const shots = targetsOn(before).flatMap(({ cell, aim }) =>
    [[], ['swap']].map((swaps) => {
      if (cell === null) return { swaps, aim, gain: 0 };
      const board = copyBoard(before);
      const { removed, fallen } = land(board, cell, view.queue[swaps.length]);
      return { swaps, aim, gain: removed > 0 ? 2 + removed + fallen.length : groupAt(board, cell).length };
    }),
  );
  const { swaps, aim } = shots.reduce((best, shot) => (shot.gain > best.gain ? shot : best));
  return { inputs: [...swaps, inputFor(aim)], wait: waitAfter(before, aim) };
};
