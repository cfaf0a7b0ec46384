import type { BeatAdvice } from '../coach/coach.ts';
import type { BeatConfig } from '../rules/config.ts';
import type { BeatEvent, BeatView } from '../rules/state.ts';

export interface BeatTypes {
  config: BeatConfig;
  view: BeatView;
  event: BeatEvent;
  advice: BeatAdvice;
}
