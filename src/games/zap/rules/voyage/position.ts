// A sector as it stands: all that a move depends on, and all of it in plain sight.
import type { Cell, MineKind } from '../board.ts';
import type { Size } from '../config.ts';
import type { Landing } from '../state.ts';
import type { Fittings, Offer } from './upgrades.ts';

export const SECTOR_SIZE: Size = { height: 9, width: 7 };
export const SECTORS = 12;
/** Before this sector there are no L-mines, and none can form. */
export const FIRST_WITH_RAYS = 3;
export const START: Readonly<Cell> = [1, 4];
export const CRYSTALS = 4;
export const CRYSTALS_TO_OPEN = 3;

/** What can cost hull. */
export type Harm = 'mine' | 'fall' | 'ray' | 'hunter' | 'storm';

export type VoyageEnding = 'gate' | Harm;

/** One step of a turn. `energy` and `hull` are what the ship has after it. */
export type VoyageEvent =
  | { type: 'rest'; gain: number; energy: number }
  | { type: 'jump'; from: Cell; to: Cell; price: number; energy: number }
  | { type: 'destroy'; at: Cell; what: MineKind | 'hunter'; by: 'jump' | 'shock' | 'lure' }
  | { type: 'refund'; zaps: number; gain: number; energy: number; points: number }
  | { type: 'shock'; at: Cell }
  | { type: 'crystal'; at: Cell; collected: number; gain: number; energy: number; hull: number }
  | { type: 'fall'; at: Cell; landing: Landing }
  | { type: 'ray'; from: Cell; at: Cell; loss: number; energy: number }
  | { type: 'chase'; from: Cell; to: Cell }
  | { type: 'damage'; at: Cell; by: Harm; hull: number }
  | { type: 'gate'; sector: number; points: number }
  | { type: 'take'; offer: Offer }
  | { type: 'sector'; sector: number }
  | { type: 'end'; ending: VoyageEnding };

/** Only `mines` is ever changed in place. */
export interface Position {
  sector: number;
  /** Made in this sector. */
  moves: number;
  /** From this move on, the storm costs hull. */
  limit: number;
  ship: Readonly<Cell>;
  hull: number;
  energy: number;
  fittings: Fittings;
  gate: Readonly<Cell>;
  crystals: readonly Readonly<Cell>[];
  /** By cell index. */
  mines: (MineKind | null)[];
  hunters: readonly Readonly<Cell>[];
  /** Where mines fall after the next move, in order. */
  marked: readonly Readonly<Cell>[];
  score: number;
  /** How the sector ended, if it has. */
  exit: VoyageEnding | null;
}

export function copyPosition(position: Position): Position {
  return { ...position, mines: position.mines.slice() };
}

/** How many more crystals open the gate. */
export function crystalsNeeded({ crystals }: Pick<Position, 'crystals'>): number {
  return Math.max(0, crystals.length - (CRYSTALS - CRYSTALS_TO_OPEN));
}

/** Before every odd move, the ship's own cell is marked. */
export function ownMark({ ship, moves }: Pick<Position, 'ship' | 'moves'>): Readonly<Cell>[] {
  return moves % 2 === 0 ? [ship] : [];
}
