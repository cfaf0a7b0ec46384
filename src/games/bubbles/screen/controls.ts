import { clamp } from '../../../core/maths.ts';
import { msg } from '../../../core/message.ts';
import { type Action, type Controls, PAD } from '../../../engine/input/actions.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { CANNON_Y, type Point } from '../rules/grid.ts';
import { hasPressure } from '../rules/pressure.ts';
import { aimAt } from '../rules/reach.ts';
import { type Aim, FLATTEST_DEGREES, inputFor } from '../rules/tracer.ts';
import type { BubblesTypes } from './types.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'left', label: msg('Aim left'), bindings: ['ArrowLeft', 'KeyA', PAD.left] },
  { id: 'right', label: msg('Aim right'), bindings: ['ArrowRight', 'KeyD', PAD.right] },
  { id: 'fire', label: msg('Fire'), bindings: ['Space', 'ArrowUp', 'KeyW', PAD.a] },
  { id: 'centre', label: msg('Aim straight up'), bindings: ['ArrowDown', 'KeyS', PAD.b] },
  { id: 'swap', label: msg('Swap bubbles, in Versus and Survival'), bindings: ['KeyX', PAD.x] },
];

// In degrees a tick. A held key starts slowly, so that a short press can find a narrow gap.
const SLOWEST_TURN = 0.1;
const FASTEST_TURN = 1.6;
const TURN_GAIN = 0.04;
const NUDGE = 0.25;
const TURNS: Record<string, number> = { left: -1, right: 1 };
/** Taps that wait for the cannon. More would go on firing after the hand had stopped. */
const MOST_WAITING = 3;
/** Where a shot waits for the last to land, a second tap is stale by then. */
const MOST_WAITING_SINGLY = 1;
const SWING_HALF_LIFE_MS = 70;

/** Radians from straight up. */
export function angleOf({ dx, dy }: Aim): number {
  return Math.atan2(dx, dy);
}

/** Turns keys and pointers into an aim and shots. */
export class BubblesControls implements Controls {
  private degrees = 0;
  private turning: string[] = [];
  private heldTicks = 0;
  private waiting: Aim[] = [];
  /** A finger has gone below the cannon, where letting go does nothing. */
  private withdrawn = false;

  constructor(
    readonly run: ShownRun<BubblesTypes>,
    private readonly play: Play | null,
  ) {
    run.listen((event) => {
      if (event.type === 'fire' && !this.inCharge) this.turnTo({ dx: event.leg.vx, dy: -event.leg.vy });
    });
  }

  get aim(): Aim {
    return aimAt(this.degrees);
  }

  /** Whether the guide should show. */
  get isAiming(): boolean {
    return this.inCharge && !this.withdrawn && this.run.status.value.outcome === 'playing';
  }

  get isPlayed(): boolean {
    return this.play !== null;
  }

  private get inCharge(): boolean {
    return this.isPlayed && !this.run.automatic.value;
  }

  /** Aims at a point of the field. Returns whether it is above the cannon. */
  pointAt({ x, y }: Point, dragging: boolean): boolean {
    const isAbove = y < CANNON_Y;
    this.withdrawn = dragging && !isAbove;
    if (isAbove && this.play?.paused.value === false)
      this.turnTo({ dx: x - this.run.view.value.width, dy: CANNON_Y - y });
    return isAbove;
  }

  fire(): void {
    if (!this.play || this.play.paused.value) return;
    const most = hasPressure(this.run.config.mode) ? MOST_WAITING_SINGLY : MOST_WAITING;
    if (this.waiting.length < most) this.waiting.push(this.aim);
    // A shot that has to wait is sent too: it is refused, but takes over from automatic play.
    if (this.play.send(inputFor(this.waiting[0])) === undefined) this.waiting.shift();
  }

  press(action: string): void {
    this.withdrawn = false;
    if (action === 'fire') this.fire();
    else if (action === 'swap') this.swap();
    else if (action === 'centre') this.degrees = 0;
    else if (action in TURNS) {
      this.turning.push(action);
      this.heldTicks = 0;
      this.turnBy(TURNS[action] * NUDGE);
    }
  }

  release(action: string): void {
    this.turning = this.turning.filter((held) => held !== action);
  }

  tick(): void {
    const held = this.turning.at(-1);
    if (held) this.turnBy(TURNS[held] * Math.min(FASTEST_TURN, SLOWEST_TURN + TURN_GAIN * this.heldTicks++));
    if (this.waiting.length > 0 && this.play?.send(inputFor(this.waiting[0])) === undefined) this.waiting.shift();
  }

  /** Turns part of the way to where a bot is about to fire. */
  swingToward(aim: Aim, elapsed: number): void {
    this.turnTo(aim, 1 - 0.5 ** (elapsed / SWING_HALF_LIFE_MS));
  }

  private swap(): void {
    if (hasPressure(this.run.config.mode)) this.play?.send('swap');
  }

  private turnTo(aim: Aim, share = 1): void {
    this.turnBy(((angleOf(aim) * 180) / Math.PI - this.degrees) * share);
  }

  private turnBy(degrees: number): void {
    this.degrees = clamp(this.degrees + degrees, -FLATTEST_DEGREES, FLATTEST_DEGREES);
  }
}
