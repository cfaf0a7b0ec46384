// Finds every cell that a shot can reach, without tracing.
//
// On an empty board, each aim of a fan brushes past cells in a fixed order. On any board of that shape it stops at
// the first of them that is filled, and where it lands then depends on that cell alone. So each aim is traced once per
// shape, into a list of pairs: a blocking cell, and the landing cell that goes with it.
import { cosineOfTurns, sineOfTurns } from '../../../core/maths.ts';
import { type Board, boardOf, type Grid } from './grid.ts';
import { EMPTY, INDESTRUCTIBLE } from './kinds.ts';
import { type Aim, advanced, FLATTEST_DEGREES, MOST_AIM, nextContact, snap, ticksToTouch, trace } from './tracer.ts';

const AIMS_PER_DEGREE = 4;
/** Three aims in a row span half a degree, which a hand can hit. */
const LEAST_WINDOW = 3;
const NOWHERE = -1;

/** The middle of the widest window of aims that lead to a cell. Null is for shots that fall. */
export interface Target {
  cell: number | null;
  aim: Aim;
  /** The window's width, counted in aims of the fan. */
  window: number;
}

interface Table {
  fan: Aim[];
  /** For each aim: blocker, landing, blocker, landing… The last blocker is `NOWHERE`: the ceiling. */
  stops: Int16Array[];
}

/** Positive degrees lean to the right. */
export function aimAt(degrees: number): Aim {
  return {
    dx: Math.round(sineOfTurns(degrees / 360) * MOST_AIM) || 0,
    dy: Math.round(cosineOfTurns(degrees / 360) * MOST_AIM),
  };
}

export function fanOfAims(): Aim[] {
  const side = FLATTEST_DEGREES * AIMS_PER_DEGREE;
  return Array.from({ length: 2 * side + 1 }, (_, step) => aimAt((step - side) / AIMS_PER_DEGREE));
}

function stopsOf(empty: Board, aim: Aim): Int16Array {
  const { legs, cell: atCeiling } = trace(empty, aim);
  const stops: number[] = [];
  const passed = new Set<number>();
  for (const leg of legs) {
    const { after: length } = nextContact(empty, leg);
    const touches: { blocker: number; after: number }[] = [];
    empty.grid.cells.forEach((centre, blocker) => {
      const after = ticksToTouch(leg, centre);
      if (after <= length && !passed.has(blocker)) touches.push({ blocker, after });
    });
    for (const { blocker, after } of touches.sort((one, other) => one.after - other.after)) {
      passed.add(blocker);
      empty.kinds[blocker] = INDESTRUCTIBLE;
      stops.push(blocker, snap(empty, advanced(leg, after)) ?? NOWHERE);
      empty.kinds[blocker] = EMPTY;
    }
  }
  return Int16Array.of(...stops, NOWHERE, atCeiling ?? NOWHERE);
}

const tables = new Map<Grid, Table>();

function tableFor(grid: Grid): Table {
  const known = tables.get(grid);
  if (known) return known;
  const empty = boardOf({ rows: [], width: grid.width, shifted: grid.shifted }, grid.rows);
  const fan = fanOfAims();
  const table = { fan, stops: fan.map((aim) => stopsOf(empty, aim)) };
  tables.set(grid, table);
  return table;
}

/** Merges a fan of aims by where they land. In reading order, after the target of a shot that falls. */
export function mergeAims(fan: readonly Aim[], landings: ArrayLike<number>): Target[] {
  const widest = new Map<number, Target>();
  for (let from = 0, to = 1; from < fan.length; from = to++) {
    const cell = landings[from];
    while (to < fan.length && landings[to] === cell) to++;
    const window = to - from;
    if (window < LEAST_WINDOW || window <= (widest.get(cell)?.window ?? 0)) continue;
    widest.set(cell, { cell: cell === NOWHERE ? null : cell, aim: fan[(from + to - 1) >> 1], window });
  }
  return [...widest.values()].sort((one, other) => (one.cell ?? NOWHERE) - (other.cell ?? NOWHERE));
}

/** Where a hand can put a lone shot. */
export function targetsOn({ grid, kinds }: Board): Target[] {
  const { fan, stops } = tableFor(grid);
  const filled = new Uint8Array(kinds.length + 1);
  // Shifted by one, so that the ceiling has a place too and always blocks.
  filled[NOWHERE + 1] = 1;
  for (let cell = 0; cell < kinds.length; cell++) if (kinds[cell] !== EMPTY) filled[cell + 1] = 1;
  const landings = new Int16Array(fan.length);
  for (let aim = 0; aim < fan.length; aim++) {
    const list = stops[aim];
    let at = 0;
    while (filled[list[at] + 1] === 0) at += 2;
    landings[aim] = list[at + 1];
  }
  return mergeAims(fan, landings);
}
