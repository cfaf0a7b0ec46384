import { WIDTH } from '../../rules/well.ts';
import { heightOf } from '../columns.ts';
import { type Board, DROPS, type Drop, MOST_DROPS } from './board.ts';
import { type Judge, PlainJudge } from './judge.ts';
import { FACTORS, type Scale, TABLES } from './weights.ts';

/** What `assembly/kernel.ts` exports. */
interface Kernel extends Record<'BATCHES' | 'BOARD' | 'FACTORS' | 'TABLES' | 'RATINGS', WebAssembly.Global> {
  memory: WebAssembly.Memory;
  rateDrops(kind: number, drops: number, height: number, hasOnlySixFeatures: number): number;
}

const LANES = 8;
/** A lane holds a column of this many rows. */
const MOST_ROWS = 15;
const TALLEST_PIECE = 4;
/** Puts a column that the piece is not in, or a lane without a drop, out of reach. */
const FAR = 99;

/** Eight drops as the kernel reads them: vector after vector, with a lane for each. */
function batchOf(drops: readonly Drop[]): number[] {
  const vector = (value: (drop: Drop) => number | undefined, otherwise: number): number[] =>
    Array.from({ length: LANES }, (_, lane) => (drops[lane] && value(drops[lane])) ?? otherwise);
  const byColumn = (field: 'columns' | 'bottoms' | 'tops', otherwise: number): number[] =>
    Array.from({ length: WIDTH }, (_, column) => vector(({ piece, x }) => piece[field][column - x], otherwise)).flat();
  const heights = vector(({ piece }) => piece.height, FAR);
  return [...byColumn('columns', 0), ...byColumn('bottoms', FAR), ...byColumn('tops', -FAR), ...heights];
}

function everyBatch(): number[] {
  const starts = Array.from({ length: Math.ceil(MOST_DROPS / LANES) }, (_, batch) => batch * LANES);
  return DROPS.flatMap((drops) => starts.flatMap((start) => batchOf(drops.slice(start, start + LANES))));
}

/** The last factor is paired with the points from the tables, which count once. */
function factorVectors({ factors }: Scale): number[] {
  const values = [...FACTORS.map((name) => factors[name]), 1];
  return Array.from({ length: (LANES * values.length) / 2 }, (_, at) => values[2 * Math.floor(at / LANES) + (at % 2)]);
}

/** Gives exactly the ratings of `PlainJudge`, eight at a time. It leaves a stack too tall for a lane to that. */
export class VectorJudge implements Judge {
  readonly ratings: Int32Array;
  private readonly rateInKernel: Kernel['rateDrops'];
  private readonly columns: Int32Array;
  private readonly plain: PlainJudge;

  constructor(
    readonly height: number,
    readonly scale: Scale,
    compiled: WebAssembly.Module,
  ) {
    const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
    const { buffer } = kernel.memory;
    new Int16Array(buffer, kernel.BATCHES.value).set(everyBatch());
    new Int16Array(buffer, kernel.FACTORS.value).set(factorVectors(scale));
    new Int16Array(buffer, kernel.TABLES.value).set(TABLES.flatMap((name) => [...scale.tables[name]]));
    this.columns = new Int32Array(buffer, kernel.BOARD.value, WIDTH);
    this.ratings = new Int32Array(buffer, kernel.RATINGS.value, MOST_DROPS);
    this.rateInKernel = kernel.rateDrops;
    this.plain = new PlainJudge(height, scale);
  }

  rateDrops(board: Board, kind: number): number {
    const { columns, height } = this;
    let filled = 0;
    for (let x = 0; x < WIDTH; x++) {
      columns[x] = board.columns[x];
      filled |= board.columns[x];
    }
    if (Math.min(height, heightOf(filled) + TALLEST_PIECE) <= MOST_ROWS) {
      return this.rateInKernel(kind, DROPS[kind].length, height, this.scale.hasOnlySixFeatures ? 1 : 0);
    }
    const best = this.plain.rateDrops(board, kind);
    this.ratings.set(this.plain.ratings);
    return best;
  }
}

/** Undefined in an engine without WebAssembly, or without its vector instructions. */
export function compileKernel(bytes: BufferSource): WebAssembly.Module | undefined {
  return typeof WebAssembly === 'object' && WebAssembly.validate(bytes) ? new WebAssembly.Module(bytes) : undefined;
}
