import { msg } from '../../../core/message.ts';
import type { LevelSolver, Solution, SolutionStep } from '../../../core/solver.ts';
import { readFrozenBubbleSet } from '../formats/frozen-bubble.ts';
import { afterFiring, type Magazine } from '../rules/deal.ts';
import type { Board } from '../rules/grid.ts';
import { EMPTY } from '../rules/kinds.ts';
import type { BubblesConfig, Level } from '../rules/level.ts';
import { type BubblesState, type BubblesView, start } from '../rules/state.ts';
import { type Aim, inputFor } from '../rules/tracer.ts';
import { cheapest, everyShot, waitAfter } from './search.ts';

/** A wider beam is tried only if the one before finds nothing. */
const BEAM_WIDTHS = [60, 240];
/** A search gives up after this many shots without a better position. */
const PATIENCE = 30;

interface Node {
  board: Board;
  magazine: Magazine;
  cost: number;
  from?: { node: Node; aim: Aim };
}

function stepsTo(last: Node): SolutionStep[] {
  const steps: SolutionStep[] = [];
  for (let { from } = last; from; from = from.node.from) {
    steps.unshift({ inputs: [inputFor(from.aim)], wait: waitAfter(from.node.board, from.aim) });
  }
  return steps;
}

function search({ level, ...opening }: BubblesState, width: number): Node | undefined {
  let beam: Node[] = [{ board: opening.board, magazine: opening.magazine, cost: 0 }];
  let least = Number.POSITIVE_INFINITY;
  for (let idle = 0; idle < PATIENCE && beam.length > 0 && beam[0].magazine.queue !== ''; idle++) {
    const next: Node[] = [];
    for (const node of beam) {
      const magazine = afterFiring(node.magazine, level, node.board);
      for (const { aim, after } of everyShot(node.board, level.line, node.magazine.queue[0])) {
        const child = { board: after.board, magazine, cost: after.cost, from: { node, aim } };
        if (after.outcome === 'won') return child;
        if (after.outcome === 'playing') next.push(child);
      }
    }
    beam = cheapest(
      next,
      width,
      ({ cost }) => cost,
      ({ board, magazine }) => board.kinds.join('') + magazine.queue,
    );
    if (beam.length > 0 && beam[0].cost < least) [least, idle] = [beam[0].cost, 0];
  }
  return undefined;
}

/** Shots that clear one deal, each of them alone in the air. Finding none does not prove that there are none. */
export function solveGame(config: BubblesConfig, seed: string, rules: number): Solution {
  const opening = start(config, seed, rules);
  if (opening.freePlay)
    return { solved: false, message: msg('There is nothing to clear, so this level is free play.') };
  for (const width of BEAM_WIDTHS) {
    const won = search(opening, width);
    if (won) return { solved: true, steps: stepsTo(won) };
  }
  return { solved: false, message: msg('No solution found.') };
}

/** The cell that was past the line, or else all that were left to clear. Cells count row by row. */
function failureSpots({ rows, line, ending }: BubblesView): number[] {
  const first = ending === 'line' && line !== null ? rows.slice(0, line).join('').length : 0;
  return [...rows.join('')].flatMap((kind, cell) => (kind !== EMPTY && cell >= first ? [cell] : []));
}

export const bubblesSolver: LevelSolver<Level> = {
  solve: (level, seed, rules) => solveGame({ mode: 'level', level }, seed, rules),
  failureSpots,
  readSet: readFrozenBubbleSet,
};
