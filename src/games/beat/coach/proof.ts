import { type Message, msg } from '../../../core/message.ts';
import type { LevelSolver, Solution, SolutionStep } from '../../../core/solver.ts';
import { cubeAtPhrase, cubeAtRunUp } from '../rules/cube.ts';
import { PRESS, RELEASE } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import type { BeatView } from '../rules/state.ts';
import { TEMPO_OF, TILES_PER_BAR, TILES_PER_BEAT } from '../rules/tempo.ts';
import { flightsFrom } from './flight.ts';
import { type Press, routeFrom, solverOf } from './route.ts';
import type { Solver } from './solver.ts';

/** Each with the narrowest window that it allows, in ticks. */
export const GRADES = [
  { id: 'easy', name: msg('Easy'), window: 12 },
  { id: 'normal', name: msg('Normal'), window: 9 },
  { id: 'hard', name: msg('Hard'), window: 7 },
  { id: 'expert', name: msg('Expert'), window: 5 },
  { id: 'unfair', name: msg('Beyond Expert'), window: 1 },
] as const;

export function gradeOf(window: number): (typeof GRADES)[number] | undefined {
  return GRADES.find((grade) => window >= grade.window);
}

export interface Findings {
  /** The narrowest window, in ticks. 0 if there is no way through. */
  window: number;
  presses: Press[];
  tightest: Press | null;
  /** The tile that nothing gets past. */
  blocked: number | null;
  /** The phrases, from 0, from whose start there is no way on after a crash. */
  traps: number[];
}

export function placeOf(tile: number): Message {
  const bar = Math.floor(tile / TILES_PER_BAR) + 1;
  return msg('bar {bar}, beat {beat}', { bar, beat: Math.floor((tile % TILES_PER_BAR) / TILES_PER_BEAT) + 1 });
}

/** A long flight is not searched again from each of its phrases: a ship that lasts a bar has room to steer. */
function isTrap(solver: Solver, phrase: number): boolean {
  const { course } = solver;
  const cube = cubeAtPhrase(course, phrase);
  if (!cube.ship) return solver.worthOf(cube) === 0;
  return flightsFrom(course, cube, false, cube.tick + course.tempo.ticksPerBar).flights.length === 0;
}

export function study(level: Level): Findings {
  const solver = solverOf(level);
  const { course } = solver;
  const window = solver.worthOfStart;
  if (window === 0) {
    const blocked = Math.min(course.columns.length - 1, Math.ceil(solver.reachOfStart / course.tempo.ticksPerTile));
    return { window, presses: [], tightest: null, blocked, traps: [] };
  }
  const presses = [...routeFrom(solver, cubeAtRunUp(course))];
  const traps = [...level.phrases.keys()].filter((phrase) => isTrap(solver, phrase));
  const [tightest = null] = [...presses].sort((one, other) => one.window - other.window);
  return { window, presses, tightest, blocked: null, traps };
}

function solve(level: Level): Solution {
  const { presses, blocked } = study(level);
  if (blocked !== null)
    return { solved: false, message: msg('Nothing gets past {place}.', { place: placeOf(blocked) }) };
  const { course } = solverOf(level);
  const starts = [...presses.map(({ tick }) => tick), course.length];
  const steps: SolutionStep[] = [{ inputs: [], wait: starts[0] - cubeAtRunUp(course).tick }];
  presses.forEach(({ tick, until }, index) => {
    const release = Math.min(until, starts[index + 1]);
    steps.push({ inputs: [PRESS], wait: release - tick }, { inputs: [RELEASE], wait: starts[index + 1] - release });
  });
  return { solved: true, steps };
}

/** The time of a run without a crash. */
function par({ bpm, phrases }: Level): number {
  const { ticksPerBar, ticksPerPhrase } = TEMPO_OF[bpm];
  return ticksPerBar + phrases.length * ticksPerPhrase;
}

function failureSpots({ lastCrash, level }: BeatView): number[] {
  return lastCrash ? [Math.round(lastCrash.cube.tick / TEMPO_OF[level.bpm].ticksPerTile)] : [];
}

export const beatSolver: LevelSolver<Level> = { solve, study, ignoresSeed: true, par, failureSpots };
