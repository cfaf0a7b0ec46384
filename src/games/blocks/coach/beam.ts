import type { Kind } from '../rules/pieces.ts';
import { WIDTH } from '../rules/well.ts';

/** A position in the search. It knows its first move but not its parent, so no tree is ever stored. */
export class Node {
  readonly stack = new Int32Array(WIDTH);
  hold: Kind | null = null;
  /** How many of the visible pieces have been played or held. */
  used = 0;
  combo = 0;
  backToBack = false;
  lines = 0;
  /** In a match: the rows beneath the stack, which are solid or whose hole is not known, and the garbage that waits. */
  raised = 0;
  waiting = 0;
  /** When digging: the rows that are garbage, as bits. */
  garbage = 0;
  /** Which of the first choices it descends from. */
  choice = 0;
  /** What the moves so far were worth, and that plus what the position promises. */
  earned = 0;
  rating = 0;

  isTwinOf(other: Node): boolean {
    for (let x = 0; x < WIDTH; x++) if (this.stack[x] !== other.stack[x]) return false;
    return this.hold === other.hold && this.used === other.used;
  }
}

/** The best few positions of one depth, best first. Its nodes are used over and over. */
export class Beam {
  readonly nodes: Node[];
  size = 0;

  constructor(readonly width: number) {
    this.nodes = Array.from({ length: width + 1 }, () => new Node());
  }

  /** The node to fill in before `offer`. */
  get spare(): Node {
    return this.nodes[this.width];
  }

  /** Keeps the spare node if it is among the best, and the better of two ways to one position. */
  offer(): void {
    const { nodes, width, spare } = this;
    if (this.size === width && spare.rating <= nodes[width - 1].rating) return;
    let at = 0;
    while (at < this.size && !nodes[at].isTwinOf(spare)) at++;
    if (at < this.size && nodes[at].rating >= spare.rating) return;
    if (at === width) at--;
    else if (at === this.size) this.size++;
    nodes[width] = nodes[at];
    for (; at > 0 && nodes[at - 1].rating < spare.rating; at--) nodes[at] = nodes[at - 1];
    nodes[at] = spare;
  }
}
