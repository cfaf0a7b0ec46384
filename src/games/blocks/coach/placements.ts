import { kicksFor, QUARTERS, type Turn } from '../rules/kicks.ts';
import { KINDS, type Kind, type Piece, SHAPES } from '../rules/pieces.ts';
import { FIFTH_KICK, type Spin, spinFromCorners } from '../rules/scoring.ts';
import { WIDTH } from '../rules/well.ts';
import { lowestBit } from './columns.ts';
import { type Profile, profileOf } from './profiles.ts';
import { STACK_ROWS, type Stack, topOf } from './stack.ts';

/** Where a piece can lock, and the best spin that it can get there with. */
export interface Placement {
  rotation: number;
  x: number;
  y: number;
  spin: Spin;
}

// A set of positions is one number for each rotation and x, at `rotation * STRIDE + x + MARGIN`, in which bit
// `y + DEPTH` stands for y. A box can stick out two cells past a wall or the floor, and a kick tries two more.
const STRIDE = 16;
const MARGIN = 4;
const DEPTH = 2;
const LEFTMOST = MARGIN - 2;
const RIGHTMOST = MARGIN + WIDTH - 2;
const IN_RANGE = (1 << (STACK_ROWS - 3 + DEPTH)) - 1;

/** The positions, and all that can be reached from them by falling. */
function fallen(positions: number, free: number): number {
  let reached = positions;
  let open = free;
  for (let rows = 1; rows < 32; rows *= 2) {
    reached |= (reached >> rows) & open;
    open &= open >> rows;
  }
  return reached;
}

function raised(positions: number, rows: number): number {
  return rows < 0 ? positions >> -rows : positions << rows;
}

interface KickTable {
  to: number;
  /** As dx, dy, dx, dy… */
  offsets: Int8Array;
}

/** Finds every placement of one kind of piece, tucks and spins included, moving a column of positions at once. */
export class PlacementFinder {
  readonly profiles: Profile[];
  /** The first `find(…)` of these hold its result, until the next call. */
  readonly found: Placement[] = [];
  /** Each rotation's cells as x, y, x, y… */
  private readonly shapes: Int8Array[];
  private readonly kicks: KickTable[][];
  private readonly rotations: number;
  private readonly spins: boolean;
  private readonly blocked = new Int32Array(STRIDE);
  private readonly free = new Int32Array(4 * STRIDE);
  private readonly reached = new Int32Array(4 * STRIDE);
  private readonly explored = new Int32Array(4 * STRIDE);
  private readonly turnedInto = new Int32Array(4 * STRIDE);
  private readonly byFifthKick = new Int32Array(4 * STRIDE);

  constructor(
    readonly kind: Kind,
    modern: boolean,
  ) {
    const turns: Turn[] = kind === 'O' ? [] : modern ? ['cw', 'ccw', 'flip'] : ['cw', 'ccw'];
    this.profiles = SHAPES[kind].map(profileOf);
    this.shapes = SHAPES[kind].map((shape) => Int8Array.from(shape.flat()));
    this.rotations = kind === 'O' ? 1 : 4;
    this.spins = modern && kind === 'T';
    this.kicks = [0, 1, 2, 3].map((from) =>
      turns.map((turn) => ({
        to: (from + QUARTERS[turn]) % 4,
        offsets: Int8Array.from(kicksFor(kind, from, turn).flat()),
      })),
    );
  }

  /** How many placements the piece can reach. `kick` is the offset of the turn that it has just made, if any. */
  find(stack: Stack, from: Piece, kick: number | null): number {
    const { free, reached } = this;
    this.survey(stack);
    const start = (from.rotation % this.rotations) * STRIDE + from.x + MARGIN;
    const height = 1 << Math.min(from.y + DEPTH, 30);
    if ((free[start] & height) === 0) return 0;
    reached[start] = height;
    if (kick !== null) this.turnedInto[start] = height;
    if (kick === FIFTH_KICK) this.byFifthKick[start] = height;
    const dropsReachAll = from.y >= topOf(stack) && this.dropFrom(height);
    if (!dropsReachAll || this.spins) while (this.explore());
    return this.collect();
  }

