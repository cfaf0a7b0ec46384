/** An entry's place in a board's order: lower merit first, and among equals the lower id. */
export type Key = readonly [merit: number, id: number];

export interface TreeNode {
  /** Flat pairs of merit and id, in order. A leaf holds its keys; a branch, a lower bound for each child. */
  keys: number[];
  /** Only a branch has these: its children's node numbers, and how many keys lie under each. */
  children?: number[];
  counts?: number[];
  /** Only the root has this: the highest node number given out. */
  lastNode?: number;
}

/** Where one tree's nodes are kept, within a transaction. */
export interface NodeStore {
  read(node: number): Promise<TreeNode | undefined>;
  /** Null removes a node. */
  write(changes: ReadonlyMap<number, TreeNode | null>): Promise<void>;
}

interface Step {
  number: number;
  node: TreeNode;
  /** The child taken, or in a leaf the number of keys before the one sought. */
  slot: number;
}

const ROOT = 0;

export function compareKeys(one: Key, other: Key): number {
  return one[0] - other[0] || one[1] - other[1];
}

function keyAt({ keys }: TreeNode, slot: number): Key {
  return [keys[2 * slot], keys[2 * slot + 1]];
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function sizeOf(node: TreeNode): number {
  return node.counts ? sum(node.counts) : node.keys.length / 2;
}

function keysBefore({ keys }: TreeNode, [merit, id]: Key): number {
  let [low, high] = [0, keys.length / 2];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((keys[2 * middle] - merit || keys[2 * middle + 1] - id) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function holds(node: TreeNode, slot: number, key: Key): boolean {
  return node.keys[2 * slot] === key[0] && node.keys[2 * slot + 1] === key[1];
}

/**
 * A B-tree whose branches count the keys under each child, so that finding a rank, the rank of a key, inserting
 * and deleting each read one node a level. Ids make keys distinct, so ties and skew cost nothing.
 * An instance lives for one transaction; its changes are stored by `flush`.
 */
export class RankTree {
  private readonly nodes = new Map<number, TreeNode>();
  private readonly changes = new Map<number, TreeNode | null>();

  /** At the default width, a million keys take three levels. */
  constructor(
    private readonly store: NodeStore,
    private readonly width = 200,
  ) {}

  async size(): Promise<number> {
    return sizeOf(await this.load(ROOT));
  }

  /** From 1; undefined if the key is not in the tree. */
  async rankOf(key: Key): Promise<number | undefined> {
    const path = await this.descend(key);
    const leaf = path[path.length - 1];
    if (!holds(leaf.node, leaf.slot, key)) return undefined;
    return 1 + sum(path.map(({ node, slot }) => (node.counts ? sum(node.counts.slice(0, slot)) : slot)));
  }

  /** The keys from one rank to another, both included, as far as there are any. */
  async range(from: number, to: number): Promise<Key[]> {
    const found: Key[] = [];
    const visit = async (number: number, before: number): Promise<void> => {
      const node = await this.load(number);
      const { children, counts } = node;
      if (!children || !counts) {
        const end = Math.min(to - before, sizeOf(node));
        for (let slot = Math.max(0, from - 1 - before); slot < end; slot++) found.push(keyAt(node, slot));
        return;
      }
      for (let [slot, passed] = [0, before]; slot < children.length && passed < to; passed += counts[slot++]) {
        if (passed + counts[slot] >= from) await visit(children[slot], passed);
      }
    };
    await visit(ROOT, 0);
    return found;
  }

  async insert(key: Key): Promise<void> {
    const path = await this.descend(key);
    for (const { number, node, slot } of path) {
      if (node.counts) node.counts[slot]++;
      else node.keys.splice(2 * slot, 0, key[0], key[1]);
      // A new least key lowers the first child's bound, which keeps a branch's bounds in order.
      if (node.counts && slot === 0 && compareKeys(key, keyAt(node, 0)) < 0) node.keys.splice(0, 2, key[0], key[1]);
      this.changes.set(number, node);
    }
    for (let depth = path.length - 1; depth >= 0 && path[depth].node.keys.length > 2 * this.width; depth--) {
      this.split(path[depth].node, path[depth - 1], path[0].node);
    }
  }

  /** Returns whether the key was there. Nodes go when they are empty; thin ones do no harm. */
  async remove(key: Key): Promise<boolean> {
    const path = await this.descend(key);
    const leaf = path[path.length - 1];
    if (!holds(leaf.node, leaf.slot, key)) return false;
    for (const { number, node, slot } of path.toReversed()) {
      if (!node.counts || --node.counts[slot] === 0) {
        node.keys.splice(2 * slot, 2);
        node.children?.splice(slot, 1);
        node.counts?.splice(slot, 1);
      }
      if (node.keys.length > 0) this.changes.set(number, node);
      else {
        this.changes.set(number, null);
        this.nodes.set(number, { keys: [] });
      }
    }
    return true;
  }

  async flush(): Promise<void> {
    if (this.changes.size > 0) await this.store.write(this.changes);
    this.changes.clear();
  }

  private async load(number: number): Promise<TreeNode> {
    const node = this.nodes.get(number) ?? (await this.store.read(number));
    if (!node && number !== ROOT) throw new Error(`The ranking's index has lost its node ${number}.`);
    const loaded = node ?? { keys: [] };
    this.nodes.set(number, loaded);
    return loaded;
  }

  private async descend(key: Key): Promise<Step[]> {
    const path: Step[] = [];
    for (let number = ROOT; ; ) {
      const node = this.nodes.get(number) ?? (await this.load(number));
      const before = keysBefore(node, key);
      if (!node.children) return [...path, { number, node, slot: before }];
      const slot = holds(node, before, key) ? before : Math.max(0, before - 1);
      path.push({ number, node, slot });
      number = node.children[slot];
    }
  }

  /** Moves a node's keys from `slot` on into a new node, and returns that node's number. */
  private detach(node: TreeNode, slot: number, root: TreeNode): { number: number; part: TreeNode } {
    const part = {
      keys: node.keys.splice(2 * slot),
      children: node.children?.splice(slot),
      counts: node.counts?.splice(slot),
    };
    root.lastNode = (root.lastNode ?? ROOT) + 1;
    this.nodes.set(root.lastNode, part);
    this.changes.set(root.lastNode, part);
    return { number: root.lastNode, part };
  }

  private split(node: TreeNode, parent: Step | undefined, root: TreeNode): void {
    const upper = this.detach(node, node.keys.length >>> 2, root);
    if (parent) {
      parent.node.keys.splice(2 * (parent.slot + 1), 0, ...keyAt(upper.part, 0));
      parent.node.children?.splice(parent.slot + 1, 0, upper.number);
      parent.node.counts?.splice(parent.slot, 1, sizeOf(node), sizeOf(upper.part));
      return;
    }
    // The root keeps its number, so both halves move down.
    const halves = [this.detach(node, 0, root), upper];
    root.keys = halves.flatMap(({ part }) => keyAt(part, 0));
    root.children = halves.map(({ number }) => number);
    root.counts = halves.map(({ part }) => sizeOf(part));
  }
}
