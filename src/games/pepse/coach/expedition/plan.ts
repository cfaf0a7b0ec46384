// A beam search over holding and letting go, with the rules' own motion.
import { copyRider, type Landing, pickFruit, type Rider, ride } from '../../rules/expedition/rider.ts';
import type { Course, Slope } from '../../rules/expedition/track.ts';
import type { Spot } from '../../rules/state.ts';

/** The button is held, or not, for this long at a time. */
export const STEP_TICKS = 6;
const MOST_STEPS = 25;
const BEAM_WIDTH = 20;
/** What each unit of these is worth, in pixels of distance. */
const WORTH = { speed: 0.8, climb: 0.2, height: 0.5, chain: 150, energy: 3 };
/** A little, so that among equal plans the one with fewer presses wins. */
const PRESS_COST = 4;
/** A cell's side in pixels, and its span of upward speed. */
const CELL = 50;
const CELL_SPEED = 250;
/** No step covers more pixels than this. */
const LONGEST_STEP = 150;

export interface Step {
  rider: Rider;
  diving: boolean;
  /** How a flight ended in this step, and where. */
  landing: (Spot & { grade: Landing }) | undefined;
}

interface Node extends Step {
  parent: Node | undefined;
  presses: number;
  rating: number;
}

/** The last slope is taken to go on for ever. Searches stop before that matters. */
export function courseOf(slopes: readonly Slope[]): Course {
  return {
    slopeAt(x): Slope {
      let index = 0;
      while (index < slopes.length - 1 && x >= slopes[index].to.x) index++;
      return slopes[index];
    },
  };
}

/** How far a rider has come, and how far its speed, height, chain and energy are yet to take it, in pixels. */
export function worthOf({ x, y, vx, vy, chain, energy }: Rider): number {
  return x + WORTH.speed * vx + WORTH.climb * vy + WORTH.height * y + WORTH.chain * chain + WORTH.energy * energy;
}

function follow(parent: Node, course: Course, diving: boolean): Node {
  const rider = copyRider(parent.rider);
  let landing: Step['landing'];
  for (let tick = 0; tick < STEP_TICKS; tick++) {
    const grade = ride(rider, course, diving);
    if (grade) landing = { x: rider.x, y: rider.y, grade };
    pickFruit(rider, course);
  }
  const presses = parent.presses + Number(diving !== parent.diving);
  return { rider, diving, landing, parent, presses, rating: worthOf(rider) - PRESS_COST * presses };
}

/** Riders in one cell have much the same future, so only the best is kept, and the beam stays varied. */
function cellOf({ x, y, vy, chain }: Rider, origin: Spot): number {
  const across = Math.round((x - origin.x) / CELL);
  const up = Math.round((y - origin.y) / CELL);
  return ((across * 256 + up) * 64 + Math.round(vy / CELL_SPEED)) * 8 + chain;
}

function advance(beam: readonly Node[], course: Course, origin: Spot): Node[] {
  const cells = new Map<number, Node>();
  for (const parent of beam) {
    for (const diving of [false, true]) {
      const node = follow(parent, course, diving);
      const cell = cellOf(node.rider, origin);
      const rival = cells.get(cell);
      if (!rival || node.rating > rival.rating) cells.set(cell, node);
    }
  }
  return [...cells.values()].sort((one, other) => other.rating - one.rating).slice(0, BEAM_WIDTH);
}

/** The best way found, of `mostSteps` steps or as many as the slopes allow. */
export function plan(rider: Rider, diving: boolean, slopes: readonly Slope[], mostSteps = MOST_STEPS): Step[] {
  const course = courseOf(slopes);
  const end = slopes[slopes.length - 1].to.x - LONGEST_STEP;
  let beam: Node[] = [{ rider, diving, landing: undefined, parent: undefined, presses: 0, rating: 0 }];
  for (let step = 0; step < mostSteps && beam.every((node) => node.rider.x < end); step++) {
    beam = advance(beam, course, rider);
  }
  const steps: Step[] = [];
  for (let node = beam[0]; node.parent; node = node.parent) steps.push(node);
  return steps.reverse();
}
