// The beam search through the four known bubbles, in any order that swaps allow.
import type { Board } from '../rules/grid.ts';
import type { Skill } from './levels.ts';
import { likelyCells } from './likely-cells.ts';
import { cheapest } from './search.ts';
import type { Shot } from './shots.ts';

/** After the first shot, a bubble is tried only beside its own colour and in this many of the highest cells. */
const PARKING_PLACES = 2;

/** Where some shots in a row lead. */
export interface Line {
  board: Board;
  queue: string;
  /** Its first shot. */
  shot: Shot;
  /** What the shots so far were worth, and that plus what the position promises. */
  earned: number;
  rating: number;
  isOver: boolean;
}

type Extend<Node> = (line: Node, colour: string, cell: number) => Node;

function extensionsOf<Node extends Line>(line: Node, { swaps }: Skill, extend: Extend<Node>): Node[] {
  if (line.isOver) return [line];
  const { grid, kinds } = line.board;
  const cells = likelyCells(line.board);
  const colours = [...new Set(line.queue.slice(0, swaps ? 2 : 1))];
  return colours.flatMap((colour) =>
    cells
      .filter((cell, rank) => rank < PARKING_PLACES || grid.cells[cell].neighbours.some((at) => kinds[at] === colour))
      .map((cell) => extend(line, colour, cell)),
  );
}

/** The best line that grows from one of the given first shots. */
export function bestLine<Node extends Line>(first: Node[], skill: Skill, extend: Extend<Node>): Node {
  let lines = first;
  for (let depth = 1; depth < skill.depth; depth++) {
    const beam = cheapest(
      lines,
      skill.width,
      ({ rating }) => -rating,
      ({ board, queue }) => board.kinds.join('') + queue,
    );
    const longer = beam.flatMap((line) => extensionsOf(line, skill, extend));
    if (longer.length > 0) lines = longer;
  }
  return lines.reduce((best, line) => (line.rating > best.rating ? line : best));
}
