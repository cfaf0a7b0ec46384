import type { BlocksAdvice } from '../coach/coach.ts';
import type { BlocksConfig } from '../rules/config.ts';
import type { BlocksEvent } from '../rules/state.ts';
import type { BlocksView } from '../rules/view.ts';

export interface BlocksTypes {
  config: BlocksConfig;
  view: BlocksView;
  event: BlocksEvent;
  advice: BlocksAdvice;
}
