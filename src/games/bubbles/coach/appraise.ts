import { type Board, lowestRow } from '../rules/grid.ts';
import { EMPTY, INDESTRUCTIBLE, isSpecial } from '../rules/kinds.ts';

// Costs are roughly in shots.
const LONE_BUBBLE = 0.9;
const GROUP = 0.55;
/** A group on the ceiling cannot be dropped, so it counts this many times over. */
const ON_CEILING = 1.8;
const EACH_BUBBLE = 0.04;
const EACH_COLOUR = 0.5;
/** By the number of free rows above the line. */
const DANGER = [4, 1.2, 0.3];

/** About how much work a board still needs: its groups of one colour, its size, and how near the line it hangs. */
export function appraise(board: Board, line: number | null): number {
  const { cells, width } = board.grid;
  const unseen = board.kinds.slice();
  const group: number[] = [];
  let colours = '';
  let cost = 0;
  for (let first = 0; first < unseen.length; first++) {
    const kind = unseen[first];
    if (kind === EMPTY || kind === INDESTRUCTIBLE) continue;
    if (isSpecial(kind)) {
      cost += first < width ? GROUP : EACH_BUBBLE;
      continue;
    }
    if (!colours.includes(kind)) colours += kind;
    unseen[first] = EMPTY;
    group[0] = first;
    let size = 1;
    for (let at = 0; at < size; at++) {
      for (const other of cells[group[at]].neighbours) {
        if (unseen[other] !== kind) continue;
        unseen[other] = EMPTY;
        group[size++] = other;
      }
    }
    cost += (size === 1 ? LONE_BUBBLE : GROUP) * (first < width ? ON_CEILING : 1) + size * EACH_BUBBLE;
  }
  const danger = line === null ? 0 : (DANGER[line - 1 - lowestRow(board)] ?? 0);
  return cost + colours.length * EACH_COLOUR + danger;
}
