import { Random } from '../../../core/random.ts';
import { allCells, type Cell, canHoldMine, cellAt, HOME, indexOf, type MineKind, squaredDistance } from './board.ts';
import { type ClassicConfig, GALAXIES, type Galaxy } from './config.ts';

export type Ending = 'gate' | 'overreach' | 'life-support' | 'out-of-moves';

/** What a falling mine did. */
export type Landing = 'placed' | 'stacked' | 'wasted' | 'struck';

/** One step of a turn. `energy` is what the ship has after it. */
export type ClassicEvent =
  | { type: 'rest'; gain: number; energy: number }
  | { type: 'jump'; from: Cell; to: Cell; price: number; energy: number }
  | { type: 'overreach'; to: Cell; price: number; energy: number }
  | { type: 'fall'; at: Cell; landing: Landing }
  | { type: 'hit'; at: Cell; by: 'jumping' | 'falling'; loss: number; energy: number }
  | { type: 'zap'; from: Cell; at: Cell; loss: number; energy: number }
  | { type: 'end'; ending: Ending };

export interface ClassicState {
  readonly rules: number;
  config: ClassicConfig;
  galaxy: Galaxy;
  random: Random;
  ship: Readonly<Cell>;
  energy: number;
  moves: number;
  /** By cell index. */
  mines: (MineKind | null)[];
  /** Drawn a turn ahead and always all three, so that nothing the player does can shift them. */
  coming: readonly Cell[];
  lastTurn: ClassicEvent[];
  ending: Ending | null;
}

export const MINES_PER_TURN = 3;
const GAUNTLET_MINES = { K: 20, L: 10 };
const GAUNTLET_CLEARING = 2;

export function drawComingMines(galaxy: Galaxy, random: Random): Cell[] {
  return Array.from({ length: MINES_PER_TURN }, () => cellAt(galaxy, random.below(galaxy.height * galaxy.width)));
}

function layGauntlet(galaxy: Galaxy, random: Random, mines: (MineKind | null)[]): void {
  const open = allCells(galaxy).filter(
    (cell) => canHoldMine(galaxy, cell) && squaredDistance(cell, HOME) > GAUNTLET_CLEARING * GAUNTLET_CLEARING,
  );
  const chosen = random.shuffled(open).slice(0, GAUNTLET_MINES.K + GAUNTLET_MINES.L);
  chosen.forEach((cell, order) => {
    mines[indexOf(galaxy, cell)] = order < GAUNTLET_MINES.K ? 'K' : 'L';
  });
}

export function start(config: ClassicConfig, seed: string, rules: number): ClassicState {
  const galaxy = GALAXIES[config.mode];
  const random = Random.fromSeed(seed);
  const mines = new Array<MineKind | null>(galaxy.height * galaxy.width).fill(null);
  if (config.mode === 'gauntlet') layGauntlet(galaxy, random, mines);
  const coming = drawComingMines(galaxy, random);
  const energy = galaxy.openingEnergy;
  return { rules, config, galaxy, random, ship: HOME, energy, moves: 0, mines, coming, lastTurn: [], ending: null };
}

export function clone(state: ClassicState): ClassicState {
  return { ...state, random: state.random.clone(), mines: state.mines.slice() };
}
