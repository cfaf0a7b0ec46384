import type { BaseView } from '../../../core/game.ts';
import { asPractised, type BeatConfig, type BeatMode, type Practice } from './config.ts';
import { type Course, courseOf } from './course.ts';
import { type Cube, copyCube, cubeAtPhrase, cubeAtRunUp, type Happening, type Obstacle } from './cube.ts';
import type { Level } from './level.ts';
import { randomLevel } from './random-level.ts';

export interface Crash {
  /** The tick of the run, and the cube as it was. */
  at: number;
  cube: Cube;
  into: Obstacle;
}

export type BeatEvent =
  /** `tick` and `height` are the cube's place when it happened. */
  | { type: Happening | 'thrust'; tick: number; height: number }
  | { type: 'crash'; tick: number; height: number; into: Obstacle }
  | { type: 'restart' | 'lap' | 'finish' };

interface Progress {
  cube: Cube;
  held: boolean;
  /** Ticks until the cube sets off from the start of its phrase. 0 while it runs. */
  restartIn: number;
  crashes: number;
  crashesByPhrase: number[];
  lastCrash: Crash | null;
  /** The phrases in a row that were passed without a crash. */
  streak: number;
  ending: 'finish' | 'crashes' | null;
}

export interface BeatState extends Progress {
  readonly rules: number;
  readonly mode: BeatMode;
  readonly level: Level;
  readonly practice: Practice | null;
  readonly course: Course;
  ticks: number;
  /** The furthest tick of the level that the cube has reached. */
  furthest: number;
}

export interface BeatView extends BaseView, Progress {
  game: 'beat';
  mode: BeatMode;
  level: Level;
  practice: Practice | null;
  /** How much of the level has been reached. */
  percent: number;
}

export function cubeAtStart(course: Course, practice: Practice | null): Cube {
  return practice ? cubeAtPhrase(course, practice.first - 1) : cubeAtRunUp(course);
}

export function start(config: BeatConfig, seed: string, rules: number): BeatState {
  const { level, practice } = config.mode === 'level' ? config : { level: randomLevel(seed), practice: null };
  const course = courseOf(asPractised(level, practice));
  return {
    rules,
    mode: config.mode,
    level,
    practice,
    course,
    ticks: 0,
    furthest: 0,
    cube: cubeAtStart(course, practice),
    held: false,
    restartIn: practice ? course.tempo.ticksPerBar : 0,
    crashes: 0,
    crashesByPhrase: level.phrases.map(() => 0),
    lastCrash: null,
    streak: 0,
    ending: null,
  };
}

export function clone(state: BeatState): BeatState {
  return { ...state, cube: copyCube(state.cube), crashesByPhrase: [...state.crashesByPhrase] };
}

export function observe(state: BeatState): BeatView {
  const { rules, mode, ticks, level, practice, held, restartIn, crashes, lastCrash, streak, ending } = state;
  return {
    game: 'beat',
    rules,
    mode,
    ticks,
    level: { ...level, phrases: [...level.phrases] },
    practice: practice && { ...practice },
    percent: Math.floor((state.furthest * 100) / state.course.length),
    cube: copyCube(state.cube),
    held,
    restartIn,
    crashes,
    crashesByPhrase: [...state.crashesByPhrase],
    lastCrash: lastCrash && { ...lastCrash, cube: copyCube(lastCrash.cube) },
    streak,
    ending,
  };
}
