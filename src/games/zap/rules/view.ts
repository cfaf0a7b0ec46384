import type { BaseView } from '../../../core/game.ts';
import { type Cell, cellAt, type MineKind } from './board.ts';
import type { Fuel, ZapMode } from './config.ts';
import type { Ending, ZapEvent, ZapState } from './state.ts';

export interface ZapView extends BaseView {
  game: 'zap';
  mode: ZapMode;
  fuel: Fuel;
  height: number;
  width: number;
  ship: Cell;
  /** In hundredths, as are `cap` and `jumpRate`. */
  energy: number;
  cap: number | null;
  jumpRate: number;
  restPercent: number;
  hitPercent: number;
  moves: number;
  limit: number;
  mines: { at: Cell; kind: MineKind }[];
  /** The cells that mines fell on last turn, in order. */
  fell: Cell[];
  /** The cells that mines fall on next, in order. Only Gauntlet shows them. */
  marked: Cell[];
  lastTurn: ZapEvent[];
  ending: Ending | null;
}

function copyEvent(event: ZapEvent): ZapEvent {
  const copy = { ...event };
  if ('at' in copy) copy.at = [...copy.at];
  if ('from' in copy) copy.from = [...copy.from];
  if ('to' in copy) copy.to = [...copy.to];
  return copy;
}

export function observe(state: ZapState): ZapView {
  const { config, galaxy, energy, moves, ending } = state;
  const { height, width, cap, jumpRate, restPercent, hitPercent, limit } = galaxy;
  return {
    game: 'zap',
    rules: state.rules,
    mode: config.mode,
    ticks: 0,
    fuel: config.fuel,
    height,
    width,
    ship: [...state.ship],
    energy,
    cap,
    jumpRate,
    restPercent,
    hitPercent,
    moves,
    limit,
    mines: state.mines.flatMap((kind, index) => (kind ? [{ at: cellAt(galaxy, index), kind }] : [])),
    fell: state.lastTurn.flatMap((event): Cell[] => (event.type === 'fall' ? [[...event.at]] : [])),
    marked: config.mode === 'gauntlet' && !ending ? state.coming.map((cell): Cell => [...cell]) : [],
    lastTurn: state.lastTurn.map(copyEvent),
    ending,
  };
}
