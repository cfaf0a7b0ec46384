import type { Game } from '../../../core/game.ts';
import { copyBody } from './body.ts';
import { MODES, type PepseConfig, parseConfig } from './config.ts';
import { applyToExpedition, statusOfExpedition, tickExpedition } from './expedition/game.ts';
import { copyRider } from './expedition/rider.ts';
import { columnsCrossed, type ExpeditionEvent, type ExpeditionState, startExpedition } from './expedition/state.ts';
import { type ExpeditionView, observeExpedition } from './expedition/view.ts';
import { KEYS, startWalk, type WalkEvent, type WalkState } from './state.ts';
import { observeWalk, type WalkView } from './view.ts';
import { applyToWalk, statusOfWalk, tickWalk } from './walk.ts';

type PepseState = WalkState | ExpeditionState;
export type PepseView = WalkView | ExpeditionView;
export type PepseEvent = WalkEvent | ExpeditionEvent;

function clone(state: PepseState): PepseState {
  if (state.mode === 'expedition') return { ...state, rider: copyRider(state.rider) };
  return { ...state, body: copyBody(state.body) };
}

function valueAtLimit(state: PepseState): number | null {
  if (state.mode === 'expedition') return columnsCrossed(state);
  return state.mode === 'harvest' ? state.score : null;
}

function moves(view: PepseView): string[] {
  if (view.mode === 'expedition') return [view.held.length > 0 ? '-dive' : '+dive'];
  return KEYS.map((key) => (view.held.includes(key) ? '-' : '+') + key);
}

export const pepse: Game<PepseConfig, PepseState, PepseView, PepseEvent> = {
  id: 'pepse',
  modes: MODES,
  parseConfig,
  start: (config, seed, rules) =>
    config.mode === 'expedition' ? startExpedition(config, seed, rules) : startWalk(config, config.mode, seed, rules),
  apply: (state, input, emit) =>
    state.mode === 'expedition' ? applyToExpedition(state, input, emit) : applyToWalk(state, input),
  tick: (state, emit) => (state.mode === 'expedition' ? tickExpedition(state, emit) : tickWalk(state, emit)),
  clone,
  status: (state) => (state.mode === 'expedition' ? statusOfExpedition(state) : statusOfWalk(state)),
  valueAtLimit,
  observe: (state) => (state.mode === 'expedition' ? observeExpedition(state) : observeWalk(state)),
  moves,
};
