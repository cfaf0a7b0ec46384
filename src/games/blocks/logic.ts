import type { Logic } from '../../core/manifest.ts';
import { blocksCoach } from './coach/coach.ts';
import { blocksJudge } from './coach/judge.ts';
import { blocks } from './rules/game.ts';

export const logic = { game: blocks, coach: blocksCoach, judge: blocksJudge } satisfies Logic;
