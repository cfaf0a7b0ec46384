// The beam search that the solver and the coach share.
import { type Board, copyBoard } from '../rules/grid.ts';
import { isCleared, isPastLine, land } from '../rules/landing.ts';
import { targetsOn } from '../rules/reach.ts';
import { RELOAD_TICKS } from '../rules/state.ts';
import { type Aim, trace } from '../rules/tracer.ts';
import { appraise } from './appraise.ts';

export interface Position {
  board: Board;
  outcome: 'playing' | 'won' | 'lost';
  /** Lower is better. */
  cost: number;
}

const LOST = 1000;
/** Covers the rounding between a traced flight and the clock. */
const MOMENT = 1e-6;

/** The position after a bubble has landed in a cell, or has fallen if that is null. */
export function afterShot(before: Board, line: number | null, colour: string, cell: number | null): Position {
  const board = copyBoard(before);
  if (cell !== null && land(board, cell, colour).removed > 0 && isCleared(board)) {
    return { board, outcome: 'won', cost: 0 };
  }
  const lost = isPastLine(board, line);
  return { board, outcome: lost ? 'lost' : 'playing', cost: lost ? LOST : appraise(board, line) };
}

export function everyShot(board: Board, line: number | null, colour: string): { aim: Aim; after: Position }[] {
  return targetsOn(board).map(({ aim, cell }) => ({ aim, after: afterShot(board, line, colour, cell) }));
}

/** The cheapest few, each a different position. */
export function cheapest<Node>(
  nodes: Node[],
  count: number,
  costOf: (node: Node) => number,
  keyOf: (node: Node) => string,
): Node[] {
  const kept = new Map<string, Node>();
  for (const node of nodes.sort((one, other) => costOf(one) - costOf(other))) {
    const key = keyOf(node);
    if (!kept.has(key) && kept.set(key, node).size === count) break;
  }
  return [...kept.values()];
}

/** The ticks until a lone shot has come to rest and the cannon is ready. */
export function waitAfter(board: Board, aim: Aim): number {
  return Math.max(RELOAD_TICKS, Math.ceil(trace(board, aim).ticks + MOMENT));
}
