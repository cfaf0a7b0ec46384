import type { ZapAdvice } from '../coach/advice.ts';
import type { ClassicConfig, VoyageConfig } from '../rules/config.ts';
import type { ClassicEvent } from '../rules/state.ts';
import type { ClassicView } from '../rules/view.ts';
import type { VoyageEvent } from '../rules/voyage/position.ts';
import type { VoyageView } from '../rules/voyage/view.ts';

export interface ClassicTypes {
  config: ClassicConfig;
  view: ClassicView;
  event: ClassicEvent;
  advice: ZapAdvice;
}

export interface VoyageTypes {
  config: VoyageConfig;
  view: VoyageView;
  event: VoyageEvent;
  advice: ZapAdvice;
}

export type ZapTypes = ClassicTypes | VoyageTypes;
