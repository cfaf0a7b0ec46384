// A beam search through the next moves. Of the marks to come, only the ship's own can be foreseen.
import { type Cell, indexOf } from '../../rules/board.ts';
import { playMove } from '../../rules/voyage/move.ts';
import { copyPosition, ownMark, type Position, SECTOR_SIZE } from '../../rules/voyage/position.ts';
import { reachOf } from '../../rules/voyage/reach.ts';
import { Appraiser } from './appraise.ts';

const DEPTH = 5;
const WIDTH = 20;
/** The share of the worth after each earlier move that counts, since later moves may be spoilt by new marks. */
const HASTE = 0.15;

export interface Route {
  /** The cell chosen at each move. A rest repeats the cell. */
  cells: Cell[];
  after: Position;
  /** In moves. Higher is better. */
  rating: number;
}

interface Node extends Route {
  /** The part of the rating that earlier moves have settled. */
  settled: number;
  worth: number;
}

function extend(appraiser: Appraiser, parent: Node, to: Cell): Node {
  const after = copyPosition(parent.after);
  playMove(after, to);
  after.marked = ownMark(after);
  const [worth, settled] = [appraiser.worthOf(after), parent.settled + HASTE * parent.worth];
  return { cells: [...parent.cells, to], after, worth, settled, rating: settled + worth };
}

function waitOut(node: Node): Node {
  const settled = node.settled + HASTE * node.worth;
  return { ...node, settled, rating: settled + node.worth };
}

/** The best few, no two with the ship in the same place and state. */
function beamOf(appraiser: Appraiser, nodes: Node[]): Node[] {
  const kept = new Map<string, Node>();
  for (const node of nodes.sort((one, other) => other.rating - one.rating)) {
    const { ship, energy, hull, hunters } = node.after;
    const key = `${indexOf(SECTOR_SIZE, ship)} ${energy} ${hull} ${hunters.length} ${appraiser.crystalBits(node.after)}`;
    if (!kept.has(key) && kept.set(key, node).size === WIDTH) break;
  }
  return [...kept.values()];
}

/** The best route that begins with one of the given moves. Given just one, this rates it. */
export function bestRoute(position: Position, firstMoves: readonly Cell[] = reachOf(position)): Route {
  const appraiser = new Appraiser(position.crystals);
  const root = { cells: [], after: position, worth: 0, settled: 0, rating: 0 };
  let nodes = firstMoves.map((to) => extend(appraiser, root, to));
  for (let depth = 1; depth < DEPTH; depth++) {
    nodes = beamOf(appraiser, nodes).flatMap((node) =>
      node.after.exit ? [waitOut(node)] : reachOf(node.after).map((to) => extend(appraiser, node, to)),
    );
  }
  return nodes.reduce((best, node) => (node.rating > best.rating ? node : best));
}
