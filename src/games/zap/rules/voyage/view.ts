import { type Cell, copyEvent, listOfMines, minesByIndex } from '../board.ts';
import type { ClassicView } from '../view.ts';
import { playMove } from './move.ts';
import { crystalsNeeded, type Position, SECTOR_SIZE, type VoyageEnding, type VoyageEvent } from './position.ts';
import { type Trait, traitOf } from './sector.ts';
import type { VoyageState } from './state.ts';
import { fittingsOf, type Offer, type Upgrade } from './upgrades.ts';

/** It has every field of the other modes, so that a program may read those from any view of Zap. */
export interface VoyageView extends Omit<ClassicView, 'mode' | 'lastTurn' | 'ending'> {
  mode: 'voyage';
  sector: number;
  trait: Trait | null;
  hull: number;
  mostHull: number;
  /** How far a jump reaches. */
  range: number;
  gate: Cell;
  crystals: Cell[];
  /** How many more crystals open the gate. */
  needed: number;
  hunters: Cell[];
  upgrades: Upgrade[];
  /** Between sectors: what `take 1`, `take 2` and `take 3` give, and the trait of the sector ahead. */
  offers: Offer[];
  nextTrait: Trait | null;
  score: number;
  lastTurn: VoyageEvent[];
  ending: VoyageEnding | null;
}

function copyCell([row, column]: Readonly<Cell>): Cell {
  return [row, column];
}

export function observe({
  rules,
  config,
  seed,
  position,
  upgrades,
  offers,
  lastTurn,
  ending,
}: VoyageState): VoyageView {
  const { sector, moves, limit, hull, energy, fittings, score } = position;
  return {
    game: 'zap',
    rules,
    mode: 'voyage',
    ticks: 0,
    fuel: config.fuel,
    ...SECTOR_SIZE,
    sector,
    trait: traitOf(seed, sector),
    ship: copyCell(position.ship),
    hull,
    mostHull: fittings.mostHull,
    energy,
    cap: fittings.tank,
    range: fittings.range,
    jumpRate: 1,
    restPercent: 0,
    hitPercent: 0,
    moves,
    limit,
    gate: copyCell(position.gate),
    crystals: position.crystals.map(copyCell),
    needed: crystalsNeeded(position),
    mines: listOfMines(SECTOR_SIZE, position.mines),
    hunters: position.hunters.map(copyCell),
    fell: lastTurn.flatMap((event) => (event.type === 'fall' ? [copyCell(event.at)] : [])),
    marked: position.marked.map(copyCell),
    upgrades: [...upgrades],
    offers: [...offers],
    nextTrait: offers.length > 0 ? traitOf(seed, sector + 1) : null,
    score,
    lastTurn: lastTurn.map(copyEvent),
    ending,
  };
}

export function positionOf(view: VoyageView): Position {
  const { sector, moves, limit, ship, hull, energy, gate, crystals, hunters, marked, score } = view;
  const [fittings, mines] = [fittingsOf(view.upgrades), minesByIndex(view)];
  return {
    sector,
    moves,
    limit,
    ship,
    hull,
    energy,
    fittings,
    gate,
    crystals,
    mines,
    hunters,
    marked,
    score,
    exit: null,
  };
}

/** All that a move will cause. */
export interface Preview {
  after: Position;
  events: VoyageEvent[];
}

/** `to` must be in reach. */
export function preview(view: VoyageView, to: Cell): Preview {
  const after = positionOf(view);
  const events: VoyageEvent[] = [];
  playMove(after, to, (event) => events.push(event));
  return { after, events };
}
