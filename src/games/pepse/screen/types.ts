import type { PepseAdvice } from '../coach/coach.ts';
import type { ExpeditionAdvice } from '../coach/expedition/advice.ts';
import type { WalkAdvice } from '../coach/walk.ts';
import type { PepseConfig } from '../rules/config.ts';
import type { ExpeditionEvent } from '../rules/expedition/state.ts';
import type { ExpeditionView } from '../rules/expedition/view.ts';
import type { PepseEvent, PepseView } from '../rules/game.ts';
import type { WalkEvent } from '../rules/state.ts';
import type { WalkView } from '../rules/view.ts';
import type { Land } from './scenery/land.ts';

/** Null while the world panel is closed. `changed` is the start of the world that it shows in place of the run. */
export type Preview = { changed: { land: Land; view: WalkView } | null } | null;

/** Null outside picture mode. `days` is the chosen time since a noon. */
export type PictureSettings = { days: number } | null;

export interface PepseTypes {
  config: PepseConfig;
  view: PepseView;
  event: PepseEvent;
  advice: PepseAdvice;
}

export interface WalkTypes extends PepseTypes {
  view: WalkView;
  event: WalkEvent;
  advice: WalkAdvice;
}

export interface ExpeditionTypes extends PepseTypes {
  view: ExpeditionView;
  event: ExpeditionEvent;
  advice: ExpeditionAdvice;
}