  private survey(stack: Stack): void {
    const { blocked, free } = this;
    blocked.fill(-1);
    for (let x = 0; x < WIDTH; x++) blocked[x + MARGIN] = (stack[x] << DEPTH) | ((1 << DEPTH) - 1);
    for (let rotation = 0; rotation < this.rotations; rotation++) {
      const cells = this.shapes[rotation];
      for (let x = LEFTMOST; x <= RIGHTMOST; x++) {
        const first = (blocked[x + cells[0]] >> cells[1]) | (blocked[x + cells[2]] >> cells[3]);
        const second = (blocked[x + cells[4]] >> cells[5]) | (blocked[x + cells[6]] >> cells[7]);
        free[rotation * STRIDE + x] = ~(first | second) & IN_RANGE;
      }
    }
    this.reached.fill(0);
    this.explored.fill(0);
    if (this.spins) this.turnedInto.fill(0);
    if (this.spins) this.byFifthKick.fill(0);
  }

  /** Drops the piece everywhere from open air. Says whether that leaves no room unreached. */
  private dropFrom(height: number): boolean {
    const { free, reached } = this;
    let unreached = 0;
    for (let at = LEFTMOST; at < this.rotations * STRIDE; at++) {
      if (free[at] === 0) continue;
      const below = free[at] & (2 * height - 1);
      reached[at] = below & (-1 << (32 - Math.clz32(~below & (height - 1))));
      unreached |= below & ~reached[at];
    }
    return unreached === 0;
  }

  /** Makes every move from each position that is new. Says whether there was one. */
  private explore(): boolean {
    const { free, reached, explored } = this;
    let grew = false;
    for (let at = LEFTMOST; at < this.rotations * STRIDE; at++) {
      if (reached[at] === explored[at]) continue;
      grew = true;
      reached[at] = fallen(reached[at], free[at]);
      const fresh = reached[at] & ~explored[at];
      explored[at] = reached[at];
      reached[at - 1] |= fresh & free[at - 1];
      reached[at + 1] |= fresh & free[at + 1];
      for (const table of this.kicks[Math.floor(at / STRIDE)]) this.turn(fresh, at % STRIDE, table);
    }
    return grew;
  }

  private turn(positions: number, x: number, { to, offsets }: KickTable): void {
    let stuck = positions;
    for (let kick = 0; stuck !== 0 && 2 * kick < offsets.length; kick++) {
      const at = to * STRIDE + x + offsets[2 * kick];
      const arrived = raised(stuck, offsets[2 * kick + 1]) & this.free[at];
      this.reached[at] |= arrived;
      this.turnedInto[at] |= arrived;
      if (kick === FIFTH_KICK) this.byFifthKick[at] |= arrived;
      stuck &= ~raised(arrived, -offsets[2 * kick + 1]);
    }
  }

  private collect(): number {
    const { free, reached, found, kind } = this;
    // Half a turn gives an I, S or Z the same cells again, one row lower or one column to the left.
    const twins = kind === 'I' || kind === 'S' || kind === 'Z';
    for (let x = LEFTMOST; twins && x <= RIGHTMOST; x++) {
      reached[x] |= reached[2 * STRIDE + x] >> 1;
      reached[STRIDE + x - 1] |= reached[3 * STRIDE + x];
    }
    let count = 0;
    for (let at = LEFTMOST; at < (twins ? 2 : this.rotations) * STRIDE; at++) {
      for (let resting = reached[at] & ~(free[at] << 1); resting !== 0; resting &= resting - 1) {
        if (count === found.length) found.push({ rotation: 0, x: 0, y: 0, spin: 'none' });
        const placement = found[count++];
        placement.rotation = Math.floor(at / STRIDE);
        placement.x = (at % STRIDE) - MARGIN;
        placement.y = lowestBit(resting) - DEPTH;
        placement.spin = this.spins ? this.spinAt(at, lowestBit(resting)) : 'none';
      }
    }
    return count;
  }

  private spinAt(at: number, bit: number): Spin {
    if (((this.turnedInto[at] >> bit) & 1) === 0) return 'none';
    const left = this.blocked[at % STRIDE] >> bit;
    const right = this.blocked[(at % STRIDE) + 2] >> bit;
    const corners = ((left >> 2) & 1) | ((right >> 1) & 2) | ((right & 1) << 2) | ((left & 1) << 3);
    return spinFromCorners(corners, Math.floor(at / STRIDE), (this.byFifthKick[at] >> bit) & 1 ? FIFTH_KICK : 0);
  }
}

const finders = new Map<boolean, Record<Kind, PlacementFinder>>();

/** A finder for each kind of piece, made once. */
export function findersFor(modern: boolean): Record<Kind, PlacementFinder> {
  let made = finders.get(modern);
  if (!made) {
    const pairs = KINDS.map((kind) => [kind, new PlacementFinder(kind, modern)]);
    made = Object.fromEntries(pairs) as Record<Kind, PlacementFinder>;
    finders.set(modern, made);
  }
  return made;
}
