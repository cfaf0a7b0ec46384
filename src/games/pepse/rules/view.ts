import { type BaseView, TICKS_PER_SECOND } from '../../../core/game.ts';
import { type Body, FINE } from './body.ts';
import type { WalkMode } from './config.ts';
import { isPicked, type Key, type Spot, type WalkState } from './state.ts';
import { columnAt, middleOf } from './world.ts';

/** The columns in view on either side of the avatar's: as far as the widest screen shows. */
export const SIGHT = 30;

/** In pixels, and pixels a second. The place is the middle of the feet. */
export interface Avatar extends Omit<Body, 'rise'> {
  vx: number;
  vy: number;
  facing: 1 | -1;
}

/** What every mode shows, so that a program can read any view of the game. */
export interface CommonView extends BaseView {
  game: 'pepse';
  avatar: Avatar;
  /** From left to right, in blocks. A trunk stands on the ground. */
  columns: { column: number; ground: number; trunk: number }[];
  /** The middle of each fruit, in pixels. */
  fruit: Spot[];
  /** Picked fruit, with the ticks until it is back. */
  regrowing: (Spot & { ticks: number })[];
  held: (Key | 'dive')[];
  tapped: (Key | 'dive')[];
  score: number;
  harvested: number;
  chain: number;
  longestChain: number;
  dayTicks: number;
  timeLimit: number | null;
}

export interface WalkView extends CommonView {
  mode: WalkMode;
  held: Key[];
  tapped: Key[];
}

const SPEED_UNIT = TICKS_PER_SECOND / FINE;

export function observeWalk(state: WalkState): WalkView {
  const { world, body, ticks } = state;
  const { rise, ...avatar } = body;
  const here = columnAt(body.x);
  const columns: WalkView['columns'] = [];
  const fruit: Spot[] = [];
  for (let column = here - SIGHT; column <= here + SIGHT; column++) {
    const { ground, top, fruit: rows } = world.column(column);
    columns.push({ column, ground, trunk: top - ground });
    for (const row of rows) {
      const [x, y] = [middleOf(column), middleOf(row)];
      if (!isPicked(state, x, y)) fruit.push({ x, y });
    }
  }
  const regrowing = state.picked
    .filter(({ x, until }) => Number.isFinite(until) && Math.abs(columnAt(x) - here) <= SIGHT)
    .map(({ x, y, until }) => ({ x, y, ticks: until - ticks }));
  return {
    game: 'pepse',
    rules: state.rules,
    mode: state.mode,
    ticks,
    avatar: {
      ...avatar,
      y: body.y / FINE,
      vx: state.stride * TICKS_PER_SECOND,
      vy: (rise * TICKS_PER_SECOND) / FINE,
      facing: state.facing,
    },
    columns,
    fruit,
    regrowing,
    held: [...state.held],
    tapped: [...state.tapped],
    score: state.score,
    harvested: state.harvested,
    chain: state.chain,
    longestChain: state.longestChain,
    dayTicks: world.parameters.dayLength * TICKS_PER_SECOND,
    timeLimit: state.timeLimit,
  };
}

/** The exact body that a view shows. */
export function bodyOf({ x, y, vy, energy, grounded, flying, footing, jumpWish }: Avatar): Body {
  return { x, y: Math.round(y * FINE), rise: Math.round(vy / SPEED_UNIT), energy, grounded, flying, footing, jumpWish };
}
