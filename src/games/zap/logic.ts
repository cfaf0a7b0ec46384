import type { Logic } from '../../core/manifest.ts';
import { zapCoach } from './coach/coach.ts';
import { zapJudge } from './coach/judge.ts';
import { zap } from './rules/game.ts';

export const logic = { game: zap, coach: zapCoach, judge: zapJudge } satisfies Logic;
