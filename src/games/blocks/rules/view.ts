import type { BaseView } from '../../../core/game.ts';
import { incomingOf } from '../../../core/garbage.ts';
import { clamp } from '../../../core/maths.ts';
import type { VersusView } from '../../../core/versus.ts';
import type { BlocksMode } from './config.ts';
import { garbageLeft } from './dig.ts';
import type { LessonProgress } from './lesson.ts';
import { FALL_PER_TICK, fallPerRow } from './motion.ts';
import { type Cell, cellsOf, type Kind, type Piece } from './pieces.ts';
import { type BlocksState, type Ending, type History, LOCK_TICKS, millisecondsPerRow, type Tally } from './state.ts';
import { isGrounded, landed } from './well.ts';

/** With the falling and the held piece, enough for any all clear of four rows. */
const MOST_KNOWN = 10;

export interface PracticeView {
  gravity: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** The preview, and beyond it up to ten pieces of a queue that the player chose. */
  known: string;
  lesson: LessonProgress | null;
}

export interface BlocksView extends BaseView, VersusView {
  game: 'blocks';
  mode: BlocksMode;
  /** All forty, top row first, without the falling piece. */
  rows: string[];
  visibleRows: number;
  piece: Piece & { cells: Cell[] };
  /** Where the piece would land. */
  ghost: Cell[];
  queue: string;
  hold: Kind | null;
  canHold: boolean;
  score: number;
  lines: number;
  /** How many have locked. */
  pieces: number;
  level: number;
  /** The rows that win, and the ticks after which the run ends, where the mode has them. */
  goal: number | null;
  timeLimit: number | null;
  millisecondsPerRow: number;
  /** Ticks until gravity next acts. */
  fallIn: number;
  /** Ticks until the piece locks by itself; null while it is in the air. */
  lockIn: number | null;
  /** How often a shift or turn can still restart the wait, and the lowest row that the piece has reached. */
  restartsLeft: number;
  lowest: number;
  /** The offset, from 0, that the piece's last movement took if that was a turn. */
  kick: number | null;
  /** How many more inputs this tick takes. */
  inputsLeft: number;
  /** The clearing locks in a row so far. */
  combo: number;
  /** Whether the last clear was of four rows or a T-spin. */
  backToBack: boolean;
  tally: Tally;
  /** In a sprint, the tick at which each ten rows were reached. */
  splits: number[];
  /** In dig, the rows of garbage that are cleared, and those that are left, shown or not. */
  garbageDug: number;
  garbageLeft: number | null;
  practice: PracticeView | null;
  ending: Ending | null;
}

function copyOf(lesson: LessonProgress): LessonProgress {
  const targets = lesson.targets.map((target) => ({ ...target, cells: target.cells.map(([x, y]): Cell => [x, y]) }));
  return { ...lesson, shapes: [...lesson.shapes], targets };
}

function observePractice({ gravity, coming, chosenLeft, terms, lesson }: BlocksState, history: History): PracticeView {
  return {
    gravity,
    canUndo: history.past !== null,
    canRedo: history.future !== null,
    known: coming.slice(0, clamp(chosenLeft, terms.previews, MOST_KNOWN)),
    lesson: lesson && copyOf(lesson),
  };
}

function ticksToFall({ level, falling }: BlocksState): number {
  return Math.ceil((fallPerRow(level) - falling) / FALL_PER_TICK);
}

export function ticksToLock(state: BlocksState): number | null {
  if (!state.gravity || !isGrounded(state.well, state.piece)) return null;
  return state.terms.modern ? LOCK_TICKS - state.resting : ticksToFall(state);
}

export function observe(state: BlocksState): BlocksView {
  const { terms, well, piece, level } = state;
  return {
    game: 'blocks',
    rules: state.rules,
    mode: state.mode,
    ticks: state.ticks,
    rows: well.toReversed(),
    visibleRows: terms.visibleRows,
    piece: { ...piece, cells: cellsOf(piece) },
    ghost: cellsOf(landed(well, piece)),
    queue: state.coming.slice(0, terms.previews),
    hold: state.hold,
    canHold: state.canHold,
    score: state.score,
    lines: state.lines,
    pieces: state.pieces,
    level,
    goal: terms.goal,
    timeLimit: terms.timeLimit,
    millisecondsPerRow: millisecondsPerRow(level),
    fallIn: ticksToFall(state),
    lockIn: ticksToLock(state),
    restartsLeft: state.restartsLeft,
    lowest: state.lowest,
    kick: state.kick,
    inputsLeft: state.inputsLeft,
    combo: state.combo,
    backToBack: state.backToBack,
    tally: { ...state.tally },
    incoming: incomingOf(state.ledger, state.ticks),
    attack: state.ledger.attack,
    splits: [...state.splits],
    garbageDug: state.garbageDug,
    garbageLeft: state.mode === 'dig' ? garbageLeft(state) : null,
    practice: state.history && observePractice(state, state.history),
    ending: state.ending,
  };
}
