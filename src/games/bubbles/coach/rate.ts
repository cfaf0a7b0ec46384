import { boardOf } from '../rules/grid.ts';
import type { BubblesView } from '../rules/state.ts';
import { type Aim, trace } from '../rules/tracer.ts';
import { afterShot, cheapest, everyShot, type Position } from './search.ts';

/** The positions that are kept at each later shot, for each shot that is rated. */
const BEAM_WIDTH = 3;
/** The share of each step's cost that counts, so that of two ways to one position the sooner gain is preferred. */
const HASTE = 0.05;

function lookAhead(first: Position, line: number | null, waiting: string): number {
  let beam = [first];
  for (const [shot, colour] of [...waiting].entries()) {
    if (beam[0].outcome === 'won') return shot - waiting.length;
    const next = beam
      .filter(({ outcome }) => outcome === 'playing')
      .flatMap(({ board }) => everyShot(board, line, colour).map(({ after }) => after));
    if (next.length === 0) break;
    beam = cheapest(
      next,
      BEAM_WIDTH,
      ({ cost }) => cost,
      ({ board }) => board.kinds.join(''),
    );
  }
  return beam[0].cost + HASTE * first.cost;
}

/**
 * What each aim costs, roughly in shots still needed, after the best play of the three waiting bubbles.
 * Lower is better. Shots in flight are left out of account.
 */
export function rateShots(view: BubblesView, aims: readonly Aim[]): number[] {
  const board = boardOf(view);
  const { line, queue } = view;
  return aims.map((aim) => lookAhead(afterShot(board, line, queue[0], trace(board, aim).cell), line, queue.slice(1)));
}
