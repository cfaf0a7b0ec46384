// Practice keeps the position at the start of each piece, so that any can be returned to.
import type { Emit } from '../../../core/game.ts';
import { end } from './deal.ts';
import { isLearnt, lessonAfter, missOf } from './lesson.ts';
import {
  type BlocksEvent,
  type BlocksState,
  clone,
  type History,
  type LockEvent,
  type Positions,
  type Retake,
  type Step,
} from './state.ts';

type Listener = Emit<BlocksEvent> | undefined;

export function historyFrom(state: BlocksState, past: Positions | null = null): History {
  return { present: { ...clone(state), history: null }, past, future: null };
}

/** Time goes on. */
function returnTo(state: BlocksState, history: History, reason: Retake, emit: Listener): void {
  Object.assign(state, clone(history.present), { history, ticks: state.ticks, inputsLeft: state.inputsLeft });
  emit?.({ type: 'retake', reason });
}

/** Says whether there was a piece to undo or redo. */
export function takeStep(state: BlocksState, { present, past, future }: History, step: Step, emit: Listener): boolean {
  const to = step === 'undo' ? past : future;
  if (!to || state.inputsLeft === 0) return false;
  state.inputsLeft--;
  const left = { nearest: present, rest: step === 'undo' ? future : past };
  const lists = step === 'undo' ? { past: to.rest, future: left } : { past: left, future: to.rest };
  returnTo(state, { present: to.nearest, ...lists }, step, emit);
  return true;
}

function judgeLesson(state: BlocksState, lock: LockEvent, emit: Listener): void {
  if (!state.lesson) return;
  state.lesson = lessonAfter(state.lesson, lock.kind, lock.cleared);
  if (isLearnt(state.lesson, state.well, lock.perfect)) end(state, 'goal', emit);
  else if (state.pieces === state.lesson.pieces) end(state, 'spent', emit);
}

/** Lets an input or a tick act. A piece that tops out, or that misses a lesson's shape, comes again. */
export function practise(state: BlocksState, history: History, act: (emit: Listener) => void, emit: Listener): void {
  const events: BlocksEvent[] = [];
  act((event) => events.push(event));
  const lock = events.find((event) => event.type === 'lock');
  const miss = lock && state.lesson?.aim === 'shapes' ? missOf(state.lesson.targets, lock) : undefined;
  if (miss || state.ending) {
    returnTo(state, history, miss ?? 'top', emit);
    return;
  }
  for (const event of events) emit?.(event);
  if (!lock) return;
  judgeLesson(state, lock, emit);
  state.history = historyFrom(state, { nearest: history.present, rest: history.past });
}
