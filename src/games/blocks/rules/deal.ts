import type { Emit } from '../../../core/game.ts';
import { newLedger } from '../../../core/garbage.ts';
import { Random } from '../../../core/random.ts';
import { type BlocksConfig, TERMS } from './config.ts';
import { drawHoles, refill } from './dig.ts';
import { beginLesson } from './lesson.ts';
import { KINDS, type Kind, lowestRow, moved, type Piece, spawned } from './pieces.ts';
import {
  type BlocksEvent,
  type BlocksState,
  type Ending,
  INPUTS_PER_TICK,
  LOCK_RESTARTS,
  PAID_DOWNS,
} from './state.ts';
import { fits, type Well, wellFrom } from './well.ts';

export function takeNext(state: BlocksState): Kind {
  const { random, terms } = state;
  while (state.coming.length <= terms.previews) {
    state.coming += terms.modern ? random.shuffled(KINDS).join('') : random.pick(KINDS);
  }
  const kind = state.coming[0] as Kind;
  state.coming = state.coming.slice(1);
  if (state.chosenLeft > 0) state.chosenLeft--;
  return kind;
}

/** Where a new piece stands. If it does not fit there, the game is lost. */
export function entering(well: Well, kind: Kind, modern: boolean): Piece {
  const piece = spawned(kind);
  return modern && fits(well, piece) && fits(well, piece, 0, -1) ? moved(piece, 0, -1) : piece;
}

/** The first ending stands. */
export function end(state: BlocksState, ending: Ending, emit?: Emit<BlocksEvent>): void {
  if (state.ending) return;
  state.ending = ending;
  emit?.({ type: 'end', ending });
}

export function raiseLevel(state: BlocksState, earned: number, emit?: Emit<BlocksEvent>): void {
  const level = Math.min(earned, state.terms.topLevel);
  if (level > state.level) emit?.({ type: 'level', level });
  state.level = level;
}

export function enter(state: BlocksState, kind: Kind, emit?: Emit<BlocksEvent>): void {
  state.piece = entering(state.well, kind, state.terms.modern);
  state.falling = 0;
  state.resting = 0;
  state.restartsLeft = LOCK_RESTARTS;
  state.lowest = lowestRow(state.piece);
  state.paidDownsLeft = PAID_DOWNS;
  state.kick = null;
  if (!fits(state.well, state.piece)) end(state, 'blocked', emit);
}

export function start(config: BlocksConfig, seed: string, rules: number): BlocksState {
  const { mode, rows, queue, handicap, garbage, hold = null, gravity = true, lesson } = config;
  const terms = TERMS[mode];
  const state: BlocksState = {
    rules,
    mode,
    terms,
    random: Random.fromSeed(seed),
    well: wellFrom(rows),
    piece: spawned('I'),
    coming: queue,
    hold,
    canHold: terms.modern,
    falling: 0,
    resting: 0,
    restartsLeft: LOCK_RESTARTS,
    lowest: 0,
    paidDownsLeft: PAID_DOWNS,
    kick: null,
    inputsLeft: INPUTS_PER_TICK,
    ticks: 0,
    score: 0,
    lines: 0,
    pieces: 0,
    level: 1,
    combo: 0,
    backToBack: false,
    tally: {
      singles: 0,
      doubles: 0,
      triples: 0,
      quads: 0,
      spins: 0,
      miniSpins: 0,
      backToBacks: 0,
      perfectClears: 0,
      bestCombo: 0,
    },
    ledger: newLedger(handicap),
    splits: [],
    holesToCome: garbage ? drawHoles(seed, garbage) : '',
    garbageDug: 0,
    gravity,
    chosenLeft: queue.length,
    history: null,
    lesson: lesson ? beginLesson(lesson) : null,
    ending: null,
  };
  if (garbage) refill(state, false);
  enter(state, takeNext(state));
  return state;
}
