import type { LevelSolver, Solution } from '../../../core/solver.ts';
import { findShortestPlay } from '../rules/shortest.ts';
import type { Level } from '../rules/track.ts';
import { findObstacle } from './obstacle.ts';

export const dashSolver: LevelSolver<Level> = {
  solve(level): Solution {
    const play = findShortestPlay(level);
    if (play === null) return { solved: false, reason: `It cannot be won. ${findObstacle(level).reason}` };
    return { solved: true, steps: [{ inputs: [...play], wait: 0 }] };
  },
};
