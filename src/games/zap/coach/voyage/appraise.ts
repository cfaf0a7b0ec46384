// What a position is worth, in moves.
import { type Cell, stepsBetween } from '../../rules/board.ts';
import { CRYSTALS, CRYSTALS_TO_OPEN, type Position } from '../../rules/voyage/position.ts';

/** By the hull that is left: the last is worth the most. */
const HULL = [-1000, 0, 22, 38, 50, 60, 68];
const EACH_POINT = 0.015;
/** Energy turns steps into jumps, and pays for rays. */
const STEPS_PER_ENERGY = 0.45;
const EACH_ENERGY = 0.35;
/** By a hunter's distance in steps. One further off costs the last of these. */
const HUNTER = [0, 1.8, 1.3, 0.9, 0.7];
/** The storm is feared this many moves early, since a way is seldom as straight as it looks. */
const STORM_MARGIN = 1.5;
const EACH_STORMY_MOVE = 9;
/** A crystal that is yet to be fetched may turn out to be guarded. */
const TRUST = 0.6;
const LAST_CRYSTAL = 1.5;
const THROUGH_THE_GATE = 8;

/** The fewest steps that fetch `count` of the crystals and end at the gate. */
function tourLength(from: Readonly<Cell>, crystals: Position['crystals'], count: number, gate: Readonly<Cell>): number {
  if (count <= 0) return stepsBetween(from, gate);
  let shortest = Number.POSITIVE_INFINITY;
  for (const next of crystals) {
    const rest = crystals.filter((other) => other !== next);
    shortest = Math.min(shortest, stepsBetween(from, next) + tourLength(next, rest, count - 1, gate));
  }
  return shortest;
}

/** Appraises positions of one sector, and remembers the tours that it has measured. */
export class Appraiser {
  private readonly tours = new Map<number, number>();

  constructor(private readonly crystals: Position['crystals']) {}

  /** A bit for each crystal that is left. */
  crystalBits({ crystals }: Position): number {
    return crystals.reduce((bits, crystal) => bits | (1 << this.crystals.indexOf(crystal)), 0);
  }

  worthOf(position: Position): number {
    const { hull, moves, score, exit, crystals, ship, fittings } = position;
    // Where every line loses, the one that lasts longest is best.
    if (hull === 0) return HULL[0] + 10 * moves + EACH_POINT * score;
    const banked = HULL[hull] + EACH_POINT * score - moves;
    if (exit) return banked + THROUGH_THE_GATE;
    let ahead = -this.costOfTour(position, crystals.length - (CRYSTALS - CRYSTALS_TO_OPEN));
    if (crystals.length > 0) {
      const reward = LAST_CRYSTAL + HULL[Math.min(fittings.mostHull, hull + 1)] - HULL[hull];
      ahead = Math.max(ahead, TRUST * reward - this.costOfTour(position, crystals.length));
    }
    for (const hunter of position.hunters) ahead -= HUNTER[Math.min(HUNTER.length - 1, stepsBetween(hunter, ship))];
    return banked + ahead + EACH_ENERGY * position.energy;
  }

  private costOfTour(position: Position, count: number): number {
    const { ship, crystals, gate, energy, fittings, moves, limit } = position;
    const key = ((this.crystalBits(position) * 16 + ship[0]) * 16 + ship[1]) * 16 + count + 1;
    let steps = this.tours.get(key);
    if (steps === undefined) {
      steps = tourLength(ship, crystals, count, gate);
      this.tours.set(key, steps);
    }
    const stops = Math.max(0, count);
    const toGo = Math.max(stops + 1, steps - STEPS_PER_ENERGY * (energy + stops * fittings.crystalEnergy));
    return toGo + 0.2 * steps + 1.5 * stops + EACH_STORMY_MOVE * Math.max(0, moves + toGo + STORM_MARGIN - limit);
  }
}
