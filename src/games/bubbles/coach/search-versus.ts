// What a line of shots is worth in a match.
import { totalOf } from '../../../core/garbage.ts';
import { boardOf, copyBoard, lowestRow, withRowOnTop } from '../rules/grid.ts';
import { EMPTY } from '../rules/kinds.ts';
import { isPastLine, land } from '../rules/landing.ts';
import { shotsPerRow } from '../rules/pressure.ts';
import type { BubblesView } from '../rules/state.ts';
import { attackOf, MOST_MALUS } from '../rules/versus.ts';
import { appraiseForAttack, UNKNOWN, type Weights } from './appraise-versus.ts';
import type { Skill } from './levels.ts';
import { bestLine, type Line } from './lines.ts';
import type { Shot } from './shots.ts';

const LOST = -1000;
const CALM_ROWS = 6;

/** An emptied board ends a line, like a lost one, since nothing is known of the rows that follow. */
interface Node extends Line {
  rowIn: number;
  /** Malus that is not yet cancelled. Its columns are hidden, so it never enters the search's boards. */
  waiting: number;
  /** The share of the next shot's attack that counts. A later one is less sure to come off. */
  trust: number;
}

export interface Plan {
  skill: Skill;
  weights: Weights;
  /** Attack that settles close calls between the first shots. */
  liking?(shot: Shot): number;
}

function afterShot(view: BubblesView, weights: Weights, parent: Node, colour: string, cell: number | null): Node {
  let board = copyBoard(parent.board);
  const removed = cell === null ? 0 : land(board, cell, colour).removed;
  const isEmptied = removed > 0 && board.kinds.every((kind) => kind === EMPTY);
  const attack = attackOf(removed, isEmptied);
  const waiting = Math.max(parent.waiting - attack, 0);
  const isRowDue = parent.rowIn === 1 && !isPastLine(board, view.line);
  if (isRowDue) board = withRowOnTop(board, () => UNKNOWN);
  const rowIn = isRowDue ? shotsPerRow(view.ticks) : parent.rowIn - 1;
  const isLost = isPastLine(board, view.line);
  const lift = weights.rowSoon / rowIn + weights.waiting * Math.min(waiting, MOST_MALUS);
  const excess = Math.max(lowestRow(board) + 1 + lift - CALM_ROWS, 0);
  // Danger is charged at every shot, since malus may spoil the later one that was to end it.
  const earned = parent.earned + parent.trust * (attack + (weights.danger * excess * excess * excess) / 100);
  return {
    board,
    queue: parent.queue.replace(colour, ''),
    rowIn,
    waiting,
    shot: parent.shot,
    earned,
    // Where every line loses, the one that lasts longest is best.
    rating: earned + (isLost ? LOST * parent.queue.length : appraiseForAttack(board, weights)),
    trust: parent.trust * (waiting > 0 ? weights.malusPatience : weights.patience),
    isOver: isLost || isEmptied,
  };
}

/** The best of some shots, and the attack that its line makes and promises. Given just one, this rates it. */
export function bestForAttack(view: BubblesView, shots: readonly Shot[], plan: Plan): Line {
  const { skill, weights } = plan;
  const root = {
    board: boardOf(view),
    queue: view.queue,
    rowIn: view.rowIn ?? Number.POSITIVE_INFINITY,
    waiting: totalOf(view.incoming),
    rating: 0,
    trust: 1,
    isOver: false,
  };
  const first = shots.map((shot) => {
    const earned = weights.flight * Math.max(shot.ticks - skill.ticksPerShot, 0) + (plan.liking?.(shot) ?? 0);
    return afterShot(view, weights, { ...root, shot, earned }, shot.colour, shot.cell);
  });
  return bestLine(first, skill, (parent, colour, cell) => afterShot(view, weights, parent, colour, cell));
}
