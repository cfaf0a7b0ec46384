import { sineOfTurns } from '../../../core/maths.ts';
import { hashText, Random, scramble } from '../../../core/random.ts';
import type { PepseConfig, WorldParameters } from './config.ts';

export const BLOCK = 30;

const TWO_TO_32 = 0x1_0000_0000;
const RADIANS_PER_COLUMN = 0.004 * BLOCK;
const CLEARING = 2;
/** More columns than any screen shows, and a power of two, so that a column's low bits are its slot. */
export const CACHED_COLUMNS = 128;
/** No crown reaches further from its trunk, in columns. */
export const WIDEST_REACH = 8;

/** What a random draw is for. Scenery takes the numbers from `scenery` on. */
export const DRAW = { tree: 0, height: 1, crown: 2, density: 3, leaf: 4, fruit: 5, scenery: 16 } as const;

export interface Tree {
  column: number;
  /** The row that it stands on. All else is counted in blocks from there. */
  ground: number;
  height: number;
  trunk: number;
  /** The crown's rows, and the columns that it reaches to either side. */
  crown: number;
  reach: number;
  /** The share of the crown's cells that hold a leaf. */
  density: number;
}

export interface Leaf {
  row: number;
  tree: Tree;
}

/** Heights are in blocks, and row r is the cell from height r to r + 1. */
export interface Column {
  column: number;
  ground: number;
  /** The top of all that is solid: the ground, or a trunk on it. */
  top: number;
  tree: Tree | undefined;
  leaves: readonly Leaf[];
  fruit: readonly number[];
}

export function columnAt(x: number): number {
  return Math.floor(x / BLOCK);
}

/** The middle of a column or a row, in pixels. */
export function middleOf(cell: number): number {
  return (cell + 0.5) * BLOCK;
}

function inCrown({ column, ground, height, crown, reach }: Tree, cellColumn: number, row: number): boolean {
  const across = (cellColumn - column) / (reach + 0.5);
  const up = (row + 0.5 - (ground + height - crown / 2)) / (crown / 2);
  return across * across + up * up <= 1.05;
}

/** All that stands anywhere, as a pure function of seed, parameters and column. Copies of a run share one. */
export class World {
  readonly parameters: WorldParameters;
  private readonly start: number;
  private readonly key: number;
  private readonly waves: { size: number; step: number }[];
  /** A new column takes the slot of one that was left far behind. */
  private readonly cache = new Array<Column | undefined>(CACHED_COLUMNS).fill(undefined);

  constructor({ start, world }: PepseConfig, seed: string) {
    this.parameters = world;
    this.start = start;
    this.key = hashText(seed, 4);
    const random = Random.fromSeed(seed);
    this.waves = [1, Math.E, Math.PI].map((frequency) => ({
      size: (2 + 8 * random.fraction()) * random.pick([-1, 1]),
      // In 2^32ths of a turn. An odd step comes round only after 2^32 columns.
      step: Math.round(((frequency * RADIANS_PER_COLUMN) / (2 * Math.PI)) * TWO_TO_32) | 1,
    }));
  }

  /** A fraction from 0 up to 1 that belongs to this world, purpose and cell. */
  draw(purpose: number, column: number, row = 0): number {
    const ofColumn = scramble(scramble(this.key + purpose) ^ column);
    return scramble(ofColumn + Math.imul(row, 0x9e3779b9)) / TWO_TO_32;
  }

  column(column: number): Column {
    const slot = column & (CACHED_COLUMNS - 1);
    let built = this.cache[slot];
    if (built?.column !== column) {
      built = this.build(column);
      this.cache[slot] = built;
    }
    return built;
  }

  top(column: number): number {
    return this.column(column).top;
  }

  /** In blocks, without building the column. */
  ground(column: number): number {
    let height = 0;
    for (const { size, step } of this.waves) height += 10 * size * sineOfTurns(Math.imul(column, step) / TWO_TO_32);
    return Math.round((height * this.parameters.hillHeight) / 100 / BLOCK) | 0;
  }

  private tree(column: number): Tree | undefined {
    const { treeDensity, treeHeight, crownSize, leafDensity } = this.parameters;
    // The clearing at column 0 stays wherever a run starts, so that a shared place shows the sender's world.
    if (Math.abs(column - this.start) <= CLEARING || Math.abs(column) <= CLEARING) return undefined;
    if (this.draw(DRAW.tree, column) >= treeDensity / 800) return undefined;
    const height = Math.round(((6 + Math.floor(13 * this.draw(DRAW.height, column))) * treeHeight) / 100);
    const size = (crownSize / 100) * (0.85 + 0.3 * this.draw(DRAW.crown, column));
    const trunk = Math.floor((2 * height) / 3);
    // Even the smallest crown comes down to its trunk.
    const crown = Math.max(3, height - trunk + 1, Math.round(Math.floor(height / 2) * size));
    const density = leafDensity / 100 + 0.2 * (this.draw(DRAW.density, column) - 0.5);
    return { column, ground: this.ground(column), height, trunk, crown, reach: Math.floor(crown / 2), density };
  }

  private build(column: number): Column {
    const [ground, tree] = [this.ground(column), this.tree(column)];
    const top = ground + (tree?.trunk ?? 0);
    // Where crowns overlap, a cell belongs to the one on the right, which is drawn in front.
    const owners = new Map<number, Tree>();
    for (let other = column - WIDEST_REACH; other <= column + WIDEST_REACH; other++) {
      const near = this.tree(other);
      if (!near || Math.abs(other - column) > near.reach) continue;
      const summit = near.ground + near.height;
      for (let row = Math.max(ground, summit - near.crown); row < summit; row++) {
        if (inCrown(near, column, row)) owners.set(row, near);
      }
    }
    const leaves: Leaf[] = [];
    const fruit: number[] = [];
    for (const [row, owner] of owners) {
      if (this.draw(DRAW.leaf, column, row) < owner.density) leaves.push({ row, tree: owner });
      else if (row >= top && this.draw(DRAW.fruit, column, row) < 0.25) fruit.push(row);
    }
    return { column, ground, top, tree, leaves, fruit };
  }
}
