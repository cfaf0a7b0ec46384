// The beam search for a match, through the four known bubbles in any order that swaps allow.
import { totalOf } from '../../../core/garbage.ts';
import { type Board, boardOf, copyBoard, lowestRow, withRowOnTop } from '../rules/grid.ts';
import { EMPTY } from '../rules/kinds.ts';
import { isPastLine, land } from '../rules/landing.ts';
import { shotsPerRow } from '../rules/pressure.ts';
import type { BubblesView } from '../rules/state.ts';
import { attackOf, MOST_MALUS } from '../rules/versus.ts';
import { appraiseForAttack, UNKNOWN, type Weights } from './appraise-versus.ts';
import type { Skill } from './levels.ts';
import { likelyCells } from './likely-cells.ts';
import { cheapest } from './search.ts';
import type { Shot } from './shots.ts';

const LOST = -1000;
const CALM_ROWS = 6;
/** After the first shot, a bubble is tried only beside its own colour and in this many of the highest cells. */
const PARKING_PLACES = 2;

interface Node {
  board: Board;
  queue: string;
  rowIn: number;
  /** Malus that is not yet cancelled. Its columns are hidden, so it never enters the search's boards. */
  waiting: number;
  /** The first shot of the line. */
  shot: Shot;
  /** What the shots so far were worth, and that plus what the position promises. */
  earned: number;
  rating: number;
  /** The share of the next shot's attack that counts. A later one is less sure to come off. */
  trust: number;
  /** An emptied board ends a line, like a lost one, since nothing is known of the rows that follow. */
  isOver: boolean;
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

function childrenOf(view: BubblesView, { skill, weights }: Plan, node: Node): Node[] {
  if (node.isOver) return [node];
  const { grid, kinds } = node.board;
  const cells = likelyCells(node.board);
  const colours = [...new Set(node.queue.slice(0, skill.swaps ? 2 : 1))];
  return colours.flatMap((colour) =>
    cells
      .filter((cell, rank) => rank < PARKING_PLACES || grid.cells[cell].neighbours.some((at) => kinds[at] === colour))
      .map((cell) => afterShot(view, weights, node, colour, cell)),
  );
}

/** The best of some shots, and the attack that its line makes and promises. Given just one, this rates it. */
export function bestForAttack(view: BubblesView, shots: readonly Shot[], plan: Plan): { shot: Shot; rating: number } {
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
  let nodes = shots.map((shot) => {
    const earned = weights.flight * Math.max(shot.ticks - skill.ticksPerShot, 0) + (plan.liking?.(shot) ?? 0);
    return afterShot(view, weights, { ...root, shot, earned }, shot.colour, shot.cell);
  });
  for (let depth = 1; depth < skill.depth; depth++) {
    const beam = cheapest(
      nodes,
      skill.width,
      ({ rating }) => -rating,
      ({ board, queue }) => board.kinds.join('') + queue,
    );
    const children = beam.flatMap((node) => childrenOf(view, plan, node));
    if (children.length > 0) nodes = children;
  }
  const { shot, rating } = nodes.reduce((best, node) => (node.rating > best.rating ? node : best));
  return { shot, rating };
}
