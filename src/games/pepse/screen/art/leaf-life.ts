// A leaf's whole life, as a pure function of world, cell and time. The rules know nothing of it.
import { lerp, modulo } from '../../../../core/maths.ts';
import { TURN } from '../../../../engine/paint.ts';
import { BLOCK, columnAt, middleOf, type World } from '../../rules/world.ts';
import { chance } from '../scenery/chance.ts';

export const MOST_TILT = 15;
export const MOST_FLEX = 0.1;
const FADE_SECONDS = 5;
const SPROUT_SECONDS = 0.6;
const FALL_SPEED = 75;
const SWING = 13;

export interface LeafState {
  stage: 'hanging' | 'falling' | 'down' | 'gone';
  x: number;
  y: number;
  /** Degrees, and the share of its width that it has lost. */
  tilt: number;
  flex: number;
  opacity: number;
}

export function leafAt(world: World, column: number, row: number, seconds: number): LeafState {
  const trait = (index: number): number => chance(world, 'life', column, row * 8 + index);
  const [homeX, homeY] = [middleOf(column) + 14 * (trait(0) - 0.5), middleOf(row) + 14 * (trait(1) - 0.5)];
  const drop = Math.max(1, homeY - world.column(columnAt(homeX)).ground * BLOCK - 3);
  const [hang, fall, wait] = [lerp(3, 52, trait(2)), drop / FALL_SPEED, lerp(5, 19, trait(3))];
  const life = hang + fall + FADE_SECONDS + wait;
  // Each leaf starts somewhere in its life, so a new world is already alive.
  const age = modulo(seconds + trait(4) * life, life);
  const moving = Math.min(age, hang + fall);
  const fallen = Math.max(0, moving - hang) / fall;
  const sway = (moving / 4 + trait(5)) * TURN;
  // The swing dies away at the end, so that the leaf comes to rest on its own column.
  const swing = SWING * Math.sin(fallen * fall * 3.2) * Math.min(1, (1 - fallen) * 4);
  const faded = (age - moving) / FADE_SECONDS;
  return {
    stage: age < hang ? 'hanging' : age < hang + fall ? 'falling' : faded < 1 ? 'down' : 'gone',
    x: homeX + 2 * swing,
    y: homeY - drop * fallen,
    tilt: MOST_TILT * Math.sin(sway),
    flex: (MOST_FLEX * (1 + Math.sin(2 * sway))) / 2,
    opacity: Math.max(0, Math.min(age / SPROUT_SECONDS, 1 - faded)),
  };
}
