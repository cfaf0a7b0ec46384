// How the cube and the ship move. Heights are of the feet, and are measured from the ceiling while gravity is flipped.
import { clamp } from '../../../core/maths.ts';
import { type Course, columnAt, type Side, sideAt } from './course.ts';
import { PAD, ROWS, TELEPORT } from './level.ts';
import { TILE, TILES_PER_BEAT, TILES_PER_PHRASE } from './tempo.ts';

export const HIGHEST = (ROWS - 1) * TILE;
/** A press counts on its own tick and for this many more. */
export const KEPT_TICKS = 6;

const HALF = TILE / 2;
const CORE = (TILE * 3) / 10;
const LEDGE = (TILE * 35) / 100;
const ORB_REACH = (TILE * 11) / 10;

export interface Cube {
  /** Its place along the level, as the ticks that it takes to run there. */
  tick: number;
  y: number;
  speed: number;
  grounded: boolean;
  flipped: boolean;
  ship: boolean;
  /** For how many more ticks the last press counts. */
  kept: number;
  /** Orbs up to this tile are used up. */
  spentOrb: number;
  /** How many more ticks a teleport carries it. */
  carried: number;
}

export type Happening = 'jump' | 'orb' | 'pad' | 'teleport' | 'portal' | 'land';
export type Obstacle = 'spike' | 'wall';

export function copyCube({ tick, y, speed, grounded, flipped, ship, kept, spentOrb, carried }: Cube): Cube {
  return { tick, y, speed, grounded, flipped, ship, kept, spentOrb, carried };
}

function rowAboveStack(taken: number): number {
  let row = 0;
  while (row < ROWS - 1 && taken & (1 << row)) row++;
  return row;
}

/** The lowest and highest row of the free rows around one. */
export function gapAround({ blocks, spikes, hangingSpikes }: Side, row: number): [low: number, high: number] {
  const taken = blocks | spikes | hangingSpikes;
  let low = row;
  let high = row;
  while (low > 0 && !(taken & (1 << (low - 1)))) low--;
  while (high < ROWS - 1 && !(taken & (1 << (high + 1)))) high++;
  return [low, high];
}

function middleOfLowestGap(side: Side): number {
  const taken = side.blocks | side.spikes | side.hangingSpikes;
  const [low, high] = gapAround(side, rowAboveStack(taken));
  return Math.ceil((low + high) / 2);
}

/** At the start of a phrase, counted from 0: the cube on whatever is stacked there, or the ship in mid-air. */
export function cubeAtPhrase(course: Course, phrase: number): Cube {
  const tile = phrase * TILES_PER_PHRASE;
  const { flipped, ship } = columnAt(course, tile);
  const side = sideAt(course, tile, flipped);
  const y = (ship ? middleOfLowestGap(side) : rowAboveStack(side.blocks)) * TILE;
  const tick = tile * course.tempo.ticksPerTile;
  return { tick, y, speed: 0, grounded: !ship, flipped, ship, kept: 0, spentOrb: -1, carried: 0 };
}

/** A run begins with a bar of open ground, in which to catch the tempo. */
export function cubeAtRunUp({ tempo }: Course): Cube {
  const tick = -tempo.ticksPerBar;
  return { tick, y: 0, speed: 0, grounded: true, flipped: false, ship: false, kept: 0, spentOrb: -1, carried: 0 };
}

/** The height of its lower edge above the floor, whichever way up it is. */
export function heightOf({ y, flipped }: Cube): number {
  return flipped ? HIGHEST - y : y;
}

export function press(cube: Cube): void {
  cube.kept = KEPT_TICKS + 1;
}

/** The tile of an unused orb that is within reach. */
export function orbInReach(course: Course, { tick, y, flipped, spentOrb }: Cube): number | undefined {
  const x = tick * course.tempo.run;
  for (let tile = Math.max(spentOrb + 1, Math.ceil((x - ORB_REACH) / TILE)); tile * TILE <= x + ORB_REACH; tile++) {
    const { orbs } = sideAt(course, tile, flipped);
    for (let row = 0; orbs >> row; row++) {
      const across = tile * TILE - x;
      const up = row * TILE - y;
      if (orbs & (1 << row) && across * across + up * up <= ORB_REACH * ORB_REACH) return tile;
    }
  }
  return undefined;
}

/** The rows that have a block anywhere from `reach` behind to `reach` ahead of the cube's centre. */
function blocksNear(course: Course, x: number, reach: number, flipped: boolean): number {
  let blocks = 0;
  for (let tile = Math.floor((x - reach - HALF) / TILE) + 1; tile * TILE < x + reach + HALF; tile++) {
    blocks |= sideAt(course, tile, flipped).blocks;
  }
  return blocks;
}

/** The rows that overlap a span of heights. */
function rowsBetween(low: number, high: number): number {
  const first = Math.max(0, Math.floor(low / TILE));
  return (1 << Math.ceil(high / TILE)) - (1 << first);
}

