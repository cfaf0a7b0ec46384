// Roam and Harvest, the modes that are played on foot.
import { type Emit, type GameStatus, type Refusal, TICKS_PER_SECOND } from '../../../core/game.ts';
import { msg } from '../../../core/message.ts';
import { canFly, eat, FINE, move, pointsFor, pressJump, touches } from './body.ts';
import { isPicked, KEYS, type Key, type WalkEvent, type WalkState } from './state.ts';
import { columnAt, middleOf } from './world.ts';

const REGROWTH_TICKS = 30 * TICKS_PER_SECOND;
const HARVEST_IN = msg('Three days have passed, and the harvest is in.');

function isOver({ ticks, timeLimit }: WalkState): boolean {
  return timeLimit !== null && ticks >= timeLimit;
}

/** Pressing what is held, or letting go of what is not, is allowed and does nothing. */
export function applyToWalk(state: WalkState, input: string): Refusal | undefined {
  if (isOver(state)) return 'finished';
  const key = KEYS.find((name) => input === `+${name}` || input === `-${name}`);
  if (!key) return 'malformed';
  if (input.startsWith('-')) {
    state.held = state.held.filter((other) => other !== key);
  } else if (!state.held.includes(key)) {
    state.held = [...state.held, key];
    if (!state.tapped.includes(key)) state.tapped = [...state.tapped, key];
    if (key === 'jump') pressJump(state.body);
  }
  return undefined;
}

/** Of two directions, the later press wins. */
function directionOf(keys: readonly Key[]): -1 | 0 | 1 {
  return Math.sign(keys.indexOf('right') - keys.indexOf('left')) as -1 | 0 | 1;
}

function pickFruit(state: WalkState, emit?: Emit<WalkEvent>): void {
  const { body, world } = state;
  const harvest = state.mode === 'harvest';
  const here = columnAt(body.x);
  for (let column = here - 1; column <= here + 1; column++) {
    for (const row of world.column(column).fruit) {
      const [x, y] = [middleOf(column), middleOf(row)];
      if (!touches(body, x, y) || isPicked(state, x, y)) continue;
      const until = harvest ? Number.POSITIVE_INFINITY : state.ticks + REGROWTH_TICKS;
      state.picked = [...state.picked, { x, y, until }];
      eat(body);
      state.harvested++;
      state.chain++;
      state.longestChain = Math.max(state.longestChain, state.chain);
      const points = harvest ? pointsFor(state.chain) : 0;
      state.score += points;
      emit?.({ type: 'fruit', at: { x, y }, chain: state.chain, points });
    }
  }
}

export function tickWalk(state: WalkState, emit?: Emit<WalkEvent>): void {
  if (isOver(state)) return;
  const { body, held, tapped } = state;
  const { x, rise, grounded, flying } = body;
  const hadEnergy = canFly(body);
  const direction = directionOf(held) || directionOf(tapped);
  const fly = held.includes('fly') || tapped.includes('fly');
  if (tapped.length > 0) state.tapped = [];
  state.ticks++;
  if (state.picked.length > 0 && state.picked[0].until <= state.ticks) {
    state.picked = state.picked.filter(({ until }) => until > state.ticks);
  }

  if (move(body, state.world, direction, fly, state.mode === 'harvest')) emit?.({ type: 'jump' });
  if (direction !== 0) state.facing = direction;
  state.stride = body.x - x;
  if (body.flying && !flying) emit?.({ type: 'take-off' });
  pickFruit(state, emit);
  if (hadEnergy && !canFly(body)) emit?.({ type: 'exhausted' });
  if (!body.grounded) return;
  if (!grounded) emit?.({ type: 'land', speed: (-rise * TICKS_PER_SECOND) / FINE, chain: state.chain });
  state.chain = 0;
}

export function statusOfWalk(state: WalkState): GameStatus {
  const { score, ticks } = state;
  if (!isOver(state)) return { outcome: 'playing', score, value: null, ticks, message: null };
  return { outcome: 'ended', score, value: score, ticks, message: HARVEST_IN };
}
