// The one tracer behind the live shot, the aim guide and the solver. Time is in ticks.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { type Board, CANNON_Y, cellAt, FIELD_HEIGHT, type Point, ROW_HEIGHT, rowLength } from './grid.ts';
import { EMPTY } from './kinds.ts';

export const SPEED = 31.25 / TICKS_PER_SECOND;
export const MOST_AIM = 10_000;
export const FLATTEST_DEGREES = 85;
/** The sine and cosine of the flattest aim. */
const FLATTEST = { across: 0.9961946980917455, up: 0.08715574274765817 };
const SNAP_REACH = 1.25;
/** Squared distances this close are a tie, so that rounding does not decide one. */
const TIE = 1e-9;

/** A whole-number vector, with `dy` pointing up. */
export interface Aim {
  dx: number;
  dy: number;
}

/** A straight stretch of flight: where it starts, and the way covered in a tick. */
export interface Leg extends Point {
  vx: number;
  vy: number;
}

export interface Contact {
  with: 'wall' | 'rest' | 'floor';
  /** Ticks from the start of the leg. Infinite for a shot that stands still. */
  after: number;
}

export interface Path {
  /** The first starts at the cannon, and each other one at a wall. */
  legs: Leg[];
  end: Point;
  ticks: number;
  /** Null if the shot finds no cell and falls. */
  cell: number | null;
}

export function inputFor({ dx, dy }: Aim): string {
  return `fire ${dx} ${dy}`;
}

export function launch(width: number, { dx, dy }: Aim): Leg {
  const length = Math.sqrt(dx * dx + dy * dy);
  const tooFlat = dy / length < FLATTEST.up;
  const across = tooFlat ? Math.sign(dx) * FLATTEST.across : dx / length;
  const up = tooFlat ? FLATTEST.up : dy / length;
  return { x: width, y: CANNON_Y, vx: across * SPEED, vy: -up * SPEED };
}

export function advanced({ x, y, vx, vy }: Leg, ticks: number): Leg {
  return { x: x + vx * ticks, y: y + vy * ticks, vx, vy };
}

export function bounced(leg: Leg, ticks: number): Leg {
  return { ...advanced(leg, ticks), vx: -leg.vx };
}

/** The ticks until a leg first comes within 2 of a point, or infinity. A graze counts. */
export function ticksToTouch({ x, y, vx, vy }: Leg, point: Point): number {
  const dx = point.x - x;
  const dy = point.y - y;
  if (dx * dx + dy * dy < 4) return 0;
  const toward = dx * vx + dy * vy;
  const aside = dx * vy - dy * vx;
  const speedSquared = vx * vx + vy * vy;
  const room = 4 * speedSquared - aside * aside;
  return toward <= 0 || room < 0 ? Number.POSITIVE_INFINITY : Math.max(0, (toward - Math.sqrt(room)) / speedSquared);
}

function ticksToEdge(at: number, speed: number, least: number, most: number): number {
  return speed === 0 ? Number.POSITIVE_INFINITY : Math.max(0, ((speed < 0 ? least : most) - at) / speed);
}

export function nextContact({ grid, kinds }: Board, leg: Leg): Contact {
  const toWall = ticksToEdge(leg.x, leg.vx, 1, 2 * grid.width - 1);
  const toEnd = ticksToEdge(leg.y, leg.vy, 1, FIELD_HEIGHT - 1);
  let toRest = leg.vy < 0 ? toEnd : Number.POSITIVE_INFINITY;
  for (let cell = 0; cell < kinds.length; cell++) {
    if (kinds[cell] !== EMPTY) toRest = Math.min(toRest, ticksToTouch(leg, grid.cells[cell]));
  }
  if (toRest <= toWall && toRest <= toEnd) return { with: 'rest', after: toRest };
  return toWall < toEnd ? { with: 'wall', after: toWall } : { with: 'floor', after: toEnd };
}

/** The cell that takes a shot which stops at a point: the nearest free one that would hold. Ties go up, then left. */
export function snap({ grid, kinds }: Board, { x, y }: Point): number | null {
  let best: number | null = null;
  let least = SNAP_REACH * SNAP_REACH + TIE;
  const above = Math.max(0, Math.floor((y - 1) / ROW_HEIGHT));
  for (let row = above; row <= above + 1 && row < grid.rows; row++) {
    for (let column = 0; column < rowLength(grid.width, row, grid.shifted); column++) {
      const cell = cellAt(grid.width, row, column, grid.shifted);
      const centre = grid.cells[cell];
      const distance = (centre.x - x) * (centre.x - x) + (centre.y - y) * (centre.y - y);
      if (distance >= least || kinds[cell] !== EMPTY) continue;
      if (row > 0 && centre.neighbours.every((other) => kinds[other] === EMPTY)) continue;
      best = cell;
      least = distance - TIE;
    }
  }
  return best;
}

/** The whole flight of a lone shot. */
export function trace(board: Board, aim: Aim): Path {
  let leg = launch(board.grid.width, aim);
  const legs = [leg];
  for (let ticks = 0; ; legs.push(leg)) {
    const contact = nextContact(board, leg);
    ticks += contact.after;
    if (contact.with !== 'wall') {
      const end = advanced(leg, contact.after);
      return { legs, end, ticks, cell: snap(board, end) };
    }
    leg = bounced(leg, contact.after);
  }
}
