// The ship has too many states to try them all. This search presses and lets go only on tile lines, and keeps one of
// each group of like states. So what it finds can be flown, but it may miss a way that needs finer steering.
import { type Course, sideAt } from '../rules/course.ts';
import { type Cube, copyCube, gapAround, HIGHEST, obstacleAt, step } from '../rules/cube.ts';
import { TILE } from '../rules/tempo.ts';

const LIKE_HEIGHTS = TILE * 0.75;
const LIKE_SPEEDS = 200;
/** What the ship's core leaves of a gap. */
const CORE_TILES = 0.3;
const COSTS = { turn: 2, turnOffTheBeat: 3, nearMiss: 4 };

/** A way of flying, as far as `cube`. */
export interface Flight {
  cube: Cube;
  before: Flight | null;
  /** Whether the button was down since `before`. */
  held: boolean;
  /** The window of the narrowest gap so far, and where that is. */
  window: number;
  tightest: number;
  cost: number;
}

/** The ship's window in a gap: the ticks in which it would cross it at top speed. */
function windowAt(course: Course, { tick, y, flipped }: Cube): number {
  const [low, high] = gapAround(sideAt(course, tick / course.tempo.ticksPerTile, flipped), Math.round(y / TILE));
  return Math.floor(((high - low + 1 - CORE_TILES) * TILE) / course.tempo.fastestFlight);
}

function isNearMiss(course: Course, { tick, y, flipped }: Cube): boolean {
  const above = Math.min(HIGHEST, y + TILE * 0.7);
  const below = Math.max(0, y - TILE * 0.7);
  return Boolean(obstacleAt(course, tick, above, flipped) ?? obstacleAt(course, tick, below, flipped));
}

function flyOneTile(course: Course, before: Flight, held: boolean): Flight | undefined {
  const { ticksPerTile, ticksPerBeat } = course.tempo;
  const cube = copyCube(before.cube);
  do {
    if (step(course, cube, held)) return undefined;
  } while (cube.tick % ticksPerTile !== 0);
  const isOnEighth = before.cube.tick % (ticksPerBeat / 2) === 0;
  const turning = held === before.held ? 0 : isOnEighth ? COSTS.turn : COSTS.turnOffTheBeat;
  const cost = before.cost + turning + (isNearMiss(course, cube) ? COSTS.nearMiss : 0);
  const window = Math.min(before.window, windowAt(course, cube));
  return { cube, before, held, window, tightest: window < before.window ? cube.tick : before.tightest, cost };
}

function isBetter(one: Flight, other: Flight): boolean {
  return one.window === other.window ? one.cost < other.cost : one.window > other.window;
}

/** The best flights that leave the ship or reach the tick `goal`, and how far any has come. */
export function flightsFrom(
  course: Course,
  cube: Cube,
  held: boolean,
  goal = course.length,
): { flights: Flight[]; furthest: number } {
  let flights: Flight[] = [
    { cube, before: null, held, window: Number.POSITIVE_INFINITY, tightest: cube.tick, cost: 0 },
  ];
  let reached = cube;
  while (reached.ship && reached.tick < goal) {
    const best = new Map<number, Flight>();
    for (const before of flights) {
      for (const holds of [false, true]) {
        const flight = flyOneTile(course, before, holds);
        if (!flight) continue;
        const group = Math.round(flight.cube.y / LIKE_HEIGHTS) * 100 + Math.round(flight.cube.speed / LIKE_SPEEDS);
        const rival = best.get(group);
        if (!rival || isBetter(flight, rival)) best.set(group, flight);
      }
    }
    flights = [...best.values()];
    if (flights.length === 0) break;
    reached = flights[0].cube;
  }
  return { flights: flights.sort((one, other) => one.cost - other.cost), furthest: reached.tick };
}

/** Where a flight has the button down: from which cube, and until which tick. */
export function holdsOf(flight: Flight): { cube: Cube; until: number }[] {
  const holds: { cube: Cube; until: number }[] = [];
  for (let leg = flight; leg.before; leg = leg.before) {
    if (!leg.held) continue;
    if (holds[0]?.cube === leg.cube) holds[0].cube = leg.before.cube;
    else holds.unshift({ cube: leg.before.cube, until: leg.cube.tick });
  }
  return holds;
}
