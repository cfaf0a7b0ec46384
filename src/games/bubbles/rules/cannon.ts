import type { Emit } from '../../../core/game.ts';
import { afterFiring } from './deal.ts';
import { overlap } from './flight.ts';
import { HOLDING_TICKS, hasPressure, WARNING_TICKS } from './pressure.ts';
import { type BubblesEvent, type BubblesState, RELOAD_TICKS, shotAt } from './state.ts';
import { type Aim, launch, nextContact } from './tracer.ts';

const STRAIGHT_UP: Aim = { dx: 0, dy: 1 };

export function canFire({ mode, flying, ticks, readyAt, magazine }: BubblesState): boolean {
  return ticks >= readyAt && magazine.queue !== '' && (!hasPressure(mode) || flying.length === 0);
}

export function fire(state: BubblesState, aim: Aim, emit?: Emit<BubblesEvent>): void {
  const { level, board, magazine, flying, ticks } = state;
  const [colour, leg] = [magazine.queue[0], launch(level.width, aim)];
  const passing = flying.filter((other) => overlap(shotAt(other, ticks), leg)).map(({ id }) => id);
  const contact = nextContact(board, leg);
  flying.push({ id: state.fired++, colour, firedAt: ticks, leg, since: ticks, contact, passing });
  state.magazine = afterFiring(magazine, level, board);
  state.readyAt = ticks + RELOAD_TICKS;
  state.held = 0;
  emit?.({ type: 'fire', colour, leg: { ...leg } });
}

/** Trades the loaded bubble for the next. */
export function swap(state: BubblesState, emit?: Emit<BubblesEvent>): void {
  const { queue } = state.magazine;
  state.magazine = { ...state.magazine, queue: queue[1] + queue[0] + queue.slice(2) };
  emit?.({ type: 'swap' });
}

/** A tick has passed in which the player could have fired. */
export function holdFire(state: BubblesState, emit?: Emit<BubblesEvent>): void {
  if (!hasPressure(state.mode)) return;
  state.held++;
  if (state.held === WARNING_TICKS) emit?.({ type: 'hurry' });
  if (state.held === HOLDING_TICKS[state.mode]) fire(state, STRAIGHT_UP, emit);
}
