// Where a frame shows the cube. It looks ahead of the view rather than behind it, so that a press shows at once.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { lerp, modulo } from '../../../core/maths.ts';
import type { Course } from '../rules/course.ts';
import { type Cube, copyCube, heightOf, step } from '../rules/cube.ts';
import type { BeatView } from '../rules/state.ts';
import { type Tempo, TILE } from '../rules/tempo.ts';

/** How long the picture stays on a crash, at most. */
const CRASH_TICKS = 22;
const MOST_PULSES_A_SECOND = 2.5;

/** In tiles. `returning` is the run-in to a phrase's start, during which nothing can happen. */
export interface Place {
  state: 'running' | 'crashed' | 'returning';
  x: number;
  height: number;
  cube: Cube;
}

export function placeOf(course: Course, view: BeatView, blend: number): Place {
  const { cube, restartIn, lastCrash, ending, ticks, held } = view;
  const { ticksPerTile } = course.tempo;
  const standing = (state: Place['state'], shown: Cube, ticksOn = 0): Place => ({
    state,
    x: (shown.tick + ticksOn) / ticksPerTile,
    height: heightOf(shown) / TILE,
    cube: shown,
  });
  if (restartIn > 0) {
    const isFresh = lastCrash && ticks - lastCrash.at < Math.min(CRASH_TICKS, restartIn);
    return isFresh ? standing('crashed', lastCrash.cube) : standing('returning', cube, blend - restartIn);
  }
  if (ending || ticks === 0) return standing('running', cube);
  const next = copyCube(cube);
  step(course, next, held);
  return { ...standing('running', next, blend - 1), height: lerp(heightOf(cube), heightOf(next), blend) / TILE };
}

/** From 1 on a beat down to 0. A quick tempo pulses on every other beat, so that nothing flickers. */
export function pulseAt(ticks: number, { ticksPerBeat }: Tempo): number {
  const period = ticksPerBeat * Math.ceil(TICKS_PER_SECOND / ticksPerBeat / MOST_PULSES_A_SECOND);
  return (1 - modulo(ticks, period) / period) ** 3;
}
