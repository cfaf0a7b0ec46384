import type { Cell } from '../board.ts';
import type { VoyageConfig } from '../config.ts';
import { playMove, repair } from './move.ts';
import { copyPosition, type Position, SECTORS, type VoyageEnding, type VoyageEvent } from './position.ts';
import { drawMarks, drawOffers, openSector } from './sector.ts';
import { fittingsOf, type Offer, REPAIR_HULL, type Upgrade } from './upgrades.ts';

export interface VoyageState {
  readonly rules: number;
  readonly config: VoyageConfig;
  readonly seed: string;
  position: Position;
  upgrades: readonly Upgrade[];
  /** Empty but between sectors, while the ship waits in the gate. */
  offers: readonly Offer[];
  lastTurn: VoyageEvent[];
  ending: VoyageEnding | null;
}

export function start(config: VoyageConfig, seed: string, rules: number): VoyageState {
  const fittings = fittingsOf([]);
  const position = openSector(seed, 1, { hull: fittings.mostHull, fittings, score: 0 });
  return { rules, config, seed, position, upgrades: [], offers: [], lastTurn: [], ending: null };
}

export function clone(state: VoyageState): VoyageState {
  return { ...state, position: copyPosition(state.position) };
}

function travelOn(state: VoyageState): void {
  const sector = state.position.sector + 1;
  state.position = openSector(state.seed, sector, state.position);
  state.lastTurn.push({ type: 'sector', sector });
}

export function playTurn(state: VoyageState, to: Cell): void {
  const { position, seed } = state;
  state.lastTurn = [];
  playMove(position, to, (event) => state.lastTurn.push(event));
  if (!position.exit) {
    position.marked = drawMarks(seed, position);
  } else if (position.exit !== 'gate' || position.sector === SECTORS) {
    state.ending = position.exit;
    state.lastTurn.push({ type: 'end', ending: position.exit });
  } else if (position.sector % 2 === 0) {
    state.offers = drawOffers(seed, position.sector, state.upgrades);
  } else {
    travelOn(state);
  }
}

/** Room for more hull comes filled. */
export function fit(state: VoyageState, upgrade: Upgrade): void {
  const { position } = state;
  state.upgrades = [...state.upgrades, upgrade];
  const fittings = fittingsOf(state.upgrades);
  position.hull += fittings.mostHull - position.fittings.mostHull;
  position.fittings = fittings;
}

export function take(state: VoyageState, offer: Offer): void {
  if (offer === 'repair') repair(state.position, REPAIR_HULL);
  else fit(state, offer);
  state.offers = [];
  state.lastTurn = [{ type: 'take', offer }];
  travelOn(state);
}
