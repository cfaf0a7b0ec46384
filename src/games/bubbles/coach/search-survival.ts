// What a line of shots is worth in Survival.
import { type Board, boardOf, copyBoard, lowestRow, withRowOnTop } from '../rules/grid.ts';
import { isPastLine, land } from '../rules/landing.ts';
import { pressureLimit } from '../rules/pressure.ts';
import type { BubblesView } from '../rules/state.ts';
import { NOTHING, type Tally, tallyOf } from '../rules/survival.ts';
import { appraiseForAttack, UNKNOWN } from './appraise-versus.ts';
import type { Skill } from './levels.ts';
import { bestLine, type Line } from './lines.ts';
import type { Shot } from './shots.ts';

/** In bubbles, roughly: the score counts for little beside staying alive to earn more. */
const WEIGHTS = {
  lone: -0.85,
  pairs: -0.16,
  groups: -0.18,
  bubbles: -1.03,
  openPairs: -0.21,
  openBubbles: 0.53,
  openColours: 0.39,
  onCeiling: 0.08,
  depth: -0.38,
  danger: -0.043,
  pressure: -6.98,
  points: 0.005,
  streak: 0.41,
};
const LOST = -1000;
const CALM_ROWS = 7;

interface Node extends Line {
  pressure: number;
  streak: number;
  fired: number;
}

/** What one shot would score, and do to the pressure. */
export function tallyAfter(view: BubblesView, board: Board, colour: string, cell: number | null): Tally {
  return tallyOf(view, cell === null ? NOTHING : land(copyBoard(board), cell, colour), view.fired + 1);
}

function afterShot({ line }: BubblesView, parent: Node, colour: string, cell: number | null): Node {
  let board = copyBoard(parent.board);
  const landing = cell === null ? NOTHING : land(board, cell, colour);
  const fired = parent.fired + 1;
  const { points, streak, pressure, isRowDue } = tallyOf(parent, landing, fired);
  if (isRowDue && !isPastLine(board, line)) board = withRowOnTop(board, () => UNKNOWN);
  const isLost = isPastLine(board, line);
  const shareOfRow = pressure / pressureLimit(fired);
  const excess = Math.max(lowestRow(board) + 1 + shareOfRow - CALM_ROWS, 0);
  const earned = parent.earned + WEIGHTS.points * points + WEIGHTS.danger * excess * excess * excess;
  const promised = appraiseForAttack(board, WEIGHTS) + WEIGHTS.pressure * shareOfRow + WEIGHTS.streak * streak;
  return {
    board,
    queue: parent.queue.replace(colour, ''),
    shot: parent.shot,
    pressure,
    streak,
    fired,
    earned,
    // Where every line loses, the one that lasts longest is best.
    rating: earned + (isLost ? LOST * parent.queue.length : promised),
    isOver: isLost,
  };
}

/** The best of some shots, with its line's rating. Given just one, this rates it. */
export function bestForSurvival(view: BubblesView, shots: readonly Shot[], skill: Skill): Line {
  const { queue, pressure, streak, fired } = view;
  const root = { board: boardOf(view), queue, pressure, streak, fired, earned: 0, rating: 0, isOver: false };
  const first = shots.map((shot) => afterShot(view, { ...root, shot }, shot.colour, shot.cell));
  return bestLine(first, skill, (parent, colour, cell) => afterShot(view, parent, colour, cell));
}
