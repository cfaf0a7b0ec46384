// The presses that a level intends: the fewest, each on the beat if its window allows.
import { asPractised, type Practice } from '../rules/config.ts';
import { courseOf } from '../rules/course.ts';
import { type Cube, heightOf, KEPT_TICKS } from '../rules/cube.ts';
import type { Level } from '../rules/level.ts';
import type { Tempo } from '../rules/tempo.ts';
import { type Flight, holdsOf } from './flight.ts';
import { afterPress, type Chance, isChance, leadOf, type Outcome, Solver, WIDEST } from './solver.ts';

/** A press keeps this many ticks away from the ends of its window, even if that takes it off the beat. */
const MARGIN = 2;
const TAP_TICKS = 3;

/** Ticks are places along the level. */
export interface Press {
  kind: 'jump' | 'orb' | 'thrust';
  tick: number;
  /** When to let go. */
  until: number;
  height: number;
  /** The first tick of its window, and how many ticks that has. */
  opens: number;
  window: number;
}

interface Window {
  opens: number;
  chances: Chance[];
}

/** The last stretch of ticks that is wide enough, and on which every press keeps the worth. */
function lastWindow(first: Chance, since: number, worth: number): Window | undefined {
  let found: Window | undefined;
  let open: Window | undefined;
  let after = since;
  for (let chance: Chance | Outcome = first; isChance(chance); chance = chance.next) {
    const { tick } = chance.cube;
    if (chance.pressed < worth || tick - after > KEPT_TICKS) open = undefined;
    if (chance.pressed >= worth) {
      open ??= { opens: tick - leadOf(chance, after), chances: [] };
      open.chances.push(chance);
      if (tick - open.opens + 1 >= worth) found = open;
    }
    after = tick + 1;
  }
  return found;
}

function mostMusical({ opens, chances }: Window, now: number, { ticksPerBeat, ticksPerTile }: Tempo): Chance {
  const closes = chances[chances.length - 1].cube.tick;
  // A window can reach back to jumps that are merely harmless.
  const earliest = Math.max(opens, closes - ticksPerBeat);
  const offCentre = ({ cube }: Chance): number => Math.abs(cube.tick - (earliest + closes) / 2);
  const central = [...chances].sort((one, other) => offCentre(one) - offCentre(other));
  // One that is open already needs no margin there, or its beat would be put off as it came.
  const firstSafe = opens === now ? earliest : earliest + MARGIN;
  const safe = central.filter(({ cube }) => cube.tick >= firstSafe && cube.tick <= closes - MARGIN);
  const on = (ticks: number): Chance | undefined => safe.find(({ cube }) => cube.tick % ticks === 0);
  return on(ticksPerBeat) ?? on(ticksPerBeat / 2) ?? on(ticksPerTile) ?? central[0];
}

function endOfWaiting(ahead: Chance | Outcome): Outcome {
  let end = ahead;
  while (isChance(end)) end = end.next;
  return end;
}

/** The last press before the narrowest gap has that gap's window. */
function pressesOf(flight: Flight): Press[] {
  return holdsOf(flight).map(({ cube, until }, index, holds) => {
    const isTightest = (index === 0 || cube.tick < flight.tightest) && !(holds[index + 1]?.cube.tick < flight.tightest);
    const window = isTightest ? flight.window : WIDEST;
    return { kind: 'thrust', tick: cube.tick, until, height: heightOf(cube), opens: cube.tick, window };
  });
}

/** The presses from a state to the finish. There are none from a state that must crash. */
export function* routeFrom(solver: Solver, start: Cube, held = false): Generator<Press> {
  let cube: Cube | undefined = start;
  while (cube && cube.tick < solver.course.length) {
    if (cube.ship) {
      const { flight } = solver.bestFlight(cube, held && cube === start);
      if (flight) yield* pressesOf(flight);
      cube = flight?.cube;
      continue;
    }
    const ahead = solver.aheadOf(cube);
    // Asking for more than the level's worth would bring in jumps that only line up later ones.
    const worth = Math.min(solver.worthOf(cube), solver.worthOfStart || WIDEST);
    const end = endOfWaiting(ahead);
    if (worth === 0) return;
    const window: Window | undefined =
      end.worth < worth && isChance(ahead) ? lastWindow(ahead, cube.tick, worth) : undefined;
    if (!window) {
      cube = end.ship;
      continue;
    }
    const from: Cube = mostMusical(window, cube.tick, solver.course.tempo).cube;
    yield {
      kind: from.grounded ? 'jump' : 'orb',
      tick: from.tick,
      until: from.tick + TAP_TICKS,
      height: heightOf(from),
      opens: window.opens,
      window: window.chances[window.chances.length - 1].cube.tick - window.opens + 1,
    };
    cube = afterPress(solver.course, from);
  }
}

let latest: { key: string; solver: Solver } | undefined;

/** A coach is asked about one level many times in a row. */
export function solverOf(whole: Level, practice: Practice | null = null): Solver {
  const level = asPractised(whole, practice);
  const key = `${level.bpm} ${level.phrases.join(' ')}`;
  if (latest?.key !== key) latest = { key, solver: new Solver(courseOf(level)) };
  return latest.solver;
}
