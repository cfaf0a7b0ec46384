import type { Ledger } from '../../../core/garbage.ts';
import type { Random } from '../../../core/random.ts';
import type { BlocksMode, Terms } from './config.ts';
import type { Turn } from './kicks.ts';
import type { LessonProgress } from './lesson.ts';
import type { Cell, Kind, Piece } from './pieces.ts';
import type { Clear, Spin } from './scoring.ts';
import type { ClearedRow, Well } from './well.ts';

export const INPUTS = ['left', 'right', 'down', 'cw', 'ccw', 'flip', 'hold', 'drop'] as const;
export type Input = (typeof INPUTS)[number];

/** The inputs that practice adds. */
export const STEPS = ['undo', 'redo'] as const;
export type Step = (typeof STEPS)[number];

/** Why practice has gone to another position: by choice, from a top-out, or for a wrong place or a missing spin. */
export type Retake = Step | 'top' | 'place' | 'spin';

export const INPUTS_PER_TICK = 64;
export const LOCK_TICKS = 30;
export const LOCK_RESTARTS = 15;
/** More than any descent needs. Kicks can lift a piece again and again, and would earn without end. */
export const PAID_DOWNS = 60;
export const ROWS_PER_LEVEL = 10;
export const ROWS_PER_SPLIT = 10;

const MILLISECONDS_PER_ROW = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];

export function millisecondsPerRow(level: number): number {
  return MILLISECONDS_PER_ROW[level - 1];
}

export type Ending = 'goal' | 'time' | 'blocked' | 'above' | 'buried' | 'spent';

export interface Tally {
  singles: number;
  doubles: number;
  triples: number;
  quads: number;
  spins: number;
  miniSpins: number;
  backToBacks: number;
  perfectClears: number;
  bestCombo: number;
}

export interface LockEvent extends Clear {
  type: 'lock';
  kind: Kind;
  /** Where the piece and the full rows were, before the rows vanished. */
  cells: Cell[];
  cleared: ClearedRow[];
  points: number;
  /** Whether time locked it, not a drop. */
  byItself: boolean;
}

export type BlocksEvent =
  | { type: 'shift'; dx: number }
  | { type: 'turn'; turn: Turn; kick: number; spin: Spin }
  | { type: 'down' }
  | { type: 'land' }
  | { type: 'hold' }
  | { type: 'drop'; kind: Kind; cells: Cell[]; rows: number }
  | LockEvent
  | { type: 'rise'; rows: number }
  | { type: 'retake'; reason: Retake }
  | { type: 'level'; level: number }
  | { type: 'end'; ending: Ending };

/** A list that copies of a run can share. */
export interface Positions {
  nearest: BlocksState;
  rest: Positions | null;
}

export interface History {
  /** As it was when the falling piece entered. */
  present: BlocksState;
  past: Positions | null;
  future: Positions | null;
}

/** Only the generator changes in place; every other field is replaced. */
export interface BlocksState {
  readonly rules: number;
  mode: BlocksMode;
  terms: Terms;
  random: Random;
  well: Well;
  piece: Piece;
  /** The pieces drawn so far and not yet dealt. It may be longer than the preview. */
  coming: string;
  hold: Kind | null;
  canHold: boolean;
  /** Time towards the next row of gravity, in thousandths of a tick. */
  falling: number;
  /** Ticks spent on the ground since the wait was last restarted. */
  resting: number;
  restartsLeft: number;
  lowest: number;
  paidDownsLeft: number;
  /** The offset that the piece's last movement took, if that was a turn. */
  kick: number | null;
  inputsLeft: number;
  ticks: number;
  score: number;
  lines: number;
  pieces: number;
  level: number;
  combo: number;
  backToBack: boolean;
  tally: Readonly<Tally>;
  ledger: Ledger;
  /** In a sprint, the tick at which each ten rows were reached. */
  splits: readonly number[];
  /** In dig, the hole of each row that has not risen yet. */
  holesToCome: string;
  garbageDug: number;
  /** Without it a piece neither falls nor locks by itself. */
  gravity: boolean;
  /** How many of `coming` the config chose. */
  chosenLeft: number;
  /** Only practice has one, and may have a lesson. */
  history: History | null;
  lesson: LessonProgress | null;
  ending: Ending | null;
}

export function clone(state: BlocksState): BlocksState {
  return { ...state, random: state.random.clone() };
}
