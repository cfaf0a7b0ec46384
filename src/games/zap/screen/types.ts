import type { ZapAdvice } from '../coach/coach.ts';
import type { ZapConfig } from '../rules/config.ts';
import type { ZapEvent } from '../rules/state.ts';
import type { ZapView } from '../rules/view.ts';

export interface ZapTypes {
  config: ZapConfig;
  view: ZapView;
  event: ZapEvent;
  advice: ZapAdvice;
}
