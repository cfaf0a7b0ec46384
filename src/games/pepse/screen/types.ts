import type { PepseAdvice } from '../coach/coach.ts';
import type { PepseConfig } from '../rules/config.ts';
import type { PepseEvent } from '../rules/state.ts';
import type { PepseView } from '../rules/view.ts';

export interface PepseTypes {
  config: PepseConfig;
  view: PepseView;
  event: PepseEvent;
  advice: PepseAdvice;
}
