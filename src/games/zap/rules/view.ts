import type { BaseView } from '../../../core/game.ts';
import { type Cell, copyEvent, listOfMines, type MineKind } from './board.ts';
import type { ClassicMode, Fuel } from './config.ts';
import type { ClassicEvent, ClassicState, Ending } from './state.ts';

export interface ClassicView extends BaseView {
  game: 'zap';
  mode: ClassicMode;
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
  lastTurn: ClassicEvent[];
  ending: Ending | null;
}

export function observe(state: ClassicState): ClassicView {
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
    mines: listOfMines(galaxy, state.mines),
    fell: state.lastTurn.flatMap((event): Cell[] => (event.type === 'fall' ? [[...event.at]] : [])),
    marked: config.mode === 'gauntlet' && !ending ? state.coming.map((cell): Cell => [...cell]) : [],
    lastTurn: state.lastTurn.map(copyEvent),
    ending,
  };
}
