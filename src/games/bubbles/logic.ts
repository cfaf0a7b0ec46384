import type { Logic } from '../../core/manifest.ts';
import { bubblesCoach } from './coach/coach.ts';
import { bubblesJudge } from './coach/judge.ts';
import { bubblesSolver } from './coach/solver.ts';
import { bubbles } from './rules/game.ts';

export const logic = { game: bubbles, coach: bubblesCoach, judge: bubblesJudge, solver: bubblesSolver } satisfies Logic;
