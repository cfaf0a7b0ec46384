import { type Emit, TICKS_PER_SECOND } from '../../../core/game.ts';
import { end, enter, takeNext } from './deal.ts';
import type { Turn } from './kicks.ts';
import { lock } from './lock.ts';
import { cellsOf, lowestRow, moved, type Piece } from './pieces.ts';
import { HARD_DROP_POINTS, SOFT_DROP_POINTS, spinOf } from './scoring.ts';
import {
  type BlocksEvent,
  type BlocksState,
  INPUTS_PER_TICK,
  type Input,
  LOCK_RESTARTS,
  LOCK_TICKS,
  millisecondsPerRow,
} from './state.ts';
import { applyPressure } from './versus.ts';
import { fits, isGrounded, kickOf, landed, turned } from './well.ts';

type Listener = Emit<BlocksEvent> | undefined;

// Gravity counts in thousandths of a tick, in which both a tick and a millisecond are whole numbers.
export const FALL_PER_TICK = 1000;

export function fallPerRow(level: number): number {
  return millisecondsPerRow(level) * TICKS_PER_SECOND;
}

function moveTo(state: BlocksState, piece: Piece, kick: number | null): void {
  state.piece = piece;
  state.kick = kick;
  if (lowestRow(piece) >= state.lowest) return;
  state.lowest = lowestRow(piece);
  state.restartsLeft = LOCK_RESTARTS;
  state.resting = 0;
}

/** Steering in free fall costs nothing, since there is no wait to restart. */
function steerTo(state: BlocksState, piece: Piece, kick: number | null): void {
  if (state.terms.modern && state.restartsLeft > 0 && (state.resting > 0 || isGrounded(state.well, state.piece))) {
    state.restartsLeft--;
    state.resting = 0;
  }
  moveTo(state, piece, kick);
}

function descend(state: BlocksState, emit: Listener): void {
  moveTo(state, moved(state.piece, 0, -1), null);
  if (emit && isGrounded(state.well, state.piece)) emit({ type: 'land' });
}

function shift(state: BlocksState, dx: number, emit: Listener): void {
  steerTo(state, moved(state.piece, dx, 0), null);
  emit?.({ type: 'shift', dx });
}

function rotate(state: BlocksState, turn: Turn, emit: Listener): void {
  const { piece, kick } = turned(state.well, state.piece, turn) ?? { piece: state.piece, kick: 0 };
  steerTo(state, piece, kick);
  emit?.({ type: 'turn', turn, kick, spin: state.terms.modern ? spinOf(state.well, piece, kick) : 'none' });
}

function softDrop(state: BlocksState, emit: Listener): void {
  if (state.terms.modern && state.paidDownsLeft > 0) {
    state.paidDownsLeft--;
    state.score += SOFT_DROP_POINTS;
  }
  emit?.({ type: 'down' });
  descend(state, emit);
}

function drop(state: BlocksState, emit: Listener): void {
  const piece = landed(state.well, state.piece);
  const rows = state.piece.y - piece.y;
  if (rows > 0) moveTo(state, piece, null);
  if (state.terms.modern) state.score += HARD_DROP_POINTS * rows;
  emit?.({ type: 'drop', kind: piece.kind, cells: cellsOf(piece), rows });
  lock(state, false, emit);
}

function hold(state: BlocksState, emit: Listener): void {
  const kind = state.hold ?? takeNext(state);
  state.hold = state.piece.kind;
  state.canHold = false;
  emit?.({ type: 'hold' });
  enter(state, kind, emit);
}

export type Position = Pick<BlocksState, 'terms' | 'well' | 'piece' | 'canHold' | 'inputsLeft'>;

export function canMake({ terms, well, piece, canHold, inputsLeft }: Position, input: Input): boolean {
  if (inputsLeft === 0) return false;
  if (input === 'drop') return true;
  if (input === 'hold') return canHold;
  if (input === 'down') return !isGrounded(well, piece);
  if (input === 'left' || input === 'right') return fits(well, piece, input === 'left' ? -1 : 1);
  return (input !== 'flip' || terms.modern) && kickOf(well, piece, input) !== undefined;
}

/** Makes an input that `canMake` allows. */
export function make(state: BlocksState, input: Input, emit: Listener): void {
  state.inputsLeft--;
  if (input === 'drop') drop(state, emit);
  else if (input === 'hold') hold(state, emit);
  else if (input === 'left' || input === 'right') shift(state, input === 'left' ? -1 : 1, emit);
  else if (input !== 'down') rotate(state, input, emit);
  else softDrop(state, emit);
}

function classicGravity(state: BlocksState, emit: Listener): void {
  state.falling += FALL_PER_TICK;
  if (state.falling < fallPerRow(state.level)) return;
  state.falling = 0;
  if (isGrounded(state.well, state.piece)) lock(state, true, emit);
  else descend(state, emit);
}

function modernGravity(state: BlocksState, emit: Listener): void {
  if (isGrounded(state.well, state.piece)) {
    state.falling = 0;
    if (++state.resting >= LOCK_TICKS) lock(state, true, emit);
    return;
  }
  const perRow = fallPerRow(state.level);
  for (state.falling += FALL_PER_TICK; state.falling >= perRow; state.falling -= perRow) {
    if (!isGrounded(state.well, state.piece)) descend(state, emit);
  }
}

export function tick(state: BlocksState, emit?: Emit<BlocksEvent>): void {
  if (state.ending) return;
  state.ticks++;
  state.inputsLeft = INPUTS_PER_TICK;
  if (!state.gravity) return;
  if (state.terms.modern) modernGravity(state, emit);
  else classicGravity(state, emit);
  if (state.mode === 'versus') applyPressure(state, emit);
  if (state.ticks === state.terms.timeLimit) end(state, 'time', emit);
}
