import type { BubblesAdvice } from '../coach/coach.ts';
import type { BubblesConfig } from '../rules/level.ts';
import type { BubblesEvent, BubblesView } from '../rules/state.ts';

export interface BubblesTypes {
  config: BubblesConfig;
  view: BubblesView;
  event: BubblesEvent;
  advice: BubblesAdvice;
}
