// How the avatar moves. The coach plans with this too, over the land that it can see.
import { BLOCK, columnAt, middleOf } from './world.ts';

const WIDTH = 30;
export const HEIGHT = 60;
export const FULL_ENERGY = 100;
const FRUIT_ENERGY = 10;
const ENERGY_PER_TICK = 0.5;
const FRUIT_RADIUS = 12;
export const BEST_CHAIN = 5;

/** Heights count 36ths of a pixel, in which gravity is a whole number. So motion is exact at any place. */
export const FINE = 36;
const FINE_BLOCK = BLOCK * FINE;
/** Each is for one tick: 300 pixels a second, 300 up, 600 down at most, and a gravity of 500. */
const STRIDE = 5;
const LIFT = 180;
const FASTEST_FALL = 360;
const GRAVITY = 5;

/** A jump may be pressed this many ticks early or late. */
const JUMP_SLACK = 6;

export interface Body {
  /** The middle of the feet: x in pixels, y in fine steps. */
  x: number;
  y: number;
  /** Fine steps a tick. */
  rise: number;
  energy: number;
  grounded: boolean;
  /** From taking flight until landing. */
  flying: boolean;
  /** The coming ticks in which a jump could still start, and in which one that was pressed still waits. */
  footing: number;
  jumpWish: number;
}

export interface Land {
  /** The height of all that is solid in a column, in blocks. */
  top(column: number): number;
}

/** The highest solid top under an avatar at `x`. Nothing solid overhangs, so all above it is free. */
function floorAt(land: Land, x: number): number {
  return Math.max(land.top(columnAt(x - WIDTH / 2)), land.top(columnAt(x + WIDTH / 2 - 1))) * FINE_BLOCK;
}

export function standingAt(land: Land, column: number): Body {
  const x = middleOf(column);
  const footing = JUMP_SLACK + 2;
  return { x, y: floorAt(land, x), rise: 0, energy: FULL_ENERGY, grounded: true, flying: false, footing, jumpWish: 0 };
}

/** Spelt out because the coach copies thousands, and a spread is many times slower. */
export function copyBody({ x, y, rise, energy, grounded, flying, footing, jumpWish }: Body): Body {
  return { x, y, rise, energy, grounded, flying, footing, jumpWish };
}

export function pressJump(body: Body): void {
  body.jumpWish = JUMP_SLACK + 1;
}

export function canFly(body: Pick<Body, 'energy'>): boolean {
  return body.energy >= ENERGY_PER_TICK;
}

/** Returns the floor at the place that it ends up. */
function walk(body: Body, land: Land, direction: number): number {
  const here = floorAt(land, body.x);
  if (direction === 0) return here;
  const ahead = floorAt(land, body.x + direction * STRIDE);
  if (ahead > body.y) {
    if (ahead - here > FINE_BLOCK || body.rise > 0) return here;
    body.y = ahead;
  }
  body.x += direction * STRIDE;
  return ahead;
}

/** One tick. Where `glidingCosts`, flight is paid for until landing. Returns whether a jump began. */
export function move(body: Body, land: Land, direction: number, fly: boolean, glidingCosts: boolean): boolean {
  const lifted = fly && canFly(body);
  const jumped = !lifted && body.jumpWish > 0 && body.footing > 0;
  if (lifted || jumped) {
    body.rise = LIFT;
    body.footing = 0;
    body.jumpWish = 0;
    body.flying ||= lifted;
  } else {
    body.rise = Math.max(-FASTEST_FALL, body.rise - GRAVITY);
    body.jumpWish = Math.max(0, body.jumpWish - 1);
  }
  const floor = walk(body, land, direction);
  body.y = Math.max(floor, body.y + body.rise);
  body.grounded = body.y === floor;
  if (body.grounded) {
    body.rise = 0;
    body.flying = false;
    body.footing = JUMP_SLACK + 2;
    body.energy = Math.min(FULL_ENERGY, body.energy + ENERGY_PER_TICK);
  } else {
    body.footing = Math.max(0, body.footing - 1);
    if (lifted || (body.flying && glidingCosts)) body.energy = Math.max(0, body.energy - ENERGY_PER_TICK);
  }
  return jumped;
}

/** Whether the avatar touches a fruit whose middle is at this pixel. */
export function touches(body: Body, x: number, y: number): boolean {
  return (
    Math.abs(x - body.x) < WIDTH / 2 + FRUIT_RADIUS &&
    Math.abs(y * FINE - body.y - (HEIGHT / 2) * FINE) < (HEIGHT / 2 + FRUIT_RADIUS) * FINE
  );
}

export function eat(body: Body): void {
  body.energy = Math.min(FULL_ENERGY, body.energy + FRUIT_ENERGY);
}

/** What the fruit that makes a chain this long scores. */
export function pointsFor(chain: number): number {
  return Math.min(chain, BEST_CHAIN);
}
