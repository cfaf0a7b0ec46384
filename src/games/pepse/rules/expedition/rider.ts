// How the traveller moves in Expedition, in pixels and seconds. The coach plans with this too.
import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { clamp } from '../../../../core/maths.ts';
import { BEST_CHAIN, FULL_ENERGY, HEIGHT } from '../body.ts';
import type { Spot } from '../state.ts';
import { type Course, gradientOn, heightOn, type Slope } from './track.ts';

const TICK = 1 / TICKS_PER_SECOND;
const FIRST_SPEED = 300;
const LEAST_SPEED = 150;
const GRAVITY = 500;
const DIVING_GRAVITY = 2000;
const POND_DRAG = 2;

const GLIDING_FALL = 120;
/** The share of any quicker fall that a tick of gliding takes away. */
const GLIDING_EASE = 0.1;
const GLIDING_PUSH = 400;
const GLIDING_COST = 0.5;

/** A shorter hop is no flight, and its landing is not judged. */
export const FLIGHT_TICKS = 20;
/** The cosines of 30° and 45°. */
const PERFECT_ALIGNMENT = Math.sqrt(0.75);
const FAIR_ALIGNMENT = Math.sqrt(0.5);
const PERFECT_SPEED = 60;
const ENERGY_GAIN = 10;
const FRUIT_REACH = 48;

export interface Rider {
  /** The middle of the feet. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  energy: number;
  chain: number;
  /** Ticks since it last touched the ground. */
  aloft: number;
  gliding: boolean;
  /** The x of the last fruit picked. Nothing at or behind it can be picked. */
  pickedTo: number;
}

/** `fair` keeps the chain, and the last three break it. */
export type Landing = 'perfect' | 'fair' | 'uphill' | 'wet' | 'hard';

export function topSpeed(chain: number): number {
  return 700 + 100 * chain;
}

export function riderAt(course: Course, x: number): Rider {
  const y = heightOn(course.slopeAt(x), x);
  return { x, y, vx: FIRST_SPEED, vy: 0, energy: FULL_ENERGY, chain: 0, aloft: 0, gliding: false, pickedTo: x };
}

/** Spelt out because the coach copies thousands, and a spread is many times slower. */
export function copyRider({ x, y, vx, vy, energy, chain, aloft, gliding, pickedTo }: Rider): Rider {
  return { x, y, vx, vy, energy, chain, aloft, gliding, pickedTo };
}

export function isWet({ y }: Spot, { water }: Slope): boolean {
  return water !== null && y < water;
}

function gainEnergy(rider: Rider): void {
  rider.energy = Math.min(FULL_ENERGY, rider.energy + ENERGY_GAIN);
}

function accelerate(rider: Rider, diving: boolean): void {
  const isFalling = rider.vy < -GLIDING_FALL || rider.gliding;
  rider.gliding = !diving && rider.aloft > 0 && isFalling && rider.energy >= GLIDING_COST;
  if (rider.gliding) {
    rider.vy += (-GLIDING_FALL - rider.vy) * GLIDING_EASE;
    rider.vx = Math.min(topSpeed(rider.chain), rider.vx + GLIDING_PUSH * TICK);
    rider.energy -= GLIDING_COST;
  } else {
    rider.vy -= (diving ? DIVING_GRAVITY : GRAVITY) * TICK;
  }
}

/** `alignment` is the cosine of the angle between the flight and the slope. */
function gradeLanding(wet: boolean, gradient: number, alignment: number): Landing {
  if (wet) return 'wet';
  if (gradient > 0) return 'uphill';
  if (alignment >= PERFECT_ALIGNMENT) return 'perfect';
  return alignment >= FAIR_ALIGNMENT ? 'fair' : 'hard';
}

function touchGround(rider: Rider, slope: Slope): Landing | undefined {
  const gradient = gradientOn(slope, rider.x);
  // The length of the slope over one pixel of x.
  const slant = Math.sqrt(1 + gradient * gradient);
  const wet = isWet(rider, slope);
  let along = (rider.vx + rider.vy * gradient) / slant;
  let landing: Landing | undefined;
  if (rider.aloft >= FLIGHT_TICKS) {
    const speed = Math.sqrt(rider.vx * rider.vx + rider.vy * rider.vy);
    landing = gradeLanding(wet, gradient, along / speed);
    if (landing === 'perfect') {
      along = speed + PERFECT_SPEED;
      rider.chain = Math.min(BEST_CHAIN, rider.chain + 1);
      gainEnergy(rider);
    } else if (landing !== 'fair') {
      rider.chain = 0;
    }
  }
  along *= 1 - (wet ? POND_DRAG : slope.drag) * TICK;
  rider.vx = clamp(along / slant, LEAST_SPEED, topSpeed(rider.chain));
  rider.vy = rider.vx * gradient;
  rider.aloft = 0;
  rider.gliding = false;
  return landing;
}

/** One tick. If a flight ends in it, says how. */
export function ride(rider: Rider, course: Course, diving: boolean): Landing | undefined {
  accelerate(rider, diving);
  rider.x += rider.vx * TICK;
  rider.y += rider.vy * TICK;
  const slope = course.slopeAt(rider.x);
  const ground = heightOn(slope, rider.x);
  if (rider.y > ground) {
    rider.aloft++;
    return undefined;
  }
  rider.y = ground;
  return touchGround(rider, slope);
}

/** Eats the fruit that the rider touches, if there is one. */
export function pickFruit(rider: Rider, course: Course): Spot | undefined {
  for (const fruit of course.slopeAt(rider.x).fruit) {
    const across = fruit.x - rider.x;
    const up = fruit.y - rider.y - HEIGHT / 2;
    if (fruit.x <= rider.pickedTo || across * across + up * up > FRUIT_REACH * FRUIT_REACH) continue;
    rider.pickedTo = fruit.x;
    gainEnergy(rider);
    return fruit;
  }
  return undefined;
}
