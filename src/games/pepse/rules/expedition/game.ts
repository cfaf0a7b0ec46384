import { type Emit, type GameStatus, type Refusal, TICKS_PER_SECOND } from '../../../../core/game.ts';
import { msg } from '../../../../core/message.ts';
import { STRETCH_COLUMNS } from '../regions.ts';
import { columnAt } from '../world.ts';
import { copyRider, isWet, pickFruit, ride } from './rider.ts';
import { columnsCrossed, type ExpeditionEvent, type ExpeditionState, LONGEST_LEAD } from './state.ts';
import { slopesInSight } from './view.ts';

const REMEMBERED_FRUIT = 9;
const CAUGHT = msg('The night has caught up with you.');

function nightSpeed(ticks: number): number {
  return 300 + (2 * ticks) / TICKS_PER_SECOND;
}

function isCaught({ night, rider }: ExpeditionState): boolean {
  return night >= rider.x;
}

function stretchAt(x: number): number {
  return Math.floor(columnAt(x) / STRETCH_COLUMNS);
}

/** Pressing what is held, or letting go of what is not, is allowed and does nothing. */
export function applyToExpedition(
  state: ExpeditionState,
  input: string,
  emit?: Emit<ExpeditionEvent>,
): Refusal | undefined {
  if (isCaught(state)) return 'finished';
  if (input !== '+dive' && input !== '-dive') return 'malformed';
  const diving = input === '+dive';
  if (diving === state.diving) return undefined;
  state.diving = diving;
  state.tapped ||= diving;
  emit?.({ type: diving ? 'dive' : 'release', ticks: state.ticks });
  return undefined;
}

function move(state: ExpeditionState, emit?: Emit<ExpeditionEvent>): void {
  const { rider, track, ticks } = state;
  const { x, y, vx, chain, aloft, energy } = rider;
  const landing = ride(rider, track, state.diving || state.tapped);
  state.tapped = false;
  if (rider.aloft === 1) emit?.({ type: 'launch' });
  if (energy > 0 && rider.energy === 0) emit?.({ type: 'spent' });
  if (emit && isWet(rider, track.slopeAt(rider.x)) && !isWet({ x, y }, track.slopeAt(x))) emit({ type: 'splash' });
  if (landing === 'perfect') state.perfects++;
  if (landing) {
    state.longestChain = Math.max(state.longestChain, rider.chain);
    emit?.({
      type: 'touchdown',
      landing,
      ticks,
      aloft,
      length: rider.x - state.leftGround,
      before: { chain, vx },
      rider: copyRider(rider),
      slopes: slopesInSight({ ...state, picked: [] }, state.leftGround),
    });
  }
  if (rider.aloft === 0) state.leftGround = rider.x;
}

export function tickExpedition(state: ExpeditionState, emit?: Emit<ExpeditionEvent>): void {
  if (isCaught(state)) return;
  const { rider, track } = state;
  const formerStretch = stretchAt(rider.x);
  state.ticks++;
  move(state, emit);
  const fruit = pickFruit(rider, track);
  if (fruit) {
    state.picked = [...state.picked, fruit.x].slice(-REMEMBERED_FRUIT);
    state.harvested++;
    emit?.({ type: 'snack', at: { ...fruit } });
  }
  const stretch = stretchAt(rider.x);
  if (stretch > formerStretch) {
    state.splits = [...state.splits, state.ticks];
    emit?.({ type: 'landmark', stretch });
  }
  state.night = Math.max(state.night + nightSpeed(state.ticks) / TICKS_PER_SECOND, rider.x - LONGEST_LEAD);
  if (isCaught(state)) emit?.({ type: 'nightfall' });
}

export function statusOfExpedition(state: ExpeditionState): GameStatus {
  const [score, ticks] = [columnsCrossed(state), state.ticks];
  if (!isCaught(state)) return { outcome: 'playing', score, value: null, ticks, message: null };
  return { outcome: 'ended', score, value: score, ticks, message: CAUGHT };
}
