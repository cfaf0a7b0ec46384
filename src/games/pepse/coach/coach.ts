import type { Coach } from '../../../core/coach.ts';
import type { PepseView } from '../rules/game.ts';
import { adviseExpedition, type ExpeditionAdvice } from './expedition/advice.ts';
import { adviseWalk, type WalkAdvice } from './walk.ts';

export type PepseAdvice = WalkAdvice | ExpeditionAdvice;

export const pepseCoach: Coach<PepseView, PepseAdvice> = {
  advise: (view) => (view.mode === 'expedition' ? adviseExpedition(view) : adviseWalk(view)),
};
