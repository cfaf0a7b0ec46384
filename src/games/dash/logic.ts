import type { Logic } from '../../core/manifest.ts';
import { dashCoach } from './coach/coach.ts';
import { dashJudge } from './coach/judge.ts';
import { dashSolver } from './coach/solver.ts';
import { dash } from './rules/game.ts';

export const logic = { game: dash, coach: dashCoach, judge: dashJudge, solver: dashSolver } satisfies Logic;
