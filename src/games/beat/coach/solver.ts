// A state's worth is the better of waiting, or the widest w such that a press on any of the next w ticks leaves a
// state worth w or more. So a level's worth is the narrowest window that its most forgiving way through has.
import type { Course } from '../rules/course.ts';
import { type Cube, copyCube, cubeAtRunUp, HIGHEST, KEPT_TICKS, orbInReach, press, step } from '../rules/cube.ts';
import { type Flight, flightsFrom } from './flight.ts';

/** The worth of a state that needs no press. No window counts as wider. */
export const WIDEST = 20;

/** A tick on which a press would make the cube jump, and what follows if none is made. */
export interface Chance {
  cube: Cube;
  /** The worth of the state that a press leaves. */
  pressed: number;
  /** The worth of this state. */
  worth: number;
  next: Chance | Outcome;
}

/** Where waiting ends: in a crash, at the finish or in the ship. */
export interface Outcome {
  worth: number;
  ship?: Cube;
}

/** There is no flight if the worth is 0. */
interface BestFlight {
  flight?: Flight;
  worth: number;
}

export function isChance(next: Chance | Outcome): next is Chance {
  return 'pressed' in next;
}

/** How many ticks before a chance a press is kept for it, if the button was last of use before the tick `since`. */
export function leadOf({ cube }: Chance, since: number): number {
  return Math.min(KEPT_TICKS, cube.tick - since);
}

/** The widest window that opens `lead` ticks before a chance. */
function widestFrom(first: Chance, lead: number): number {
  const opens = first.cube.tick - lead;
  let widest = 0;
  let least = WIDEST;
  let chance = first;
  for (;;) {
    const width = chance.cube.tick - opens + 1;
    least = Math.min(least, chance.pressed);
    widest = Math.max(widest, Math.min(width, least));
    const { next } = chance;
    if (width >= least || !isChance(next) || next.cube.tick - chance.cube.tick > KEPT_TICKS + 1) return widest;
    chance = next;
  }
}

function worthOnWayTo(next: Chance | Outcome, since: number): number {
  if (!isChance(next) || next.cube.tick === since) return next.worth;
  return Math.max(next.worth, widestFrom(next, leadOf(next, since)));
}

export function afterPress(course: Course, from: Cube): Cube | undefined {
  const cube = copyCube(from);
  press(cube);
  return step(course, cube, false) ? undefined : cube;
}

/** Exact for the cube. What it remembers changes no answer, so one solver can serve any number of questions. */
export class Solver {
  /** The worth of the level, and the furthest tick that can be reached from its start. */
  readonly worthOfStart: number;
  readonly reachOfStart: number;
  private furthest = 0;
  private readonly standing = new Map<number, Chance>();
  private readonly jumps = new Map<number, number>();
  private readonly boardings = new Map<number, BestFlight>();

  constructor(readonly course: Course) {
    this.worthOfStart = this.worthOf(cubeAtRunUp(course));
    this.reachOfStart = this.furthest;
  }

  worthOf(cube: Cube): number {
    return worthOnWayTo(this.aheadOf(cube), cube.tick);
  }

  /** What lies ahead if nothing is pressed. */
  aheadOf(from: Cube): Chance | Outcome {
    const passed: Cube[] = [];
    let ahead = this.coast(copyCube(from), passed);
    // From the last backwards, so that most jumps land on states that are known.
    for (const cube of passed.reverse()) {
      const chance = { cube, pressed: this.worthOfJump(cube), worth: worthOnWayTo(ahead, cube.tick + 1), next: ahead };
      chance.worth = Math.max(chance.worth, widestFrom(chance, 0));
      if (cube.grounded) this.standing.set(this.keyOf(cube), chance);
      ahead = chance;
    }
    return ahead;
  }

  bestFlight(cube: Cube, held: boolean): BestFlight {
    // A portal puts the ship on a row, and at rest. Other states are rarely met twice.
    if (held || cube.speed !== 0 || cube.kept > 0) return this.searchFlights(cube, held);
    const best = this.boardings.get(this.keyOf(cube)) ?? this.searchFlights(cube, held);
    this.boardings.set(this.keyOf(cube), best);
    return best;
  }

  private searchFlights(cube: Cube, held: boolean): BestFlight {
    const { flights, furthest } = flightsFrom(this.course, cube, held);
    this.furthest = Math.max(this.furthest, furthest);
    let best: BestFlight = { worth: 0 };
    for (const flight of flights) {
      const worth = Math.min(flight.window, this.worthOf(flight.cube));
      if (worth > best.worth) best = { flight, worth };
    }
    return best;
  }

  /** Moves the cube on, and lists the chances that it passes, up to one that is known. */
  private coast(cube: Cube, passed: Cube[]): Chance | Outcome {
    const { course } = this;
    for (;;) {
      this.furthest = Math.max(this.furthest, cube.tick);
      if (cube.tick >= course.length) return { worth: WIDEST };
      if (cube.ship) return { worth: this.bestFlight(cube, false).worth, ship: cube };
      if (cube.kept === 0 && cube.carried === 0 && (cube.grounded || orbInReach(course, cube) !== undefined)) {
        const known = cube.grounded ? this.standing.get(this.keyOf(cube)) : undefined;
        if (known) return known;
        passed.push(copyCube(cube));
      }
      if (step(course, cube, false)) return { worth: 0 };
    }
  }

  private worthOfJump(cube: Cube): number {
    const key = this.keyOf(cube, cube.grounded ? cube.spentOrb : orbInReach(this.course, cube));
    let worth = this.jumps.get(key);
    if (worth === undefined) {
      const after = afterPress(this.course, cube);
      worth = after ? this.worthOf(after) : 0;
      this.jumps.set(key, worth);
    }
    return worth;
  }

  /** Tells apart states of one speed. A used orb matters only until it is out of reach. */
  private keyOf({ tick, y, spentOrb: spent }: Cube, spentOrb = spent): number {
    const orb = Math.max(0, spentOrb - Math.floor(tick / this.course.tempo.ticksPerTile) + 2);
    return (tick * (2 * HIGHEST + 1) + 2 * y) * 5 + orb;
  }
}