/** The height of the surface that stops a fall from one height to another. A ledge a little above counts. */
function surfaceUnder(course: Course, x: number, flipped: boolean, from: number, to: number): number | undefined {
  const blocks = blocksNear(course, x, HALF, flipped);
  const tops = blocks & ~(blocks >> 1);
  for (let row = Math.min(ROWS - 1, Math.floor((from + LEDGE) / TILE)); row > 0 && row * TILE >= to; row--) {
    if (tops & (1 << (row - 1))) return row * TILE;
  }
  return to <= 0 ? 0 : undefined;
}

/** What something at that place has run into. */
export function obstacleAt(course: Course, tick: number, y: number, flipped: boolean): Obstacle | undefined {
  const x = tick * course.tempo.run;
  const tile = Math.round(x / TILE);
  if (Math.abs(x - tile * TILE) < HALF) {
    // A spike fills the half of its tile that it stands on or hangs from.
    const { spikes, hangingSpikes } = sideAt(course, tile, flipped);
    const lowerHalves = rowsBetween(y + HALF, y + TILE);
    const upperHalves = rowsBetween(y, y + HALF);
    if (spikes & lowerHalves || hangingSpikes & upperHalves) return 'spike';
  }
  const core = rowsBetween(y + HALF - CORE / 2, y + HALF + CORE / 2);
  return blocksNear(course, x, CORE / 2, flipped) & core ? 'wall' : undefined;
}

function takeOff(course: Course, cube: Cube, held: boolean): Happening | undefined {
  const fromGround = cube.grounded && (held || cube.kept > 0);
  const orb = !fromGround && cube.kept > 0 ? orbInReach(course, cube) : undefined;
  if (!fromGround && orb === undefined) return undefined;
  cube.speed = course.tempo.jump;
  cube.kept = 0;
  cube.spentOrb = orb ?? cube.spentOrb;
  return fromGround ? 'jump' : 'orb';
}

function move(course: Course, cube: Cube, acceleration: number, slowest: number, fastest: number): void {
  const from = cube.y;
  const speed = clamp(cube.speed + acceleration, slowest, fastest);
  cube.y += (cube.speed + speed) / 2;
  cube.speed = speed;
  cube.tick++;
  const x = cube.tick * course.tempo.run;
  const below = cube.y <= from ? surfaceUnder(course, x, cube.flipped, from, cube.y) : undefined;
  // The ship slides along the underside of blocks too.
  const above =
    cube.ship && cube.y > from ? surfaceUnder(course, x, !cube.flipped, HIGHEST - from, HIGHEST - cube.y) : undefined;
  cube.grounded = below !== undefined;
  if (below === undefined && above === undefined && cube.y <= HIGHEST) return;
  cube.y = below ?? HIGHEST - (above ?? 0);
  cube.speed = 0;
}

/** Portals, pads and teleports act from the centre of their tile, so that they fall on the beat. */
function touch(course: Course, cube: Cube): Happening | undefined {
  const { ticksPerTile, launch } = course.tempo;
  const tile = Math.floor(cube.tick / ticksPerTile);
  if (tile >= course.columns.length) return undefined;
  const { flipped, ship } = columnAt(course, tile);
  const row = Math.round(cube.y / TILE);
  if (flipped !== cube.flipped || ship !== cube.ship) {
    if (ship !== cube.ship) cube.y = row * TILE;
    if (flipped !== cube.flipped) cube.y = HIGHEST - cube.y;
    Object.assign(cube, { flipped, ship, speed: 0, grounded: false });
    return 'portal';
  }
  if (ship) return undefined;
  const cell = sideAt(course, tile, flipped).cells[row];
  if (cell === PAD && cube.speed <= 0) {
    Object.assign(cube, { y: row * TILE, speed: launch, grounded: false });
    return 'pad';
  }
  if (cell !== TELEPORT) return undefined;
  const carried = (tile + TILES_PER_BEAT) * ticksPerTile - cube.tick;
  Object.assign(cube, { y: row * TILE, speed: 0, grounded: false, carried });
  return 'teleport';
}

/** One tick. Returns what the cube has crashed into, if anything. */
export function step(
  course: Course,
  cube: Cube,
  held: boolean,
  tell?: (what: Happening) => void,
): Obstacle | undefined {
  const { gravity, fastestFall, launch, thrust, fastestFlight } = course.tempo;
  const wasGrounded = cube.grounded;
  if (cube.carried > 0) {
    cube.tick++;
    cube.carried--;
  } else if (cube.ship) {
    move(course, cube, held || cube.kept > KEPT_TICKS ? thrust : -thrust, -fastestFlight, fastestFlight);
    cube.kept = 0;
  } else {
    const tookOff = takeOff(course, cube, held);
    if (tookOff) tell?.(tookOff);
    move(course, cube, -gravity, -fastestFall, launch);
  }
  cube.kept = Math.max(0, cube.kept - 1);
  if (cube.carried > 0) return undefined;
  const obstacle = obstacleAt(course, cube.tick, cube.y, cube.flipped);
  if (obstacle) return obstacle;
  if (cube.grounded && !wasGrounded) tell?.('land');
  const touched = touch(course, cube);
  if (touched) tell?.(touched);
  return undefined;
}
