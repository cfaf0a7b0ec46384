import type { Emit } from '../../../core/game.ts';
import { end, enter, raiseLevel, takeNext } from './deal.ts';
import { garbageLeft, refill } from './dig.ts';
import { cellsOf, lowestRow } from './pieces.ts';
import { type Clear, classicPoints, isDifficult, modernPoints, restingCells, spinOf } from './scoring.ts';
import { type BlocksEvent, type BlocksState, ROWS_PER_LEVEL, ROWS_PER_SPLIT, type Tally } from './state.ts';
import { exchangeGarbage } from './versus.ts';
import { garbageRows, solidRows, stackHeight, type Well, withLocked } from './well.ts';

const TALLIED_AS = ['singles', 'doubles', 'triples', 'quads'] as const;

function tallied(before: Tally, { rows, spin, backToBack, combo, perfect }: Clear): Tally {
  const tally = { ...before, bestCombo: Math.max(before.bestCombo, combo) };
  if (rows > 0) tally[TALLIED_AS[rows - 1]]++;
  if (spin !== 'none') tally[spin === 'full' ? 'spins' : 'miniSpins']++;
  if (backToBack) tally.backToBacks++;
  if (perfect) tally.perfectClears++;
  return tally;
}

function judge(state: BlocksState, after: Well, rows: number): Clear {
  if (!state.terms.modern) return { rows, spin: 'none', backToBack: false, combo: 0, perfect: false };
  const spin = spinOf(state.well, state.piece, state.kick);
  return {
    rows,
    spin,
    backToBack: state.backToBack && isDifficult(rows, spin),
    combo: rows > 0 ? state.combo + 1 : 0,
    perfect: rows > 0 && stackHeight(after) === solidRows(after),
  };
}

/** Locks the piece where it stands, scores it, and brings in the next. */
export function lock(state: BlocksState, byItself: boolean, emit?: Emit<BlocksEvent>): void {
  const { piece, terms } = state;
  const { well, cleared } = withLocked(state.well, piece);
  const rows = cleared.length;
  const clear = judge(state, well, rows);
  const points = terms.modern
    ? modernPoints(clear) * state.level
    : classicPoints(restingCells(state.well, piece), rows);
  state.well = well;
  state.score += points;
  state.lines += rows;
  state.pieces++;
  state.combo = clear.combo;
  if (terms.modern && rows > 0) state.backToBack = isDifficult(rows, clear.spin);
  state.tally = tallied(state.tally, clear);
  state.canHold = terms.modern;
  emit?.({ type: 'lock', kind: piece.kind, cells: cellsOf(piece), cleared, points, byItself, ...clear });

  if (state.mode === 'versus') exchangeGarbage(state, clear, emit);
  else raiseLevel(state, 1 + Math.floor(state.lines / ROWS_PER_LEVEL), emit);

  if (state.mode === 'dig') {
    state.garbageDug += garbageRows(cleared.map(({ cells }) => cells));
    refill(state, rows > 0, emit);
    if (garbageLeft(state) === 0) end(state, 'goal', emit);
  } else if (terms.timed && state.lines >= (state.splits.length + 1) * ROWS_PER_SPLIT) {
    state.splits = [...state.splits, state.ticks];
  }

  if (terms.goal !== null && state.lines >= terms.goal) end(state, 'goal', emit);
  if (lowestRow(piece) >= terms.visibleRows) end(state, 'above', emit);
  enter(state, takeNext(state), emit);
}
