import type { Logic } from '../../core/manifest.ts';
import { pepseCoach } from './coach/coach.ts';
import { pepse } from './rules/game.ts';

export const logic = { game: pepse, coach: pepseCoach } satisfies Logic;
