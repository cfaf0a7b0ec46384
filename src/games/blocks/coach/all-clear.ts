// An exhaustive search for a perfect clear. It skips only positions that provably lead to none.
import { SHAPES } from '../rules/pieces.ts';
import type { BlocksView } from '../rules/view.ts';
import { WIDTH, wellFrom } from '../rules/well.ts';
import { type Choice, choicesIn } from './choices.ts';
import { countBits } from './columns.ts';
import { choicesWith, type Hand, handAfter, handIn, sizeOf } from './hand.ts';
import { clearRows, type Stack, stackOf, topOf } from './stack.ts';

/**
 * Whether the room below `height` divides into fours. No piece can span two columns that have no open cells side by
 * side, and no cleared row changes that.
 */
function dividesIntoPieces(stack: Stack, height: number): boolean {
  const rows = (1 << height) - 1;
  let room = 0;
  for (let x = 0; x < WIDTH; x++) {
    room += height - countBits(stack[x]);
    const isWalled = x === WIDTH - 1 || (stack[x] | stack[x + 1]) === rows;
    if (isWalled && room % 4 !== 0) return false;
  }
  return true;
}

function fill(stack: Stack, height: number, hand: Hand, choices: Choice[], failed: Set<string>): Choice[] | null {
  for (const choice of choices) {
    const { kind, rotation, x, y } = choice.piece;
    const shape = SHAPES[kind][rotation];
    if (shape.some((cell) => y + cell[1] >= height)) continue;
    const next = stack.slice();
    for (const cell of shape) next[x + cell[0]] |= 1 << (y + cell[1]);
    const lower = height - countBits(clearRows(next));
    if (topOf(next) === 0 && lower < height) return [choice];
    if (!dividesIntoPieces(next, lower)) continue;
    const left = handAfter(hand, choice);
    const position = `${next.join()} ${lower} ${left.pieces.length} ${left.held}`;
    if (failed.has(position)) continue;
    const rest = fill(next, lower, left, choicesWith(next, left), failed);
    if (rest) return [choice, ...rest];
    failed.add(position);
  }
  return null;
}

/** The shortest way to empty the well with the known pieces, or null if there is none within `mostPieces`. */
export function findAllClear(view: BlocksView, mostPieces = Number.POSITIVE_INFINITY): Choice[] | null {
  const [stack, hand] = [stackOf(wellFrom(view.rows)), handIn(view)];
  const filled = stack.reduce((sum, column) => sum + countBits(column), 0);
  const mostCells = filled + 4 * Math.min(sizeOf(hand), mostPieces);
  for (let height = Math.max(topOf(stack), 1); height * WIDTH <= mostCells; height++) {
    const plan = dividesIntoPieces(stack, height) && fill(stack, height, hand, choicesIn(view), new Set());
    if (plan) return plan;
  }
  return null;
}
