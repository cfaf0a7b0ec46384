import { Easing } from '@tweenjs/tween.js';
import { Graphics } from 'pixi.js';
import { clamp } from '../../../core/maths.ts';
import { LOSS_SOUND, WIN_SOUND } from '../../../engine/audio/sound.ts';
import type { Effects } from '../../../engine/effects.ts';
import { DANGER } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { type Cell, HOME } from '../rules/board.ts';
import { LIFE_SUPPORT } from '../rules/energy.ts';
import type { ZapEvent } from '../rules/state.ts';
import { boltPoints, K_COLOUR, L_COLOUR, SHIP_COLOUR, VIOLET } from './art.ts';
import type { Chart } from './chart.ts';
import type { Fleet } from './fleet.ts';
import { SOUNDS } from './sounds.ts';

type EventOf<Type> = Extract<ZapEvent, { type: Type }>;

const FALL_MS = 150;
const JUMP_MS = 280;

/** Plays a turn's events one after another. The next move never waits for it: it cuts the playing short. */
export class TurnPlayer {
  private queue: ZapEvent[] = [];
  private wait = 0;
  /** What the current step does when its time is up. */
  private finishStep: (() => void) | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly chart: Chart,
    private readonly fleet: Fleet,
    private readonly effects: Effects,
    private readonly onGate: () => void,
  ) {}

  get busy(): boolean {
    return this.queue.length > 0 || this.wait > 0;
  }

  add(event: ZapEvent): void {
    this.queue.push(event);
  }

  /** Drops what is left of a turn, except the jolt of any damage, which a quick player must not miss. */
  skip(): void {
    for (const event of this.queue) if (event.type === 'hit' || event.type === 'zap') this.play(event);
    this.queue = [];
    this.wait = 0;
    this.finishStep = undefined;
  }

  advance(elapsed: number): void {
    this.wait -= elapsed;
    while (this.wait <= 0) {
      this.finishStep?.();
      this.finishStep = undefined;
      const event = this.queue.shift();
      if (!event) return;
      this.wait = this.play(event);
    }
  }

  /** Starts an event's animation, and returns how long the next waits for it. */
  private play(event: ZapEvent): number {
    switch (event.type) {
      case 'rest':
        return this.rest(event);
      case 'jump':
        return this.jump(event);
      case 'overreach':
        this.fleet.face(event.to);
        this.stage.play(SOUNDS.jump, { semitones: -9 });
        return 300;
      case 'fall':
        return this.fall(event);
      case 'hit':
        return this.hit(event);
      case 'zap':
        return this.zap(event);
      case 'end':
        return this.end(event);
    }
  }

  private say(at: Cell | undefined, hundredths: number, colour: string): void {
    const { cell } = this.chart;
    const { x, y } = at ? this.chart.centreOf(at) : this.fleet.ship;
    const text = `${hundredths < 0 ? '−' : '+'}${Math.round(Math.abs(hundredths) / 100)}`;
    this.effects.callout({ x: x + cell * 0.2, y: y - cell * 0.55 }, text, {
      colour,
      size: Math.max(16, cell * 0.42),
      duration: 750,
    });
  }

  private rest({ gain, energy }: EventOf<'rest'>): number {
    this.effects.ring(this.fleet.ship, SHIP_COLOUR, this.chart.cell * 0.8);
    if (gain > 0) this.say(undefined, gain, SHIP_COLOUR);
    // The pitch climbs with the energy.
    this.stage.play(SOUNDS.rest, { semitones: clamp(Math.round(Math.log2(energy / 100_00) * 5), -8, 20) });
    return 90;
  }

  private jump({ from, to }: EventOf<'jump'>): number {
    const { chart, effects, fleet } = this;
    effects.ring(chart.centreOf(from), VIOLET, chart.cell * 0.8);
    fleet.fly(to, JUMP_MS, () =>
      effects.burst(fleet.ship, {
        of: [SHIP_COLOUR, VIOLET],
        count: 3,
        size: chart.cell * 0.6,
        reach: chart.cell * 0.35,
      }),
    );
    this.stage.play(SOUNDS.jump);
    return JUMP_MS;
  }

  private fall({ at, landing }: EventOf<'fall'>): number {
    const { chart, effects, fleet, stage } = this;
    const centre = chart.centreOf(at);
    const mine = fleet.mineSprite(at, 'K');
    effects.show(mine, centre, FALL_MS, (share) => {
      const height = 1 - Easing.Quadratic.In(share);
      mine.alpha = share;
      mine.y = centre.y - height * chart.cell * 1.2;
      mine.scale.set(1 + height * 1.3);
    });
    this.finishStep = (): void => {
      if (landing === 'placed' || landing === 'stacked') fleet.setMine(at, landing === 'placed' ? 'K' : 'L');
      if (landing === 'stacked') effects.flash(centre, L_COLOUR, chart.cell * 1.4);
      effects.ring(centre, landing === 'stacked' ? L_COLOUR : K_COLOUR, chart.cell * 0.8);
      stage.play(landing === 'stacked' ? SOUNDS.stack : SOUNDS.fall);
    };
    return FALL_MS;
  }

  private hurt(at: Cell, loss: number, energy: number, colour: string): void {
    const { cell } = this.chart;
    this.effects.burst(this.chart.centreOf(at), {
      of: [colour, '#ffffff'],
      count: 22,
      size: cell * 0.55,
      reach: cell * 1.6,
    });
    this.say(at, -loss, colour);
    if (energy < 2 * LIFE_SUPPORT) this.stage.play(SOUNDS.alarm, { delay: 250 });
  }

  private hit({ at, loss, energy }: EventOf<'hit'>): number {
    const { chart, effects, fleet, stage } = this;
    effects.flash(chart.centreOf(at), DANGER, chart.cell * 2.4);
    effects.ring(chart.centreOf(at), '#ffffff', chart.cell * 1.8);
    this.hurt(at, loss, energy, DANGER);
    stage.shake(9);
    stage.play(SOUNDS.hit);
    for (const cell of [at, HOME]) fleet.setMine(cell, null);
    fleet.place(HOME);
    effects.ring(fleet.ship, SHIP_COLOUR, chart.cell * 0.8);
    return 320;
  }

  private zap({ from, at, loss, energy }: EventOf<'zap'>): number {
    const { chart, stage } = this;
    const [start, end] = [chart.centreOf(from), chart.centreOf(at)];
    const bolt = new Graphics();
    let shape = -1;
    this.effects.show(bolt, { x: 0, y: 0 }, 340, (share) => {
      bolt.alpha = 1 - share ** 3;
      const due = stage.reducedMotion ? 0 : Math.floor(share * 6);
      if (due === shape) return;
      shape = due;
      const points = boltPoints([start.x, start.y], [end.x, end.y], chart.cell * 0.2, Math.random).flat();
      bolt
        .clear()
        .poly(points, false)
        .stroke({ color: L_COLOUR, width: chart.cell / 6, alpha: 0.4, join: 'round' });
      bolt.poly(points, false).stroke({ color: '#fffbe0', width: chart.cell / 20, join: 'round' });
    });
    this.hurt(at, loss, energy, L_COLOUR);
    stage.shake(4);
    stage.play(SOUNDS.zap);
    this.finishStep = (): void => this.fleet.setMine(from, 'K');
    return 340;
  }

  private end({ ending }: EventOf<'end'>): number {
    const { chart, effects, fleet, stage } = this;
    const won = ending === 'gate';
    const colours = won ? [VIOLET, SHIP_COLOUR, '#ffffff'] : [DANGER, '#ffb35c', '#ffffff'];
    effects.burst(fleet.ship, { of: colours, count: 50, size: chart.cell * 0.6, reach: chart.cell * 3, duration: 900 });
    effects.ring(fleet.ship, colours[0], chart.cell * 1.8, 700);
    stage.play(won ? SOUNDS.hyperspace : LOSS_SOUND);
    if (won) {
      stage.play(WIN_SOUND, { delay: 1000 });
      fleet.ship.visible = false;
      this.onGate();
    }
    return 0;
  }
}
