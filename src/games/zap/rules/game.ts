import type { Game } from '../../../core/game.ts';
import { classic } from './classic.ts';
import { MODES, parseConfig, type ZapConfig } from './config.ts';
import type { ClassicEvent, ClassicState } from './state.ts';
import type { ClassicView } from './view.ts';
import { voyage } from './voyage/game.ts';
import type { VoyageEvent } from './voyage/position.ts';
import type { VoyageState } from './voyage/state.ts';
import type { VoyageView } from './voyage/view.ts';

export type ZapView = ClassicView | VoyageView;
export type ZapEvent = ClassicEvent | VoyageEvent;
type ZapState = ClassicState | VoyageState;

function isVoyage(state: ZapState): state is VoyageState {
  return state.config.mode === 'voyage';
}

export const zap: Game<ZapConfig, ZapState, ZapView, ZapEvent> = {
  id: 'zap',
  modes: MODES,
  parseConfig,
  start: (config, seed, rules) =>
    config.mode === 'voyage' ? voyage.start(config, seed, rules) : classic.start(config, seed, rules),
  apply: (state, input, emit) =>
    isVoyage(state) ? voyage.apply(state, input, emit) : classic.apply(state, input, emit),
  clone: (state) => (isVoyage(state) ? voyage.clone(state) : classic.clone(state)),
  status: (state) => (isVoyage(state) ? voyage.status(state) : classic.status(state)),
  valueAtLimit: (state) => (isVoyage(state) ? state.position.score : null),
  observe: (state) => (isVoyage(state) ? voyage.observe(state) : classic.observe(state)),
  moves: (view) => (view.mode === 'voyage' ? voyage.moves(view) : classic.moves(view)),
};
