// What a match adds to Marathon's rules: attack, garbage, and the pressure that ends every round.
import { type Emit, TICKS_PER_SECOND } from '../../../core/game.ts';
import { afterArrival, afterAttack, afterEntering, ripeGarbage } from '../../../core/garbage.ts';
import type { Versus } from '../../../core/versus.ts';
import { end, raiseLevel } from './deal.ts';
import type { Piece } from './pieces.ts';
import type { Clear, Spin } from './scoring.ts';
import type { BlocksEvent, BlocksState } from './state.ts';
import { garbageRow, HEIGHT, SOLID_ROW, solidRows, stackHeight, WIDTH } from './well.ts';

const ROWS_SENT: Record<Spin, readonly number[]> = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const BACK_TO_BACK_ROWS = 1;
/** By the number of clearing locks in a row. The last holds for all longer combos. */
const COMBO_ROWS = [0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const EMPTY_WELL_ROWS = 10;

const RIPENING_TICKS = 30;
export const MOST_RISING = 8;

const FASTER_FROM = 60 * TICKS_PER_SECOND;
const FASTER_EVERY = 30 * TICKS_PER_SECOND;
const SOLID_FROM = 120 * TICKS_PER_SECOND;
const SOLID_EVERY = 3 * TICKS_PER_SECOND;

export function attackOf({ rows, spin, backToBack, combo, perfect }: Clear): number {
  if (rows === 0) return 0;
  if (perfect) return EMPTY_WELL_ROWS;
  const comboRows = COMBO_ROWS[Math.min(combo, COMBO_ROWS.length - 1)];
  return ROWS_SENT[spin][rows] + (backToBack ? BACK_TO_BACK_ROWS : 0) + comboRows;
}

function timesDue(ticks: number, from: number, every: number): number {
  return ticks < from ? 0 : 1 + Math.floor((ticks - from) / every);
}

export function solidRowsDue(ticks: number): number {
  return timesDue(ticks, SOLID_FROM, SOLID_EVERY);
}

/** Time alone sets the level. Solid rows that would fill the well end the run, even if no piece ever locks. */
export function applyPressure(state: BlocksState, emit?: Emit<BlocksEvent>): void {
  raiseLevel(state, 1 + timesDue(state.ticks, FASTER_FROM, FASTER_EVERY), emit);
  if (solidRowsDue(state.ticks) > HEIGHT) end(state, 'buried', emit);
}

/** After a lock: its attack is made, and the rows that are due rise. Solid rows stay beneath all others. */
export function exchangeGarbage(state: BlocksState, clear: Clear, emit?: Emit<BlocksEvent>): void {
  state.ledger = afterAttack(state.ledger, attackOf(clear));
  const ripe = clear.rows === 0 ? ripeGarbage(state.ledger, state.ticks, MOST_RISING) : [];
  const garbage = ripe.flatMap(({ amount, pattern }) => new Array<string>(amount).fill(garbageRow(Number(pattern))));
  const [solid, solidDue] = [solidRows(state.well), solidRowsDue(state.ticks)];
  const rising = garbage.length + solidDue - solid;
  if (rising === 0) return;
  const isBuried = stackHeight(state.well) + rising > HEIGHT;
  const floor = new Array<string>(solidDue).fill(SOLID_ROW);
  // Each row pushes up the one that came before it.
  state.well = [...floor, ...garbage.toReversed(), ...state.well.slice(solid)].slice(0, HEIGHT);
  state.ledger = afterEntering(state.ledger, garbage.length);
  emit?.({ type: 'rise', rows: rising });
  if (isBuried) end(state, 'buried', emit);
}

export interface BlocksBoard {
  rows: string[];
  piece: Piece;
}

export const versus: Versus<BlocksState, BlocksBoard> = {
  ticksPerPiece: 20,
  piecesPlayed: (state) => state.pieces,
  ledger: (state) => state.ledger,
  drawPattern: (_amount, random) => String(random.below(WIDTH)),
  receive(state, garbage): boolean {
    if (!/^\d$/.test(garbage.pattern)) return false;
    state.ledger = afterArrival(state.ledger, garbage, state.ticks + RIPENING_TICKS);
    return true;
  },
  board: ({ well, piece }) => ({ rows: well.toReversed(), piece: { ...piece } }),
};
