import type { Logic } from '../../core/manifest.ts';
import { pepseCoach } from './coach/coach.ts';
import { pepseJudge } from './coach/expedition/judge.ts';
import { pepse } from './rules/game.ts';

export const logic = { game: pepse, coach: pepseCoach, judge: pepseJudge } satisfies Logic;
