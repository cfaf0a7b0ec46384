import type { PepseAdvice } from '../coach/coach.ts';
import type { PepseConfig } from '../rules/config.ts';
import type { PepseEvent, PepseState } from '../rules/state.ts';
import type { PepseView } from '../rules/view.ts';

/** Null while the world panel is closed. `changed` is the start of the world that it shows in place of the run. */
export type Preview = { changed: PepseState | null } | null;

export interface PepseTypes {
  config: PepseConfig;
  view: PepseView;
  event: PepseEvent;
  advice: PepseAdvice;
}
