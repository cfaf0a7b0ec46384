import type { Logic } from '../../core/manifest.ts';
import { beatCoach } from './coach/coach.ts';
import { beatJudge } from './coach/judge.ts';
import { beatSolver } from './coach/proof.ts';
import { beat } from './rules/game.ts';

export const logic = { game: beat, coach: beatCoach, judge: beatJudge, solver: beatSolver } satisfies Logic;
