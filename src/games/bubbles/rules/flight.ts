// Moves the shots through a tick, from one event to the next.
import { type Emit, TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Point } from './grid.ts';
import { isCleared, isPastLine, land } from './landing.ts';
import { type BubblesEvent, type BubblesState, type Ending, type Shot, shotAt } from './state.ts';
import { NOTHING, tallyShot } from './survival.ts';
import { advanced, bounced, type Leg, nextContact, snap, ticksToTouch } from './tracer.ts';
import { exchangeGarbage } from './versus.ts';

const LONGEST_FLIGHT = 15 * TICKS_PER_SECOND;
/** Shots that close in more slowly than this do not meet, or rounding could make a pair rebound for ever. */
const LEAST_APPROACH = 1e-9;

type Listener = Emit<BubblesEvent> | undefined;

interface Meeting {
  time: number;
  /** Places in `flying`. Without `other`, the shot reaches its own contact. */
  one: number;
  other?: number;
}

export function overlap(one: Point, other: Point): boolean {
  return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y) < 4;
}

function redirect({ flying, board }: BubblesState, place: number, leg: Leg, since: number): void {
  flying[place] = { ...flying[place], leg, since, contact: nextContact(board, leg) };
}

function ticksToMeet(one: Leg, other: Leg): number {
  const [vx, vy] = [one.vx - other.vx, one.vy - other.vy];
  const approach = (other.x - one.x) * vx + (other.y - one.y) * vy;
  return approach > LEAST_APPROACH ? ticksToTouch({ x: one.x, y: one.y, vx, vy }, other) : Number.POSITIVE_INFINITY;
}

/** Equal masses trade the parts of their velocities that lie along the line between them. */
export function rebound(one: Leg, other: Leg): [Leg, Leg] {
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  const push = ((one.vx - other.vx) * dx + (one.vy - other.vy) * dy) / (dx * dx + dy * dy);
  return [
    { ...one, vx: one.vx - push * dx, vy: one.vy - push * dy },
    { ...other, vx: other.vx + push * dx, vy: other.vy + push * dy },
  ];
}

function forgetParted({ flying }: BubblesState, now: number): void {
  flying.forEach((shot, place) => {
    if (shot.passing.length === 0) return;
    const holds = (other: Shot): boolean =>
      shot.passing.includes(other.id) && overlap(shotAt(shot, now), shotAt(other, now));
    flying[place] = { ...shot, passing: flying.filter(holds).map(({ id }) => id) };
  });
}

/** The earliest event. Of equal ones, that of the shot fired first. */
function nextMeeting({ flying }: BubblesState, now: number): Meeting {
  const legs = flying.map((shot) => shotAt(shot, now));
  let next: Meeting = { time: Number.POSITIVE_INFINITY, one: 0 };
  flying.forEach((shot, one) => {
    if (shot.since + shot.contact.after < next.time) next = { time: shot.since + shot.contact.after, one };
    for (let other = one + 1; other < flying.length; other++) {
      const time = now + ticksToMeet(legs[one], legs[other]);
      if (time < next.time && !flying[other].passing.includes(shot.id)) next = { time, one, other };
    }
  });
  return next;
}

function finish(state: BubblesState, ending: Ending, emit: Listener): void {
  for (const shot of state.flying) emit?.({ type: 'miss', at: shotAt(shot, state.ticks), colour: shot.colour });
  state.flying = [];
  state.ending = ending;
  emit?.({ type: 'end', ending });
}

function reachContact(state: BubblesState, place: number, now: number, emit: Listener): void {
  const { board, flying } = state;
  const { leg, contact, colour } = flying[place];
  const at = advanced(leg, contact.after);
  if (contact.with === 'wall') {
    redirect(state, place, bounced(leg, contact.after), now);
    emit?.({ type: 'bounce', at });
    return;
  }
  flying.splice(place, 1);
  const cell = contact.with === 'rest' ? snap(board, at) : null;
  if (cell === null) {
    emit?.({ type: 'miss', at, colour });
    if (state.mode !== 'survival') return;
    tallyShot(state, NOTHING, emit);
  } else {
    const landing = land(board, cell, colour);
    emit?.({ type: 'land', at, shot: { cell, kind: colour }, ...landing });
    if (state.mode === 'survival') tallyShot(state, landing, emit);
    else state.score += landing.removed;
    if (state.mode === 'versus') exchangeGarbage(state, landing.removed, emit);
  }
  // The board has changed under the other shots.
  for (const [other, shot] of flying.entries()) redirect(state, other, shotAt(shot, now), now);
  if (!state.freePlay && isCleared(state.board)) finish(state, 'cleared', emit);
  else if (isPastLine(state.board, state.level.line)) finish(state, 'line', emit);
}

function collide(state: BubblesState, one: number, other: number, now: number, emit: Listener): void {
  const [first, second] = rebound(shotAt(state.flying[one], now), shotAt(state.flying[other], now));
  redirect(state, one, first, now);
  redirect(state, other, second, now);
  emit?.({ type: 'collide', at: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 } });
}

export function moveShots(state: BubblesState, emit?: Emit<BubblesEvent>): void {
  let now = state.ticks++;
  while (state.flying.length > 0) {
    forgetParted(state, now);
    const { time, one, other } = nextMeeting(state, now);
    if (time > state.ticks) break;
    now = time;
    if (other === undefined) reachContact(state, one, now, emit);
    else collide(state, one, other, now, emit);
  }
  const [oldest] = state.flying;
  if (oldest && state.ticks - oldest.firedAt >= LONGEST_FLIGHT) {
    state.flying.shift();
    emit?.({ type: 'miss', at: shotAt(oldest, state.ticks), colour: oldest.colour });
  }
  if (!state.ending && state.flying.length === 0 && state.magazine.queue === '') finish(state, 'shots', emit);
}
