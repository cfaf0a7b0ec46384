import type { BaseView } from '../../../core/game.ts';
import type { DashConfig, DashMode } from './config.ts';
import { drawLevel } from './random-level.ts';
import { parOf } from './shortest.ts';
import { type Step, stepFrom } from './steps.ts';
import { energyAfter, type Level, SPIKE } from './track.ts';

export type Ending = 'won' | 'spike' | 'overshoot' | 'below-target';

export type DashEvent = { type: 'step'; step: Step } | { type: 'end'; ending: Ending };

export interface DashState {
  readonly rules: number;
  mode: DashMode;
  level: Readonly<Level>;
  par: number | null;
  tile: number;
  energy: number | null;
  moves: number;
  lastStep: Readonly<Step> | null;
  ending: Ending | null;
}

export interface DashView extends BaseView {
  game: 'dash';
  mode: DashMode;
  tiles: string;
  /** The last tile stood on safely. */
  tile: number;
  /** Null in a level without energy, as is `openingEnergy`. */
  energy: number | null;
  openingEnergy: number | null;
  target: number;
  moves: number;
  /** The fewest moves that win from the start; null if none do. */
  par: number | null;
  lastStep: Step | null;
  ending: Ending | null;
}

/** How a run ends for a player standing on `tile`, if it does. */
export function endingOn({ tiles, target }: Level, tile: number, energy: number | null): Ending | null {
  if (tile >= tiles.length) return 'overshoot';
  if (tiles[tile] === SPIKE) return 'spike';
  if (tile < tiles.length - 1) return null;
  return energy !== null && energy < target ? 'below-target' : 'won';
}

/** Whether a move would lose the run at once: by a crash, or by finishing below the target. */
export function wouldLose(view: DashView, move: number): boolean {
  const { tiles, tile, energy } = view;
  const ending = endingOn(view, stepFrom(tiles, tile, move).to, energy === null ? null : energyAfter(energy, move));
  return ending !== null && ending !== 'won';
}

export function start(config: DashConfig, seed: string, rules: number): DashState {
  const level = config.mode === 'level' ? config.level : drawLevel(seed);
  const { energy } = level;
  const ending = endingOn(level, 0, energy);
  return { rules, mode: config.mode, level, par: parOf(level), tile: 0, energy, moves: 0, lastStep: null, ending };
}

export function observe({ rules, mode, level, par, tile, energy, moves, lastStep, ending }: DashState): DashView {
  return {
    game: 'dash',
    rules,
    mode,
    ticks: 0,
    tiles: level.tiles,
    tile,
    energy,
    openingEnergy: level.energy,
    target: level.target,
    moves,
    par,
    lastStep: lastStep && { ...lastStep },
    ending,
  };
}
