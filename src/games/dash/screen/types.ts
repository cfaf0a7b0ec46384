import type { DashAdvice } from '../coach/coach.ts';
import type { DashConfig } from '../rules/config.ts';
import type { DashEvent, DashView } from '../rules/state.ts';

export interface DashTypes {
  config: DashConfig;
  view: DashView;
  event: DashEvent;
  advice: DashAdvice;
}
