import { msg } from '../../../core/message.ts';
import type { LevelSolver, Solution } from '../../../core/solver.ts';
import { countPlays } from '../rules/count.ts';
import { findShortestPlay, parOf } from '../rules/shortest.ts';
import type { DashView } from '../rules/state.ts';
import type { Level } from '../rules/track.ts';
import { findObstacle, type Obstacle } from './obstacle.ts';

/** A level has either a shortest play or an obstacle. */
export interface Findings {
  route: string | null;
  obstacle: Obstacle | null;
  plays: bigint;
}

function solve(level: Level): Solution {
  const play = findShortestPlay(level);
  if (play === null) {
    return { solved: false, message: msg('It cannot be won. {obstacle}', { obstacle: findObstacle(level).message }) };
  }
  return { solved: true, steps: [{ inputs: [...play], wait: 0 }] };
}

function study(level: Level): Findings {
  const route = findShortestPlay(level);
  return { route, obstacle: route === null ? findObstacle(level) : null, plays: countPlays(level) };
}

/** The spike that was hit, or else the last tile that was stood on. */
function failureSpots({ ending, lastStep, tile }: DashView): number[] {
  return [ending === 'spike' && lastStep ? lastStep.to : tile];
}

export const dashSolver: LevelSolver<Level> = { solve, study, ignoresSeed: true, par: parOf, failureSpots };
